#include "core/select/gain/self_teaching.h"

#include "core/select/gain/balanced_classifier.h"
#include "core/select/gain/topic_bayes.h"
#include "core/task/parallel.h"

#include <array>

namespace gleaner::gain {
namespace {

using Side = BalancedClassifier::Side;

constexpr int lessons = 4;
constexpr float sureOdds = 0.7F; ///< As a logarithm, like all odds here.
constexpr float hopelessOdds = -3;

/// By how much the odds are too high. Topics that nobody has labelled get middling odds, and would creep into the
/// target. They show as many texts at odds where hardly any of the target's own labels lie, so this is the excess
/// under which those labels are likeliest as a sample of the target's texts.
float excessOf(std::vector<float> ofLabels, std::span<const float> odds, std::span<const Candidate> sample) {
    constexpr float step = 0.25F;
    constexpr int middle = 80;
    std::array<float, (2 * middle) + 1> texts{};
    for (std::size_t index = 0; index < odds.size(); ++index) {
        texts.at(std::clamp(middle + static_cast<int>(std::round(odds[index] / step)), 0, 2 * middle)) +=
            sample[index].texts();
    }
    const auto logLikelihood = [&](float excess) {
        const auto chance = [&](float value) { return 0.003F + sigmoid(value - excess); }; // Some labels are wrong.
        float inTarget = 0;
        for (int bin = -middle; const float amount : texts) {
            inTarget += amount * chance(step * static_cast<float>(bin++));
        }
        float sum = -3 * excess; // The prior.
        for (const float value : ofLabels) {
            sum += std::log(chance(value) / inTarget);
        }
        return sum;
    };
    // The likelihood knows no scale, so the typical label has to stay sure.
    const auto median = ofLabels.begin() + (std::ssize(ofLabels) / 2);
    std::ranges::nth_element(ofLabels, median);
    std::pair<float, float> best{logLikelihood(0), 0};
    for (int steps = 1; step * static_cast<float>(steps) <= std::min(*median - 0.85F, 8.0F); ++steps) {
        const float excess = step * static_cast<float>(steps);
        best = std::max(best, {logLikelihood(excess), excess});
    }
    return best.second;
}

class Learner {
public:
    Learner(const GramRows& rows, Numbers topics, std::span<const Candidate> sample, const Progress& progress)
        : m_topics(topics), m_sample(sample), m_progress(progress), m_parts(rows), m_isForeign(sample.size()) {
        const auto trainOnLabels = [&] {
            m_classifier = std::make_unique<BalancedClassifier>(rows, m_parts);
            for (std::size_t row = 0; row < topics.size(); ++row) {
                m_classifier->setSide(row, topics[row] == 0 ? Side::inside : Side::outside);
            }
            m_classifier->train(5, progress);
        };
        inParallel({trainOnLabels, [&] {
                        m_bayes = std::make_unique<TopicBayes>(rows, m_parts, topics);
                        m_leads = m_bayes->leads(progress);
                    }});
        judge();
    }

    // A row that merely seems outside is not taught, since the parts of the target that are yet to be found do too. But
    // those far outside are, or whatever traffic has and labels lack, such as "um" and "thanks", would mean the target.
    void teach() {
        const bool hasForeignTopics = m_excess >= 1;
        for (std::size_t index = 0; index < m_odds.size(); ++index) {
            if (hasForeignTopics && m_odds[index] < -1 && m_odds[index] + m_excess > -2) {
                m_isForeign[index] = true;
            }
            const bool isOutside = m_isForeign[index] || m_odds[index] < hopelessOdds;
            const Side side = m_odds[index] > sureOdds ? Side::inside : Side::unknown;
            m_classifier->setSide(m_topics.size() + index, isOutside ? Side::outside : side);
        }
        inParallel({[&] { m_classifier->train(3, m_progress); },
                    [&] {
                        m_bayes->teach(m_odds);
                        m_leads = m_bayes->leads(m_progress);
                    }});
        judge();
    }

    std::vector<float> odds() && { return std::move(m_odds); }

private:
    void judge() {
        std::vector<float> all = m_classifier->odds();
        std::ranges::transform(all, m_leads, all.begin(),
                               [](float odds, float lead) { return (0.7F * odds) + (1.8F * lead) + 0.6F; });
        std::vector<float> ofLabels;
        for (std::size_t row = 0; row < m_topics.size(); ++row) {
            if (m_topics[row] == 0) {
                ofLabels.push_back(all[row]);
            }
        }
        m_odds.assign(all.begin() + std::ssize(m_topics), all.end());
        m_excess = excessOf(std::move(ofLabels), m_odds, m_sample);
        for (float& odds : m_odds) {
            odds -= m_excess;
        }
    }

    Numbers m_topics;
    std::span<const Candidate> m_sample;
    const Progress& m_progress;
    WordParts m_parts;
    std::unique_ptr<BalancedClassifier> m_classifier;
    std::unique_ptr<TopicBayes> m_bayes;
    std::vector<float> m_leads;
    std::vector<float> m_odds;
    float m_excess = 0; ///< Already taken off the odds.
    std::vector<bool> m_isForeign;
};

} // namespace

std::vector<float> selfTaughtOdds(const GramRows& rows, Numbers topics, std::span<const Candidate> sample,
                                  const Progress& progress) {
    Learner learner(rows, topics, sample, progress);
    for (int lesson = 1; lesson < lessons; ++lesson) {
        learner.teach();
    }
    std::vector<float> odds = std::move(learner).odds();
    for (float& value : odds) { // The lessons go by wary odds, since a wrong guess spreads.
        value = (1.3F * value) + 0.3F;
    }
    return odds;
}

} // namespace gleaner::gain

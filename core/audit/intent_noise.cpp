#include "core/audit/intent_noise.h"

#include <cmath>
#include <map>

namespace gleaner::audit {
namespace {

/// The mean and variance of the leads, under weights that leave 1 to the given class, whose lead is 0.
struct Moments {
    double total = 1;
    double sum = 0;
    double squares = 0;

    void add(double weight, double lead) {
        total += weight;
        sum += weight * lead;
        squares += weight * lead * lead;
    }
    [[nodiscard]] double mean() const { return sum / total; }
    [[nodiscard]] double variance() const { return (squares / total) - (mean() * mean()); }
};

} // namespace

Contest Contest::of(std::uint32_t given, std::span<const float> scores) {
    Contest contest{.given = given};
    auto& strongest = contest.strongest;
    for (std::uint32_t ofClass = 0; ofClass < scores.size(); ++ofClass) {
        const float lead = scores[ofClass] - scores[given];
        const bool hasRoom = contest.count < strongest.size();
        if (ofClass != given && (hasRoom || lead > strongest.back().lead)) {
            std::size_t place = hasRoom ? contest.count++ : strongest.size() - 1;
            for (; place > 0 && strongest[place - 1].lead < lead; --place) {
                strongest[place] = strongest[place - 1];
            }
            strongest[place] = {.ofClass = ofClass, .lead = lead};
        }
    }
    contest.others = static_cast<float>(scores.size() - 1 - contest.count);
    if (contest.others > 0) {
        constexpr float usualSharpness = 10;
        const float weakest = scores[strongest.back().ofClass];
        const Eigen::Map<const Eigen::ArrayXf> all(scores.data(), std::ssize(scores));
        const float own = std::exp(usualSharpness * std::min(0.0F, scores[given] - weakest));
        // The strongest add 1 each.
        const float sum =
            (usualSharpness * (all - weakest)).min(0).exp().sum() - own - static_cast<float>(contest.count);
        contest.leadOfOthers =
            strongest.back().lead + (std::log(std::max(1e-6F, sum / contest.others)) / usualSharpness);
    }
    return contest;
}

IntentNoise::IntentNoise(std::span<const IntentModel::Class> classes, std::span<const Contest> contests) {
    std::map<DomainId, double> sizes;
    for (const IntentModel::Class& one : classes) {
        ++sizes[one.domain];
    }
    for (const IntentModel::Class& one : classes) {
        m_classes.push_back({.domain = one.domain, .siblings = sizes[one.domain] - 1});
    }
    for (int round = 0; round < 6; ++round) {
        improve(contests);
    }
}

double IntentNoise::chanceOfMistake(std::uint32_t right, std::uint32_t given) const {
    const OfClass& from = m_classes[right];
    const double strangers = static_cast<double>(m_classes.size()) - 1 - from.siblings;
    return from.domain == m_classes[given].domain ? m_withinDomain / from.siblings : m_acrossDomains / strangers;
}

IntentNoise::Judgment IntentNoise::judge(const Contest& contest) const {
    Judgment judgment;
    double highest = 0;
    for (const auto [ofClass, lead] : contest.rivals()) {
        const double odds = std::exp(m_sharpness * lead) * chanceOfMistake(ofClass, contest.given);
        judgment.odds += odds;
        if (odds > highest) {
            highest = odds;
            judgment.likeliest = ofClass;
        }
    }
    return judgment;
}

void IntentNoise::improve(std::span<const Contest> contests) {
    // What is assumed counts as so many texts, which keeps a small project from extremes.
    constexpr double assumedTexts = 50;
    constexpr double assumedRate = 0.01;
    double texts = assumedTexts;
    double within = assumedTexts * assumedRate;
    double across = within;
    double slope = 0;
    double spreadBefore = 0;
    double spreadAfter = 0;
    for (const Contest& contest : contests) {
        Moments before; // The label is taken into account.
        before.add(contest.others * std::exp(m_sharpness * contest.leadOfOthers), contest.leadOfOthers);
        Moments after;
        double ofSiblings = 0;
        for (const auto [ofClass, lead] : contest.rivals()) {
            const double weight = std::exp(m_sharpness * lead);
            const double odds = weight * chanceOfMistake(ofClass, contest.given);
            before.add(weight, lead);
            after.add(odds, lead);
            ofSiblings += m_classes[ofClass].domain == m_classes[contest.given].domain ? odds : 0;
        }
        texts += contest.given != notFound ? 1 : 0;
        within += ofSiblings / after.total;
        across += (after.total - 1 - ofSiblings) / after.total;
        slope += after.mean() - before.mean();
        spreadBefore += before.variance();
        spreadAfter += after.variance();
    }
    constexpr double mostRate = 0.25;
    m_withinDomain = std::min(mostRate, within / texts);
    m_acrossDomains = std::min(mostRate, across / texts);
    // Newton's step, held back where the likelihood is nearly flat.
    const double curvature = std::max(spreadBefore - spreadAfter, 0.3 * spreadBefore) + 1e-9;
    m_sharpness = std::clamp(m_sharpness + (slope / curvature), std::max(2.0, m_sharpness / 2), 25.0);
}

} // namespace gleaner::audit

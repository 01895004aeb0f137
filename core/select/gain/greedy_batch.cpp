#include "core/select/gain/greedy_batch.h"

#include "core/select/gain/rejections.h"
#include "core/select/gain/student_doubts.h"
#include "core/task/parallel.h"

#include <queue>

namespace gleaner::gain {
namespace {

// These put the three kinds of gain on one scale.
constexpr float intentWeight = 4.5F;
constexpr float slotWeight = 8;

/// What one label is expected to spare the student.
struct Gain {
    float rejections = 0;
    float intents = 0;
    float slots = 0;

    [[nodiscard]] float total() const { return rejections + intents + slots; }
};

/// Keeps a batch about as long to read as the target's traffic.
class WordBudget {
public:
    WordBudget(const Pool& pool, std::span<const Candidate> candidates) {
        double words = 0;
        double stakes = 0;
        for (const Candidate& candidate : candidates) {
            m_lengths.push_back(std::max(1.0F, static_cast<float>(pool.sentence(candidate.row).words.size())));
            words += m_lengths.back() * candidate.relevance;
            stakes += candidate.relevance;
        }
        for (float& length : m_lengths) {
            length *= static_cast<float>(stakes / words);
        }
    }

    void refresh() { m_isOverdrawn = m_excess > 0; }
    void spend(std::size_t candidate) { m_excess += m_lengths[candidate] - 1; }

    /// The gains favour short texts, which teach a tagger little. So length is a merit while there are words to spare.
    [[nodiscard]] float favourOf(std::size_t candidate) const {
        const float length = m_lengths[candidate];
        const float longest = m_isOverdrawn ? 1 : 2;
        return std::pow(std::min(length, longest), 0.4F) * std::min(1.0F, longest / length);
    }

private:
    std::vector<float> m_lengths; ///< Over their mean.
    float m_excess = 0;
    bool m_isOverdrawn = false;
};

/// All that a candidate's worth depends on, as the batch grows.
class Prospects {
public:
    Prospects(const Round& round, const Target& target, const Student& student, std::span<const Candidate> candidates)
        : m_candidates(candidates), m_budget(round.pool, candidates) {
        inParallel({[&] { m_slots = doubtsAboutSlots(round, target.domain, student, candidates); },
                    [&] {
                        m_intents = doubtsAboutIntents(round, student, candidates);
                        m_rejections = std::make_unique<Rejections>(round.pool, student, candidates);
                    }});
    }

    /// Returns each candidate's worth.
    std::vector<float> refresh() {
        m_budget.refresh();
        std::vector<Gain> gains(m_candidates.size());
        std::vector<float> ofSlots(gains.size()); // Apart, or the threads would write to the same cache lines.
        inParallel({[&] {
                        m_slots.doubts.refresh();
                        for (std::size_t index = 0; index < gains.size(); ++index) {
                            ofSlots[index] = slotGainOf(index);
                        }
                    },
                    [&] {
                        m_rejections->refresh(m_slots.spans);
                        m_intents.refresh();
                        for (std::size_t index = 0; index < gains.size(); ++index) {
                            gains[index] = classGainOf(index);
                        }
                    }});
        std::vector<float> worths(gains.size());
        for (std::size_t index = 0; index < gains.size(); ++index) {
            gains[index].slots = ofSlots[index];
            worths[index] = worthOf(index, gains[index]);
        }
        return worths;
    }

    [[nodiscard]] Gain gainOf(std::size_t candidate) const {
        Gain gain = classGainOf(candidate);
        gain.slots = slotGainOf(candidate);
        return gain;
    }

    [[nodiscard]] float worthOf(std::size_t candidate, const Gain& gain) const {
        return gain.total() * std::pow(m_candidates[candidate].relevance, 3.4F) * m_budget.favourOf(candidate);
    }

    [[nodiscard]] PickReason reasonFor(std::size_t candidate, const Gain& gain) const {
        if (m_rejections->isAtRisk(candidate)) {
            return PickReason::turnedAway;
        }
        if (gain.intents == 0 && gain.slots == 0) {
            return PickReason::passedFilter;
        }
        return gain.intents > gain.slots ? PickReason::doubtfulIntent : PickReason::doubtfulSlots;
    }

    void pick(std::size_t candidate, bool isExact) {
        m_rejections->pick(candidate, isExact);
        m_intents.pick(candidate, m_candidates[candidate].relevance);
        m_slots.doubts.pick(candidate, m_candidates[candidate].relevance);
        m_budget.spend(candidate);
    }

private:
    [[nodiscard]] Gain classGainOf(std::size_t candidate) const {
        return {.rejections = m_rejections->gainOf(candidate), .intents = intentWeight * m_intents.gainOf(candidate)};
    }
    [[nodiscard]] float slotGainOf(std::size_t candidate) const {
        return slotWeight * m_slots.doubts.gainOf(candidate);
    }

    std::span<const Candidate> m_candidates;
    WordBudget m_budget;
    std::unique_ptr<Rejections> m_rejections;
    Doubts m_intents;
    SlotDoubts m_slots;
};

} // namespace

std::vector<Pick> pickGreedily(const Round& round, const Target& target, const Student& student,
                               std::span<const Candidate> candidates, std::size_t size) {
    constexpr std::size_t mostRefreshes = 34;
    constexpr std::size_t mostExactPicks = 1000;
    Prospects prospects(round, target, student, candidates);
    std::vector<Pick> picks;
    std::vector<bool> isPicked(candidates.size());
    float highest = 0;
    const Chunks stages{.total = size, .size = (size + mostRefreshes - 1) / mostRefreshes};
    for (std::size_t stage = 0; picks.size() < size; ++stage) {
        round.progress.advance(static_cast<double>(picks.size()) / static_cast<double>(size));
        std::vector<std::pair<float, std::size_t>> open;
        for (std::size_t index = 0; const float worth : prospects.refresh()) {
            if (!isPicked[index]) {
                open.emplace_back(worth, index);
            }
            ++index;
        }
        std::priority_queue<std::pair<float, std::size_t>> queue({}, std::move(open));
        while (picks.size() < stages.end(stage)) {
            const auto [stale, index] = queue.top();
            queue.pop();
            const Gain gain = prospects.gainOf(index);
            const float worth = std::min(stale, prospects.worthOf(index, gain));
            // Picks make the others worth less, so a stale worth is an upper bound.
            if (!queue.empty() && worth < queue.top().first) {
                queue.emplace(worth, index);
                continue;
            }
            highest = std::max(highest, worth);
            const double score =
                std::max(picks.empty() ? 0 : picks.back().scores.score, highest > 0 ? 1.0 - (worth / highest) : 1);
            picks.push_back(
                {.row = candidates[index].row, .scores = {.score = score, .reason = prospects.reasonFor(index, gain)}});
            isPicked[index] = true;
            prospects.pick(index, picks.size() <= mostExactPicks);
        }
    }
    return picks;
}

} // namespace gleaner::gain

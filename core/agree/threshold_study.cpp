#include "core/agree/threshold_study.h"

#include <algorithm>
#include <numeric>

namespace gleaner {
namespace {

void score(const ThresholdStudy::Known& known, Rule rule, Outlook& outlook) {
    const std::size_t count = rule.isWeighted ? 1 : 0;
    outlook.before.hits += known.proposals.hits;
    outlook.before.total += known.proposals.total;
    const Acceptance state = known.prospects.at(count).at(rule.threshold);
    if (state == Acceptance::accepted || state == Acceptance::intentOnly) {
        ++outlook.after.total;
        outlook.after.hits +=
            (state == Acceptance::accepted ? known.isWholeRight : known.isIntentRight).at(count) ? 1 : 0;
    }
}

} // namespace

std::vector<BatchId> ThresholdStudy::batches() const {
    std::vector<BatchId> batches;
    for (const auto& [batch, votes] : m_batches) {
        if (!votes.rows.empty()) {
            batches.push_back(batch);
        }
    }
    return batches;
}

Outlook ThresholdStudy::outlookOf(Rule rule, std::optional<BatchId> batch) const {
    Outlook outlook;
    for (const auto& [id, votes] : m_batches) {
        if (batch && id != *batch) {
            continue;
        }
        for (const Counted& row : votes.rows) {
            ++outlook.rows.at(static_cast<std::size_t>(row.at(rule.isWeighted ? 1 : 0).at(rule.threshold)));
        }
        for (const Known& known : votes.known) {
            score(known, rule, outlook);
        }
    }
    return outlook;
}

std::vector<Threshold> ThresholdStudy::steps() {
    constexpr std::int64_t mostVotes = 6;
    std::vector<Threshold> steps;
    for (std::int64_t votes = 1; votes <= mostVotes; ++votes) {
        for (std::int64_t inFavour = 1; inFavour <= votes; ++inFavour) {
            if (std::gcd(inFavour, votes) == 1) {
                steps.push_back({inFavour, votes});
            }
        }
    }
    std::ranges::sort(steps, {}, &Threshold::share);
    return steps;
}

} // namespace gleaner

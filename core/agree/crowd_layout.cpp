#include "core/agree/crowd_layout.h"

#include <algorithm>
#include <functional>

namespace gleaner {
namespace {

/// Tables are read at random, so together they must fit the processor's cache. The busiest workers come first.
std::size_t tooFewForTable(std::vector<std::uint32_t> votesOfWorkers, std::size_t labels) {
    constexpr std::size_t mostCells = 100'000;
    constexpr std::size_t fewVotes = 2;
    if (labels == 0) {
        return CrowdLayout::none;
    }
    const auto mostTables = static_cast<std::ptrdiff_t>(mostCells / (labels * (labels + 1)));
    if (std::ssize(votesOfWorkers) <= mostTables) {
        return fewVotes;
    }
    const auto firstWithout = votesOfWorkers.begin() + mostTables;
    std::ranges::nth_element(votesOfWorkers, firstWithout, std::greater());
    return std::max<std::size_t>(fewVotes, *firstWithout);
}

} // namespace

/// Of one common label, over the items that one busy worker shares with others.
struct CrowdLayout::Usage {
    double own = 0;
    double ofPeers = 0; ///< The sum of its shares of the others' votes.
};

CrowdLayout::CrowdLayout(const VotesByItem& votes, std::span<const std::uint32_t> known) {
    assignTables(votes);
    listCandidates(votes, known);
    compareWithPeers();
}

void CrowdLayout::assignTables(const VotesByItem& votes) {
    constexpr double commonShare = 0.04;
    std::vector<std::uint32_t> ofLabel(votes.labels());
    std::vector<std::uint32_t> ofWorker(votes.workers());
    for (const Vote& vote : votes.all()) {
        m_labelsVoted += ofLabel[vote.label]++ == 0 ? 1 : 0;
        ++ofWorker[vote.worker];
    }
    m_columnOfLabel.assign(votes.labels(), none);
    for (const Vote& vote : votes.all()) {
        const double share = ofLabel[vote.label] / static_cast<double>(votes.all().size());
        if (m_columnOfLabel[vote.label] == none && share > commonShare) {
            m_columnOfLabel[vote.label] = static_cast<std::uint32_t>(m_shareOfColumn.size());
            m_shareOfColumn.push_back(share);
        }
    }
    const std::size_t tooFew = tooFewForTable(ofWorker, commonLabels());
    m_tableOfWorker.reserve(votes.workers());
    for (const std::uint32_t given : ofWorker) {
        m_tableOfWorker.push_back(given > tooFew ? m_tables++ : none);
    }
}

void CrowdLayout::listCandidates(const VotesByItem& votes, std::span<const std::uint32_t> known) {
    std::vector<std::uint32_t> places(votes.labels(), none);
    m_starts.reserve(std::size_t{votes.items()} + 1);
    m_choices.reserve(votes.all().size());
    m_candidates.reserve(votes.all().size() + known.size());
    const auto next = [&] {
        return Start{.choice = static_cast<std::uint32_t>(m_choices.size()),
                     .candidate = static_cast<std::uint32_t>(m_candidates.size())};
    };
    for (std::uint32_t number = 0; number < votes.items(); ++number) {
        Start& start = m_starts.emplace_back(next());
        start.answer = known.empty() ? noLabel : known[number];
        const auto list = [&](std::uint32_t label, bool common) {
            if (label != noLabel && places[label] == none && common == (m_columnOfLabel[label] != none)) {
                places[label] = next().candidate - start.candidate;
                m_candidates.push_back({.label = label, .column = m_columnOfLabel[label]});
                m_work += common ? votes.of(number).size() : 1;
            }
        };
        for (const bool common : {true, false}) {
            for (const Vote& vote : votes.of(number)) {
                list(vote.label, common);
            }
            list(start.answer, common);
        }
        for (const auto& [item, worker, label] : votes.of(number)) {
            m_choices.push_back({.worker = worker, .table = m_tableOfWorker[worker], .candidate = places[label]});
            ++m_candidates[start.candidate + places[label]].votes;
        }
        for (const Candidate& candidate : std::span(m_candidates).subspan(start.candidate)) {
            places[candidate.label] = none;
        }
    }
    m_starts.push_back(next());
    m_work += 2 * (m_choices.size() + m_candidates.size());
}

/// A row for each table, with a place for each common label, and a last one for all labels together.
std::vector<CrowdLayout::Usage> CrowdLayout::usage() const {
    const std::size_t width = commonLabels() + 1;
    std::vector<Usage> usage(m_tables * width);
    for (std::uint32_t number = 0; number < items(); ++number) {
        const Item shared = item(number);
        const double perPeer = 1 / std::max(1.0, static_cast<double>(shared.choices.size()) - 1);
        for (const Choice& choice : shared.choices) {
            if (choice.table == none || shared.choices.size() == 1) {
                continue;
            }
            const std::span<Usage> row = std::span(usage).subspan(choice.table * width, width);
            ++row.back().own;
            for (std::size_t at = 0; at < shared.candidates.size() && shared.candidates[at].column != none; ++at) {
                const auto own = static_cast<double>(at == choice.candidate);
                row[shared.candidates[at].column].own += own;
                row[shared.candidates[at].column].ofPeers += (shared.candidates[at].votes - own) * perPeer;
            }
        }
    }
    return usage;
}

// For a label with the share q of all votes, and a worker with n shared items:
//
//   exposure = (ofPeers / q + S) / (n + S), averaged over an item's workers. Where work is handed out by topic, a
//   worker's table would otherwise fit a label that they never meet as well as the true one.
//
//   habit = ((own − ofPeers) / (n max(1 − q, ¼)))⁴, near 1 only for someone who gives one label to everything. Such
//   people always agree, and would otherwise pass for the experts.
void CrowdLayout::compareWithPeers() {
    constexpr double exposurePrior = 32;
    constexpr double habitPrior = 0.1;
    constexpr double leastRoom = 0.25; // Where nearly all votes are for one label, always giving it shows little.
    const std::size_t width = commonLabels() + 1;
    const std::vector<Usage> used = usage();
    std::vector<float> exposures(used.size());
    std::vector<float> habits(used.size());
    for (std::size_t row = 0; row < used.size(); row += width) {
        const double shared = used[row + commonLabels()].own;
        for (std::size_t column = 0; column < commonLabels(); ++column) {
            const auto [own, ofPeers] = used[row + column];
            const double share = m_shareOfColumn[column];
            const double excess =
                std::clamp((own - ofPeers) / ((shared * std::max(1 - share, leastRoom)) + habitPrior), 0.0, 1.0);
            habits[row + column] = static_cast<float>(excess * excess * excess * excess);
            exposures[row + column] =
                static_cast<float>(((ofPeers / share) + exposurePrior) / (shared + exposurePrior));
        }
    }
    for (std::uint32_t number = 0; number < items(); ++number) {
        const Start start = m_starts[number];
        const std::span<Choice> choices = std::span(m_choices).subspan(start.choice, item(number).choices.size());
        for (std::size_t at = start.candidate; at < m_starts[number + 1].candidate; ++at) {
            Candidate& candidate = m_candidates[at];
            if (candidate.column == none) {
                break;
            }
            double sum = 0;
            for (Choice& choice : choices) {
                const std::size_t cell = (choice.table * width) + candidate.column;
                sum += choice.table == none ? 1 : exposures[cell];
                if (choice.table != none && start.candidate + choice.candidate == at) {
                    choice.habit = habits[cell];
                }
            }
            candidate.exposure = choices.size() > 1 ? static_cast<float>(sum / static_cast<double>(choices.size())) : 1;
        }
    }
}

} // namespace gleaner

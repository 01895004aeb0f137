#include "core/agree/early_stopping.h"

#include "core/agree/crowd_model.h"

#include <algorithm>

namespace gleaner {
namespace {

constexpr int rounds = 8;

/// The only way to the votes, so that no decision can rest on one that was not asked for.
class Job {
public:
    explicit Job(const VotesByItem& offered) : m_offered(offered), m_asked(offered.items()) {}

    /// Returns how many came.
    std::uint32_t ask(std::uint32_t item, std::uint32_t more) {
        const auto came = std::min(more, static_cast<std::uint32_t>(m_offered.of(item).size()) - m_asked[item]);
        m_asked[item] += came;
        m_spent += came;
        return came;
    }

    [[nodiscard]] VotesByItem received() const { return m_offered.standing(m_asked); }
    [[nodiscard]] const std::vector<std::uint32_t>& asked() const { return m_asked; }
    [[nodiscard]] double spent() const { return m_spent; }

private:
    const VotesByItem& m_offered;
    std::vector<std::uint32_t> m_asked;
    double m_spent = 0;
};

/// Asks for a vote on every item, and for a second on enough of them to compare the workers. A few probes get all
/// their votes, which shows how many an item can get. Returns the votes that the job means to spend in all.
double open(Job& job, std::uint32_t items) {
    constexpr std::uint32_t firstItems = 100;
    constexpr std::uint32_t pairEvery = 4;
    constexpr std::uint32_t probeEvery = 47;
    constexpr std::uint32_t mostOnProbe = 50;
    constexpr double shareToSpend = 0.46;
    double onProbes = 0;
    for (std::uint32_t item = 0; item < items; ++item) {
        if (item % probeEvery == probeEvery / 2) {
            onProbes += job.ask(item, mostOnProbe);
        } else {
            job.ask(item, item < firstItems || item % pairEvery == 0 ? 2 : 1);
        }
    }
    const std::uint32_t probes = (items + (probeEvery / 2)) / probeEvery;
    return probes > 0 ? shareToSpend * items * onProbes / probes : 0;
}

/// An item in such doubt gets another vote whatever the budget. The bar rises, since some items never settle.
bool isTooDoubtful(double doubt, std::uint32_t votes) {
    return doubt > 0.1 + (0.04 * votes);
}

/// Spends the allowance on the most doubtful items first.
void askAgain(Job& job, std::span<const CrowdModel::Guess> guesses, double allowance) {
    constexpr double settled = 0.96;
    const auto askMore = [&](std::uint32_t item) { allowance -= job.ask(item, std::max(1U, job.asked()[item] / 3)); };
    std::vector<std::pair<double, std::uint32_t>> waiting;
    for (std::uint32_t item = 0; item < guesses.size(); ++item) {
        const double confidence = guesses[item].confidence;
        if (isTooDoubtful(1 - confidence, job.asked()[item])) {
            askMore(item);
        } else if (confidence < settled && allowance > 0) {
            waiting.emplace_back(confidence, item);
        }
    }
    if (allowance > 0) {
        std::ranges::sort(waiting);
    }
    for (std::size_t next = 0; next < waiting.size() && allowance > 0; ++next) {
        askMore(waiting[next].second);
    }
}

} // namespace

// Each round fits the model to the votes so far, and may spend a third of what is left, since later rounds know better.
std::vector<std::uint32_t> askWhileInDoubt(const VotesByItem& offered, std::span<const std::uint32_t> known,
                                           Progress& progress) {
    Job job(offered);
    const double budget = open(job, offered.items());
    double spentBefore = 0;
    for (int round = 0; round < rounds && job.spent() > spentBefore; ++round) {
        progress.advance(static_cast<double>(round) / rounds);
        spentBefore = job.spent();
        const CrowdModel model(job.received(), known, CrowdModel::Effort::rough, progress);
        askAgain(job, model.guesses(), (budget - job.spent()) / std::min(3, rounds - round));
    }
    return job.asked();
}

} // namespace gleaner

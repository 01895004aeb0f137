#include "core/agree/crowd_model.h"

#include "core/model/random.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gleaner {
namespace {

// Each prior is worth so many votes or items.
constexpr double workerPrior = 12;  // A
constexpr float confusionPrior = 8; // B
constexpr double labelPrior = 16;   // α

constexpr std::uint32_t none = CrowdLayout::none;
constexpr double impossible = -std::numeric_limits<double>::infinity();
/// Keeps products clear of subnormal numbers, which are slow.
constexpr float negligible = 1e-10F;

double pairsOf(double count) {
    return count * (count - 1) / 2;
}

/// A large crowd gets fewer passes, by a count of steps and not by the clock, so that results can be repeated.
std::size_t passesFor(std::size_t work, CrowdModel::Effort effort) {
    return effort == CrowdModel::Effort::full ? std::clamp<std::size_t>(60'000'000 / (work + 1), 4, 50)
                                              : std::clamp<std::size_t>(4'000'000 / (work + 1), 1, 10);
}

} // namespace

CrowdModel::CrowdModel(const VotesByItem& votes, std::span<const std::uint32_t> known, Effort effort,
                       const Progress& progress)
    : m_layout(votes, known), m_beliefs(m_layout.candidates()) {
    Weighing weighing;
    const std::size_t passes = passesFor(m_layout.work(), effort);
    for (std::size_t pass = 0; pass <= passes; ++pass) {
        progress.checkCancelled();
        Counts counts = noCounts();
        for (std::uint32_t number = 0; number < m_layout.items(); ++number) {
            const Item item = m_layout.item(number);
            if (pass == 0) {
                believeShares(item, number);
            } else {
                weighPriors(item, weighing);
                weighVotes(item, weighing);
                believe(item, weighing);
            }
            count(item, counts);
        }
        adopt(std::move(counts));
    }
}

// Subtypes that started alike would stay alike, so each item begins with an arbitrary, uneven mix of them.
void CrowdModel::believeShares(const Item& item, std::uint32_t number) {
    Subtypes mix;
    std::uint64_t bits = combine(number, 0);
    for (float& share : mix) {
        share = static_cast<float>((bits & 0xFFU) + 1);
        bits >>= 8U;
    }
    mix = mix.square().square();
    mix /= mix.sum();
    for (std::size_t at = 0; at < item.candidates.size(); ++at) {
        const CrowdLayout::Candidate& candidate = item.candidates[at];
        m_beliefs[item.firstCandidate + at] =
            mix * (item.answer == noLabel
                       ? static_cast<float>(candidate.votes) / static_cast<float>(item.choices.size())
                       : static_cast<float>(candidate.label == item.answer));
    }
}

// P(label c, subtype m | votes) ∝ exposure_c (n_cm + α / M) Π P(vote | worker, c, m)
//
// Every count leaves out the item's own part, or a worker with few votes would be their own best witness. A rare label
// counts as an average common one: it is as rare among the errors as among the truths. Of the R + 1 labels that are
// plausible for an item, those that nobody chose are weighed as one.
void CrowdModel::weighPriors(const Item& item, Weighing& weighing) const {
    double otherItems = m_itemsPerLabel * static_cast<double>(m_layout.labelsVoted());
    weighing.candidates.resize(item.candidates.size());
    for (std::size_t at = 0; at < item.candidates.size(); ++at) {
        const CrowdLayout::Candidate& candidate = item.candidates[at];
        Subtypes items = Subtypes::Constant(static_cast<float>(m_itemsPerLabel / subtypes));
        if (candidate.column != none) {
            items = (m_counts.items[candidate.column] - m_beliefs[item.firstCandidate + at]).max(0);
        }
        weighing.candidates[at] = {.odds = candidate.exposure * (items + static_cast<float>(labelPrior / subtypes))};
        otherItems -= candidate.column == none ? m_itemsPerLabel : m_counts.items[candidate.column].sum();
    }
    const auto listed = static_cast<double>(item.candidates.size());
    const double others = std::max(1.0, static_cast<double>(m_layout.labelsVoted()) - listed);
    weighing.otherLabels = std::max(0.0, m_rivals + 1 - listed) * (labelPrior + (std::max(0.0, otherItems) / others));
}

// Without a table, P(vote l | w, c) = p, which is h + (1 − h) a_w where l = c, and otherwise
// e = h + (1 − h) (1 − a_w) / R, for the habit h. With one, P(vote l | w, c, m) = (n_wcml + B p) / (n_wcm + B).
// All are divided by e, so that a vote need not touch the rare labels that it is not for.
void CrowdModel::weighVotes(const Item& item, Weighing& weighing) const {
    const auto own = std::span(m_beliefs).subspan(item.firstCandidate);
    const float counted = item.testsWorkers() ? 1 : 0;
    const double perRival = 1 / m_rivals;
    for (const Choice& choice : item.choices) {
        const Record& record = m_counts.workers[choice.worker];
        const double accuracy = accuracyOf(
            {.right = record.right - (counted * own[choice.candidate].sum()), .votes = record.votes - counted});
        const auto perError = static_cast<float>(1 / (choice.habit + ((1 - choice.habit) * (1 - accuracy) * perRival)));
        const float oddsIfRight = static_cast<float>(choice.habit + ((1 - choice.habit) * accuracy)) * perError;
        const std::uint32_t column = item.candidates[choice.candidate].column;
        if (choice.table == none || column == none) {
            weighing.candidates[choice.candidate].multiply(Subtypes::Constant(oddsIfRight));
            continue;
        }
        for (std::size_t at = 0; at < item.candidates.size() && item.candidates[at].column != none; ++at) {
            const std::size_t row = rowOf(choice.table, item.candidates[at].column);
            const Subtypes alike = (m_counts.confusions[row + column] - (counted * own[at])).max(0);
            const Subtypes all = (m_counts.confusions[row + m_layout.commonLabels()] - (counted * own[at])).max(0);
            const float prior = confusionPrior * (at == choice.candidate ? oddsIfRight : 1);
            weighing.candidates[at].multiply(((alike * perError) + prior) / (all + confusionPrior));
        }
    }
}

inline void CrowdModel::Evidence::multiply(const Subtypes& factor) {
    constexpr std::uint32_t factorsThatFit = 4; // Each is between 10⁻⁸ and 10⁶.
    odds *= factor;
    if (++factors % factorsThatFit == 0) {
        const float total = odds.sum();
        odds = (odds * (1 / total)).max(negligible);
        logScale += std::log(total);
    }
}

void CrowdModel::believe(const Item& item, Weighing& weighing) {
    if (item.answer != noLabel) {
        weighing.otherLabels = 0;
        for (std::size_t at = 0; at < item.candidates.size(); ++at) {
            weighing.candidates[at].logScale = item.candidates[at].label == item.answer ? 0 : impossible;
        }
    }
    double top = weighing.otherLabels > 0 ? 0 : impossible;
    for (const Evidence& evidence : weighing.candidates) {
        top = std::max(top, evidence.logScale);
    }
    const auto scaleOf = [&](double logScale) {
        return logScale >= top ? 1 : std::exp(static_cast<float>(std::max(logScale - top, -60.0)));
    };
    double total = weighing.otherLabels * scaleOf(0);
    for (Evidence& evidence : weighing.candidates) {
        evidence.odds *= scaleOf(evidence.logScale);
        total += evidence.odds.sum();
    }
    for (std::size_t at = 0; at < item.candidates.size(); ++at) {
        m_beliefs[item.firstCandidate + at] =
            (weighing.candidates[at].odds * static_cast<float>(1 / total)).max(negligible);
    }
}

void CrowdModel::count(const Item& item, Counts& counts) const {
    const auto beliefs = std::span(m_beliefs).subspan(item.firstCandidate);
    std::size_t common = 0;
    for (; common < item.candidates.size() && item.candidates[common].column != none; ++common) {
        counts.items[item.candidates[common].column] += beliefs[common];
    }
    if (!item.testsWorkers()) {
        return;
    }
    for (const Choice& choice : item.choices) {
        counts.workers[choice.worker].right += beliefs[choice.candidate].sum();
        ++counts.workers[choice.worker].votes;
        for (std::size_t at = 0; at < common && choice.table != none; ++at) {
            const std::size_t row = rowOf(choice.table, item.candidates[at].column);
            counts.confusions[row + m_layout.commonLabels()] += beliefs[at];
            if (choice.candidate < common) {
                counts.confusions[row + item.candidates[choice.candidate].column] += beliefs[at];
            }
        }
    }
    const auto votes = static_cast<double>(item.choices.size());
    counts.crowd.votes += votes;
    counts.wrongPairs += pairsOf(votes);
    for (std::size_t at = 0; at < item.candidates.size(); ++at) {
        const double belief = beliefs[at].sum();
        const double inFavour = item.candidates[at].votes;
        counts.crowd.right += belief * inFavour;
        counts.wrongPairs -= belief * (pairsOf(votes) - pairsOf(votes - inFavour));
        counts.wrongPairsAlike += (1 - belief) * pairsOf(inFavour);
    }
}

// Two wrong votes on an item coincide once in R times. Until that is seen, errors spread over all other labels; and
// they always do over the common ones, where the tables learn what is confused with what.
void CrowdModel::adopt(Counts counts) {
    constexpr double firstAccuracy = 0.75;
    constexpr double mostRivals = 1000;
    m_counts = std::move(counts);
    m_crowdAccuracy = (m_counts.crowd.right + (workerPrior * firstAccuracy)) / (m_counts.crowd.votes + workerPrior);

    const auto common = static_cast<double>(m_layout.commonLabels());
    const double others = std::clamp(static_cast<double>(m_layout.labelsVoted()) - 1, 1.0, mostRivals);
    const double rivals = (m_counts.wrongPairs + workerPrior) / (m_counts.wrongPairsAlike + (workerPrior / others));
    m_rivals = std::clamp(rivals, std::max(1.0, common - 1), others);

    m_itemsPerLabel = 0;
    for (const Subtypes& items : m_counts.items) {
        m_itemsPerLabel += items.sum() / common;
    }
}

CrowdModel::Counts CrowdModel::noCounts() const {
    const std::size_t width = m_layout.commonLabels();
    Counts counts;
    counts.items.assign(width, Subtypes::Zero());
    counts.confusions.assign(m_layout.tables() * width * (width + 1), Subtypes::Zero());
    counts.workers.resize(m_layout.workers());
    return counts;
}

std::size_t CrowdModel::rowOf(std::uint32_t table, std::uint32_t truth) const {
    const std::size_t width = m_layout.commonLabels();
    return ((table * width) + truth) * (width + 1);
}

// a_w = (right_w + A a) / (votes_w + A), where a is the crowd's accuracy.
double CrowdModel::accuracyOf(Record record) const {
    return std::clamp((record.right + (workerPrior * m_crowdAccuracy)) / (record.votes + workerPrior), 0.001, 0.999);
}

// People's errors on one item go together in ways that no count shows. So for the confidence, n votes are worth
// n / (1 + ρ (n − 1)) independent ones, and the log odds shrink to match.
std::vector<CrowdModel::Guess> CrowdModel::guesses() const {
    constexpr double correlation = 0.15;
    std::vector<Guess> guesses(m_layout.items());
    Weighing weighing;
    for (std::uint32_t number = 0; number < m_layout.items(); ++number) {
        const Item item = m_layout.item(number);
        Guess& guess = guesses[number];
        if (item.answer != noLabel || item.choices.empty()) {
            guess = {.label = item.answer, .confidence = item.answer == noLabel ? 0.0 : 1.0};
            continue;
        }
        weighPriors(item, weighing);
        weighVotes(item, weighing);
        double best = impossible;
        for (std::size_t at = 0; at < item.candidates.size(); ++at) {
            Evidence& evidence = weighing.candidates[at];
            evidence.logScale += std::log(evidence.odds.sum());
            if (evidence.logScale > best) {
                best = evidence.logScale;
                guess.label = item.candidates[at].label;
            }
        }
        const double worth = 1 / (1 + (correlation * static_cast<double>(item.choices.size() - 1)));
        double total = weighing.otherLabels > 0 ? std::exp(worth * (std::log(weighing.otherLabels) - best)) : 0;
        for (const Evidence& evidence : weighing.candidates) {
            total += std::exp(worth * (evidence.logScale - best));
        }
        guess.confidence = 1 / total;
    }
    return guesses;
}

// 1 − κ_w = (wrong_w + A (1 − k_w)) / (unlucky_w + A), where `unlucky` is how many of the same votes would be wrong if
// dealt to the items at random. The prior k_w is the kappa of the accuracy a_w among R + 1 equally common labels.
std::vector<double> CrowdModel::skills() const {
    std::vector<Item> tests;
    std::vector<double> truths(m_layout.labels());
    for (std::uint32_t number = 0; number < m_layout.items(); ++number) {
        if (const Item item = m_layout.item(number); item.testsWorkers() && !item.choices.empty()) {
            tests.push_back(item);
            for (std::size_t at = 0; at < item.candidates.size(); ++at) {
                truths[item.candidates[at].label] += m_beliefs[item.firstCandidate + at].sum();
            }
        }
    }
    std::vector<double> unlucky(m_layout.workers());
    for (const Item& item : tests) {
        for (const Choice& choice : item.choices) {
            unlucky[choice.worker] +=
                1 - (truths[item.candidates[choice.candidate].label] / static_cast<double>(tests.size()));
        }
    }
    std::vector<double> skills(m_layout.workers());
    for (std::size_t worker = 0; worker < skills.size(); ++worker) {
        const Record& record = m_counts.workers[worker];
        const double wrong = std::max(0.0, record.votes - record.right);
        const double usuallyWrong = (1 - accuracyOf(record)) * (m_rivals + 1) / m_rivals;
        skills[worker] = 1 - ((wrong + (workerPrior * usuallyWrong)) / (unlucky[worker] + workerPrior));
    }
    return skills;
}

} // namespace gleaner

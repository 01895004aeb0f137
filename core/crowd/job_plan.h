#pragma once

#include "core/crowd/sequences.h"

#include <QStringList>

namespace gleaner {

/// How many training rows each intent of one domain has with each order of slots. Generated rows do not count.
class Coverage {
public:
    void add(const Meaning& meaning);
    /// Without the rows that have a slot which is no parameter.
    [[nodiscard]] std::map<Sequence, std::int64_t> of(const IntentDesign& intent) const;

private:
    std::map<std::string, std::map<std::vector<std::string>, std::int64_t>> m_rows;
};

struct PlannedSequence {
    enum class State : std::uint8_t { asked, switchedOff, noGap };

    Sequence sequence{};
    State state = State::asked;
    std::int64_t trainingRows = 0;
};

struct IntentPlan {
    double possible = 0;
    std::vector<PlannedSequence> sequences{};
    std::int64_t asked = 0;
    bool isCover = false;
    std::int64_t wholeCover = 0; ///< The size of a set that would cover everything, where `isCover`.
    // By the asked sequences and, for a job that asks only for gaps, the training data.
    Cover::Count parameters{};
    Cover::Count pairs{};
    QStringList lackValues{}; ///< The first few such parameters.

    [[nodiscard]] QString sentence() const;
};

/// It takes milliseconds, however many sequences there are.
IntentPlan planOf(const JobDesign& job, const IntentDesign& intent, const Coverage& coverage);

/// If every phrasing is accepted.
struct JobCost {
    std::int64_t sequences = 0;
    std::int64_t phrasings = 0;
    std::int64_t judgments = 0;
    double total = 0;
    double ofQuestions = 0; ///< On top of that: the hidden checks, and qualifying the fewest workers.
    int fewestWorkers = 0;
    bool isOverBudget = false;

    [[nodiscard]] QString sentence() const;
};

/// For so many asked sequences, of all used intents.
JobCost costOf(const JobDesign& job, std::int64_t sequences);

/// Forgives the rounding of a sum.
bool isAffordable(double amount, double budget);

/// Lowers the intents' most sequences until the cost is within the budget, the largest first.
void fitToBudget(JobDesign& job, const Coverage& coverage);

/// "1,956", or "about 8.3 × 10^64".
QString asCount(double sequences);
/// Two, or as many as it needs up to four.
int decimalsOfMoney(double amount);
QString asMoney(double amount);

} // namespace gleaner

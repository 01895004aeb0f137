#pragma once

#include "core/evaluate/foreign_names.h"
#include "core/evaluate/results.h"
#include "core/formats/prediction_file.h"
#include "core/text/tokenizer.h"

#include <unordered_set>

namespace gleaner {

/// Makes results of another model's predictions. The file's truth stands, and a test row's fills in where it has none.
class ForeignResults {
public:
    /// `measuredOn` has the project's schema, and the rows that its own model is measured on. The spans must outlive
    /// this.
    ForeignResults(const Results& measuredOn, std::span<const Outcome> allTestRows);

    void add(PredictedRow& row);
    /// Keeps only the intents, in a sixth of the memory. The results then have no rows.
    void addCall(PredictedRow& row, std::vector<Call>& calls);
    Results finish(std::string model) &&;

private:
    std::optional<Outcome> outcomeOf(PredictedRow& row);

    /// With its spans where they lie in this text.
    Label truthOf(const Outcome& testRow, std::string_view text);
    void noteStrangeIntents();
    void weighAsSample();

    const Results& m_measuredOn;
    std::unordered_map<TwinKey, const Outcome*> m_testRows;
    ForeignNames m_names;
    Tokenizer m_tokenizer;
    Results m_results{.basis = Basis::file};
    std::unordered_set<IntentId> m_trueIntents;
    std::unordered_set<IntentId> m_guessedIntents;
    std::int64_t m_judged = 0;
    std::int64_t m_unjudged = 0;
    bool m_hasSlots = false;
};

} // namespace gleaner

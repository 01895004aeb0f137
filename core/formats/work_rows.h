#pragma once

#include "core/formats/json_reader.h"
#include "core/model/batch.h"

/// People's work as rows: a text and its label, with who said so, and how, among the other keys.
namespace gleaner {

struct Work {
    Row row{}; ///< For a judgment, the label is the one that was judged.
    Verdict verdict = Verdict::labelled;
    SkipReason reason = SkipReason::none;
    bool isToJudge = false;
    bool wasSent = false; ///< As a row to fill in, so its names were typed without a picker.
    std::optional<Judgment> judgment{};
    std::optional<std::string> flag{};
    std::string person{};
    BatchId batch = 0;
    std::int64_t at = 0;
    std::int64_t milliseconds = 0;
    SuggestionUse suggestionUse = SuggestionUse::noneShown;

    /// A row that was sent out may come back without an answer.
    [[nodiscard]] bool isAnswered() const {
        return isToJudge ? judgment.has_value() : verdict != Verdict::labelled || row.meaning.isLabelled();
    }
};

/// The facts go in front of the row's metadata. Work that is not answered gets empty keys to fill in.
Row rowOf(Work work);
/// Whether it was sent out to be filled in, or is a judgment from an export.
bool isWrittenAsWork(const Row& row);
/// Takes the facts out of the metadata. A row with a vote is a judgment, even without `isToJudge`.
Parsed<Work> workIn(Row row, bool isToJudge);

} // namespace gleaner

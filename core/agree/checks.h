#pragma once

#include "core/agree/row_case.h"
#include "core/model/schema.h"

/// Questions with known answers.
namespace gleaner {

/// A person's last word on one check. Exactly one of the two pointers is set, into the dossier.
struct CheckResult {
    PersonId person = 0;
    BatchId batch = 0;
    std::optional<bool> isRight{}; ///< None for a skip, or for someone who was unsure.
    const Answer* answer = nullptr;
    const CastJudgment* cast = nullptr;
};

/// Scored against the row's label as it is now. A judgment of an earlier label is left out.
std::vector<CheckResult> checksIn(const Dossier& dossier, const Standing& standing);

/// What a judge is shown of a gold row: its label, or in half of the batches, that label with one mistake.
std::pair<Answer, Opinion> checkToJudge(Answer known, const Schema& schema, UtteranceId row, BatchId batch);

} // namespace gleaner

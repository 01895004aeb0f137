#pragma once

#include "core/model/batch.h"
#include "core/model/schema.h"

#include <map>

namespace gleaner {

/// One revision of an annotation. The label that a file brought is one too, without an id or a person.
struct Answer {
    AnnotationId id = 0;
    PersonId person = 0;
    BatchId batch = 0;
    Revision revision = 0;
    AnswerKind kind = AnswerKind::vote;
    Verdict verdict = Verdict::labelled;
    Role role = Role::train; ///< Of a label.
    SuggestionUse suggestionUse = SuggestionUse::noneShown;
    bool wasMerged = false; ///< From a file.
    std::int64_t milliseconds = 0;
    std::int64_t at = 0;
    Label label{};

    [[nodiscard]] bool givesMeaning() const { return verdict < Verdict::skipped; }
};

inline Annotation annotationOf(const Answer& answer, const Schema& schema) {
    return {.verdict = answer.verdict, .meaning = schema.named(answer.label)};
}

struct CastJudgment {
    PersonId person = 0;
    BatchId batch = 0;
    Revision revision = 0;
    AnnotationId candidate = 0; ///< The revision that was judged, or 0 for the label that a file brought.
    Judgment judgment{};
    std::optional<Opinion> expected{}; ///< Only a check has this.
    bool wasMerged = false;
    std::int64_t milliseconds = 0;
    std::int64_t at = 0;
};

/// All that was said about one row and has not been undone, oldest first, with labels in the present schema.
struct Dossier {
    UtteranceId utterance = 0;
    std::string text{};
    std::optional<Answer> imported{};
    std::vector<Answer> answers{};
    std::vector<CastJudgment> judgments{};
    std::map<BatchId, std::int64_t> places{}; ///< In the batches that double a share of their rows.

    /// Null if that answer has been undone.
    [[nodiscard]] const Answer* judgedIn(const CastJudgment& cast) const {
        if (cast.candidate == 0) {
            return imported ? &*imported : nullptr;
        }
        const auto found = std::ranges::lower_bound(answers, cast.candidate, {}, &Answer::id);
        return found != answers.end() && found->id == cast.candidate ? &*found : nullptr;
    }
};

} // namespace gleaner

#pragma once

#include "core/model/schema.h"
#include "core/project/dealing.h"
#include "core/project/selecting.h"

namespace gleaner {

Result<Schema> schemaOf(const Project& project);
/// Quickly rules out that a name has been renamed, merged, moved or deleted after the revision.
bool namesMayHaveGone(const Project& project, Revision since);

/// Oldest first, without the discarded ones.
Result<std::vector<Batch>> batchesOf(const Project& project);
/// As it is for whoever the project is open as, with its hidden checks.
Result<BatchContents> openBatch(const Project& project, BatchId batch);

/// Its unlabelled utterances return to the pool. The labels made in it stay.
Result<void> discardBatch(const Project& project, BatchId batch);

Result<void> setBlind(const Project& project, BatchId batch, bool isBlind);
Result<void> setSelectsAhead(const Project& project, bool isOn);

struct AnnotationRequest {
    std::string id; ///< From `newAnnotationId`. Saving the same one again changes nothing.
    UtteranceId utterance = 0;
    Annotation annotation;
    Bookmark next{}; ///< The batch that it is made in, if any, and where to go on.
    SuggestionUse suggestionUse = SuggestionUse::noneShown;
    std::int64_t milliseconds = 0;
    bool isDecision = false; ///< A lead's, who has seen another's answer. Outside a batch, every answer is one.
    Revision seenAt = 0; ///< If it is given, the answer does not replace one that came later, and fails as a conflict.
};

struct JudgmentRequest {
    std::string id; ///< From `newAnnotationId`.
    UtteranceId utterance = 0;
    AnnotationId candidate = 0;
    Judgment judgment;
    Bookmark next{};
    std::int64_t milliseconds = 0;
};

std::string newAnnotationId();
/// Makes slow saves rarer on this connection.
void tuneForTagging(const Project& project);

/// Returns once it is on the disk. Names that the schema lacks are added. A lone annotator's label is accepted at once.
Result<Revision> annotate(const Project& project, const AnnotationRequest& request);
/// Also returns once it is on the disk.
Result<Revision> judge(const Project& project, const JudgmentRequest& request);

struct Answered {
    Revision revision = 0;
    Deal deal{};
};
/// The same, and `takeNext` in one transaction with it.
Result<Answered> annotate(const Project& project, const AnnotationRequest& request, Wishes wishes);
Result<Answered> judge(const Project& project, const JudgmentRequest& request, Wishes wishes);

/// What a new label of the row would be for: training or test.
Result<Role> labelRoleOf(const Project& project, UtteranceId utterance);

Result<Bookmark> bookmarkOf(const Project& project);
/// It ends their lease.
Result<void> setBookmark(const Project& project, Bookmark bookmark);

} // namespace gleaner

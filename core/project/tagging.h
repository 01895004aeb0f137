#pragma once

#include "core/model/schema.h"
#include "core/project/selecting.h"

namespace gleaner {

Result<Schema> schemaOf(const Project& project);
/// Quickly rules out that a name has been renamed, merged, moved or deleted after the revision.
bool namesMayHaveGone(const Project& project, Revision since);

/// Oldest first, without the discarded ones.
Result<std::vector<Batch>> batchesOf(const Project& project);
/// As it is for whoever the project is open as, with its hidden checks.
Result<BatchContents> openBatch(const Project& project, BatchId batch);
/// If others have worked since the contents were read, replaces the next open item with what it is now, until one is
/// still open. `nextPlace` is negative where there is none.
Result<void> catchUp(const Project& project, const BatchContents& contents, const std::function<int()>& nextPlace,
                     const std::function<void(int, BatchItem)>& replace);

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

/// What a new label of the row would be for: training or test.
Result<Role> labelRoleOf(const Project& project, UtteranceId utterance);

/// The rows that other people are on. Empty if that cannot be read.
std::vector<UtteranceId> rowsInOthersHands(const Project& project);
Result<Bookmark> bookmarkOf(const Project& project);
Result<void> setBookmark(const Project& project, Bookmark bookmark);

} // namespace gleaner

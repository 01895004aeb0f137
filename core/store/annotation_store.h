#pragma once

#include "core/model/dossier.h"
#include "core/store/import_store.h"

/// What people said about rows: answers and judgments. Nothing here is ever overwritten.
namespace gleaner::store {

struct StoredAnnotation {
    std::string uuid; ///< Made by the client, so that saving the same revision again changes nothing.
    UtteranceId utterance = 0;
    Answer answer{}; ///< Without a person or a time, it has the change's.
    SkipReason reason = SkipReason::none;
};

struct StoredJudgment {
    std::string uuid;
    UtteranceId utterance = 0;
    CastJudgment cast{};
};

/// The revision that stored the annotation or judgment, or 0.
Revision revisionOfWork(const Database& database, std::string_view uuid);

// Both take effect once their utterances are projected.
/// Refuses a decision from anyone but a lead.
void addAnnotations(const Change& change, std::span<const StoredAnnotation> annotations);
void addJudgments(const Change& change, std::span<const StoredJudgment> judgments);

struct PastAnnotation {
    Utterance utterance;
    Verdict verdict;
    SkipReason reason;
    Label label;
    std::string_view person;
    std::int64_t at;
    std::optional<std::string> flag;
    BatchId batch;
    std::int64_t milliseconds;
    SuggestionUse suggestionUse;
};
/// Each person's latest answer for each utterance that is not deleted, oldest first.
void visitAnnotations(const Database& database, const std::function<void(const PastAnnotation&)>& visit);

struct PastJudgment {
    Utterance utterance;

    Verdict verdict; ///< With the label, what was judged.
    Label label;
    Judgment judgment;
    std::string_view person;
    std::int64_t at;
    BatchId batch;
    std::int64_t milliseconds;
};

/// Each person's latest judgment of each label, oldest first, without the checks.
void visitJudgments(const Database& database, const std::function<void(const PastJudgment&)>& visit);

/// The time that people took over each batch's answers and judgments, in milliseconds.
std::map<BatchId, std::int64_t> timeSpentByBatch(const Database& database);
/// Those that somebody has skipped, in order.
std::vector<UtteranceId> skippedRows(const Database& database);

} // namespace gleaner::store

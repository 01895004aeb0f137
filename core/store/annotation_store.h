#pragma once

#include "core/store/import_store.h"

/// What people said about rows: answers and flags. Nothing here is ever overwritten.
namespace gleaner::store {

struct StoredAnnotation {
    std::string uuid; ///< Made by the client, so that saving the same revision again changes nothing.
    UtteranceId utterance = 0;
    BatchId batch = 0;
    Verdict verdict = Verdict::labelled;
    Role role = Role::train; ///< Of a label.
    Label label{};
    SkipReason reason = SkipReason::none;
    SuggestionUse suggestionUse = SuggestionUse::noneShown;
    std::int64_t milliseconds = 0;
};

/// The revision that stored it, or 0.
Revision revisionOfAnnotation(const Database& database, std::string_view uuid);
/// They take effect once their utterances are projected.
void addAnnotations(const Change& change, std::span<const StoredAnnotation> annotations);
std::vector<UtteranceId> annotatedIn(const Database& database, Revision revision);

/// Without a comment, not even an empty one, the flags are taken down.
void addFlags(const Change& change, std::span<const UtteranceId> utterances, std::optional<std::string_view> comment);

struct PastAnnotation {
    Utterance utterance;
    Verdict verdict;
    SkipReason reason;
    Label label;
    std::string_view person;
    std::int64_t at;
    std::optional<std::string> flag;
};
/// Each person's latest answer for each utterance that is not deleted, oldest first.
void visitAnnotations(const Database& database, const std::function<void(const PastAnnotation&)>& visit);

} // namespace gleaner::store

#pragma once

#include "core/model/batch.h"
#include "core/store/import_store.h"

namespace gleaner::store {

/// They count as accepted once their import is published.
void addImportedLabels(const Database& database, std::span<const AcceptedLabel> labels);

struct StoredAnnotation {
    std::string uuid; ///< Made by the client, so that saving the same revision again changes nothing.
    UtteranceId utterance = 0;
    BatchId batch = 0;
    Verdict verdict = Verdict::labelled;
    Label label;
};

bool hasAnnotation(const Database& database, std::string_view uuid);
void addAnnotation(const Change& change, const StoredAnnotation& annotation);

/// Replaces what is accepted for the utterance.
void accept(const Change& change, const AcceptedLabel& accepted);
/// Only if it came from the person who makes the change.
void withdrawAccepted(const Change& change, UtteranceId utterance);

using AcceptedVisitor = std::function<void(AcceptedLabel&, const Utterance&)>;
/// In the order of import.
void visitAccepted(const Database& database, const AcceptedVisitor& visit);
void visitAcceptedTwins(const Database& database, const std::function<bool(TwinKey)>& isWanted,
                        const AcceptedVisitor& visit);
std::vector<TwinKey> acceptedTwins(const Database& database);

/// A text that an annotator's latest word calls unsupported.
struct UnsupportedRequest {
    TwinKey twin = 0;
    std::int64_t revision = 0;
    bool isWaiting = false; ///< In a batch selected since.
};
/// Oldest first.
std::vector<UnsupportedRequest> unsupportedRequests(const Database& database);

struct LabelCount {
    Role role;
    DomainId domain;
    IntentId intent;
    std::int64_t rows;
};
std::vector<LabelCount> countAccepted(const Database& database);

struct PastAnnotation {
    Utterance utterance;
    Verdict verdict;
    Label label;
    std::string_view person;
    std::int64_t at;
};
/// Each person's latest revision for each utterance, oldest first.
void visitAnnotations(const Database& database, const std::function<void(const PastAnnotation&)>& visit);

} // namespace gleaner::store

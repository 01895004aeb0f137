#pragma once

#include "core/model/batch.h"
#include "core/store/import_store.h"

namespace gleaner::store {

class SchemaWriter;

/// They count as accepted once their import is published.
void addImportedLabels(const Database& database, std::span<const AcceptedLabel> labels);
/// In the short transactions of an import that is not published yet. `labelAt` may add names through the writer.
void addLabelsToImport(const Database& database, ImportId import, SchemaWriter& schema, std::size_t count,
                       const std::function<AcceptedLabel(std::size_t)>& labelAt, Progress& progress);

using AcceptedVisitor = std::function<void(AcceptedLabel&, const Utterance&)>;
/// In the order of import.
void visitAccepted(const Database& database, const AcceptedVisitor& visit);
void visitNegatives(const Database& database, const AcceptedVisitor& visit);
void visitAcceptedTwins(const Database& database, const std::function<bool(TwinKey)>& isWanted,
                        const AcceptedVisitor& visit);
std::vector<TwinKey> acceptedTwins(const Database& database, std::optional<Role> role = {});
/// Without those of generated rows.
std::vector<TwinKey> realAcceptedTwins(const Database& database);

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

/// Only the label, which is quicker.
void visitAcceptedLabels(const Database& database, const std::function<void(const AcceptedLabel&)>& visit);
/// The labels that files brought for these twins, whatever has become of them since.
void visitImportedTwins(const Database& database, const std::function<bool(TwinKey)>& isWanted,
                        const AcceptedVisitor& visit);
/// Those of the annotations and imports after a revision, accepted or not, and what batches and crowd jobs ask for.
void visitLabelsSince(const Database& database, Revision revision, const std::function<void(const Label&)>& visit);

/// Without those of generated rows, whose going says nothing about the same text in the traffic.
std::vector<TwinKey> deletedTwins(const Database& database);
/// The rows that were imported with a label or as negatives, and are now in the pool.
std::vector<UtteranceId> returnedUtterances(const Database& database);

} // namespace gleaner::store

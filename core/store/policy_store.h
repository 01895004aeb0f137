#pragma once

#include "core/agree/row_case.h"
#include "core/store/change.h"

/// What the lead lays down about votes. Each entry takes effect once `rowsTouchedBy` its revision are projected.
namespace gleaner::store {

VotingRules loadVotingRules(const Database& database);

/// Batch 0 stands for the votes that are imported outside any.
void addPolicy(const Change& change, BatchId batch, const Policy& policy);
void addWeights(const Change& change, const VoteWeights& weights);

void markGold(const Change& change, std::span<const UtteranceId> utterances, bool isGold);
/// Those that have a label, in the order of import.
std::vector<UtteranceId> goldRows(const Database& database, std::optional<DomainId> domain = {});
std::vector<TwinKey> goldTwins(const Database& database);
/// The gold rows that were checks in an older batch, in the order of import.
std::vector<UtteranceId> checkedBefore(const Database& database, BatchId batch);

/// The rows whose standing may depend on whether this revision is undone, each once and in order.
std::vector<UtteranceId> rowsTouchedBy(const Database& database, Revision revision);

} // namespace gleaner::store

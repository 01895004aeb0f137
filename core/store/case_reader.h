#pragma once

#include "core/agree/row_case.h"
#include "core/model/schema.h"
#include "core/store/database.h"

namespace gleaner::store {

/// Reads all that was said about rows, under the schema and the rules as they are when it is made.
class CaseReader {
public:
    explicit CaseReader(const Database& database);

    [[nodiscard]] const Schema& schema() const { return m_schema; }
    [[nodiscard]] const VotingRules& rules() const { return m_rules; }
    void rereadSchema();

    /// Fails for a row that has been purged.
    Dossier dossierOf(UtteranceId utterance);
    /// Faster on a server, as long as `visit` does not write.
    void visitDossiers(std::span<const UtteranceId> utterances, const std::function<void(const Dossier&)>& visit);
    /// Only inside `Database::readAhead`: asks for what `dossierOf` reads.
    void rehearse(UtteranceId utterance);
    Standing standingOf(UtteranceId utterance) { return caseOf(dossierOf(utterance), m_rules).standing; }

    /// What a new label of the row is for. A test row stays one, and so does a row that waits in a test batch.
    /// But a sample of the traffic leaves alone what is answered `within` another batch, which is not blind.
    Role labelRoleOf(UtteranceId utterance, const Standing& standing, BatchId within = 0);

private:
    void readAnswers(Dossier& dossier);
    void readJudgments(Dossier& dossier);

    const Database& m_database;
    Schema m_schema;
    VotingRules m_rules;
    bool m_needsPlaces;
    Statement m_row;
    Statement m_answers;
    Statement m_judgments;
    Statement m_picks;
};

// These are in the order of import, and leave out deleted rows.

/// The rows that have been answered or judged in one batch, or anywhere.
std::vector<UtteranceId> votedRows(const Database& database, std::optional<BatchId> batch = {});
std::vector<UtteranceId> judgedRows(const Database& database, BatchId batch);
/// Those on which the person was checked or judged, or on which someone else has spoken too.
std::vector<UtteranceId> rowsSharedBy(const Database& database, PersonId person);
std::vector<UtteranceId> undecidedRows(const Database& database, std::initializer_list<Acceptance> states);
/// Disputed, in whole or in their slots, or flagged.
std::vector<UtteranceId> rowsToDecide(const Database& database);

/// With a role, only the rows that would be exported under it, and of the first two kinds only those without a label.
UndecidedCount countUndecided(const Database& database, std::optional<Role> role = {});
std::vector<TwinKey> undecidedTwins(const Database& database);

} // namespace gleaner::store

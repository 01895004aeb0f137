#include "core/store/case_reader.h"

#include "core/store/import_store.h"
#include "core/store/label_columns.h"
#include "core/store/policy_store.h"
#include "core/store/schema_store.h"

namespace gleaner::store {

namespace {

std::vector<UtteranceId> unlessDeleted(const Database& database, const std::string& selection) {
    return distinctRows(
        database.integers("SELECT utterance FROM (" + selection +
                          ") AS selection WHERE utterance NOT IN (SELECT utterance FROM set_aside WHERE deleted = 1)"));
}

} // namespace

CaseReader::CaseReader(const Database& database)
    : m_database(database), m_schema(loadSchema(database)), m_rules(loadVotingRules(database)),
      m_needsPlaces(
          std::ranges::any_of(m_rules.batches, [](const auto& one) { return one.second.policy.doubledPercent > 0; })),
      m_row(database, "SELECT u.text, i.role, i.domain, i.intent, i.spans FROM utterance u "
                      "LEFT JOIN imported_label i ON i.utterance = u.id AND NOT EXISTS ("
                      "SELECT 1 FROM undone_import WHERE id = u.id >> 32) WHERE u.id = ?"),
      m_answers(database,
                "SELECT id, person, batch, revision, kind, verdict, role, suggestion_use, merged, milliseconds, "
                "at, domain, intent, spans FROM live_annotation WHERE utterance = ? ORDER BY id"),
      m_judgments(database,
                  "SELECT person, batch, revision, annotation, vote, reason, expected, merged, milliseconds, at "
                  "FROM live_judgment WHERE utterance = ? ORDER BY id"),
      m_picks(database,
              "SELECT p.batch, p.place, b.created, b.discarded IS NULL AND b.role = " + sqlOf(Role::test) +
                  ", b.approach FROM pick p JOIN batch b ON b.id = p.batch WHERE p.utterance = ? ORDER BY p.batch") {}

void CaseReader::rereadSchema() {
    m_schema = loadSchema(m_database);
}

void CaseReader::rehearse(UtteranceId utterance) {
    for (Statement* statement : {&m_row, &m_answers, &m_judgments}) {
        statement->bind(utterance).next();
    }
    if (m_needsPlaces) {
        m_picks.bind(utterance).next();
    }
}

void CaseReader::visitDossiers(std::span<const UtteranceId> utterances,
                               const std::function<void(const Dossier&)>& visit) {
    m_database.readEach(
        utterances, [&](UtteranceId row) { visit(dossierOf(row)); }, [&](UtteranceId row) { rehearse(row); });
}

Dossier CaseReader::dossierOf(UtteranceId utterance) {
    Dossier dossier;
    for (Statement& row = m_row.bind(utterance); row.next();) {
        dossier = {.utterance = utterance, .text = std::string(row.text(0))};
        if (const auto role = row.integer<Role>(1); role != Role::pool) {
            dossier.imported = {.kind = AnswerKind::decision,
                                .verdict = row.isNull(2) ? Verdict::unsupported : Verdict::labelled,
                                .role = role == Role::test ? role : Role::train,
                                .label = m_schema.current(LabelColumns::read(row, 2))};
        }
    }
    if (dossier.utterance == 0) {
        failAsPurged();
    }
    readAnswers(dossier);
    readJudgments(dossier);
    if (m_needsPlaces) {
        for (Statement& row = m_picks.bind(utterance); row.next();) {
            dossier.places[row.integer(0)] = row.integer(1);
        }
    }
    return dossier;
}

void CaseReader::readAnswers(Dossier& dossier) {
    for (Statement& row = m_answers.bind(dossier.utterance); row.next();) {
        dossier.answers.push_back({.id = row.integer(0),
                                   .person = row.integer(1),
                                   .batch = row.integer(2),
                                   .revision = row.integer(3),
                                   .kind = row.integer<AnswerKind>(4),
                                   .verdict = row.integer<Verdict>(5),
                                   .role = row.integer<Role>(6),
                                   .suggestionUse = row.integer<SuggestionUse>(7),
                                   .wasMerged = row.integer<bool>(8),
                                   .milliseconds = row.integer(9),
                                   .at = row.integer(10),
                                   .label = m_schema.current(LabelColumns::read(row, 11))});
    }
}

void CaseReader::readJudgments(Dossier& dossier) {
    for (Statement& row = m_judgments.bind(dossier.utterance); row.next();) {
        dossier.judgments.push_back(
            {.person = row.integer(0),
             .batch = row.integer(1),
             .revision = row.integer(2),
             .candidate = row.integer(3),
             .judgment = {.opinion = row.integer<Opinion>(4), .reason = row.integer<Objection>(5)},
             .expected = row.isNull(6) ? std::nullopt : std::optional(row.integer<Opinion>(6)),
             .wasMerged = row.integer<bool>(7),
             .milliseconds = row.integer(8),
             .at = row.integer(9)});
    }
}

Role CaseReader::labelRoleOf(UtteranceId utterance, const Standing& standing, BatchId within) {
    bool isTest = standing.isHeldOut;
    for (Statement& row = m_picks.bind(utterance); row.next();) {
        const bool isNewer = row.integer(2) > standing.revision;
        const bool isSample = row.integer<Approach>(4) == Approach::sample;
        isTest |= row.integer<bool>(3) && (isSample && within != 0 ? within == row.integer(0) : isNewer);
    }
    return isTest ? Role::test : Role::train;
}

std::vector<UtteranceId> votedRows(const Database& database, std::optional<BatchId> batch) {
    const std::string where = batch ? "batch = " + std::to_string(*batch) : "batch IS NOT NULL OR merged = 1";
    return unlessDeleted(database, "SELECT utterance FROM live_annotation WHERE " + where +
                                       " UNION ALL SELECT utterance FROM live_judgment WHERE " + where);
}

std::vector<UtteranceId> judgedRows(const Database& database, BatchId batch) {
    return unlessDeleted(database, "SELECT utterance FROM live_judgment WHERE batch = " + std::to_string(batch));
}

std::vector<UtteranceId> rowsSharedBy(const Database& database, PersonId person) {
    const std::string own = "person = " + std::to_string(person);
    return unlessDeleted(
        database, "SELECT utterance FROM live_judgment WHERE " + own +
                      " UNION ALL "
                      "SELECT utterance FROM live_annotation a WHERE " +
                      own + " AND (kind = " + sqlOf(AnswerKind::check) +
                      " OR EXISTS (SELECT 1 FROM annotation WHERE utterance = a.utterance AND person <> a.person))");
}

std::vector<UtteranceId> undecidedRows(const Database& database, std::initializer_list<Acceptance> states) {
    std::string list;
    for (const Acceptance state : states) {
        list.append(list.empty() ? "" : ", ").append(sqlOf(state));
    }
    return database.integers("SELECT utterance FROM undecided WHERE has_votes = 1 AND state IN (" + list +
                             ") ORDER BY 1");
}

// A crowd's phrasing that its judges turned down is asked for again, and needs no decision.
std::vector<UtteranceId> rowsToDecide(const Database& database) {
    return unlessDeleted(database,
                         "SELECT utterance FROM raised_flag UNION ALL SELECT utterance FROM undecided "
                         "WHERE has_votes = 1 AND utterance NOT IN (SELECT utterance FROM phrasing) AND state <> " +
                             sqlOf(Acceptance::pending));
}

UndecidedCount countUndecided(const Database& database, std::optional<Role> role) {
    Statement row = database.query(
        "SELECT count(*) FILTER (WHERE state = ?2), count(*) FILTER (WHERE state = ?3), count(*) FILTER (WHERE state = "
        "?4) "
        "FROM undecided c WHERE has_votes = 1 AND (?1 IS NULL OR ((held_out = 1) = (?1 = ?5) AND (state = ?4 OR "
        "NOT EXISTS (SELECT 1 FROM projected_label WHERE utterance = c.utterance))))",
        role, Acceptance::pending, Acceptance::disputed, Acceptance::intentOnly, Role::test);
    row.next();
    return {.pending = row.integer(0), .disputed = row.integer(1), .intentOnly = row.integer(2)};
}

std::vector<TwinKey> undecidedTwins(const Database& database) {
    return database.integers<TwinKey>("SELECT twin FROM undecided WHERE has_votes = 1");
}

} // namespace gleaner::store

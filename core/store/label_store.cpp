#include "core/store/label_store.h"

#include "core/store/enrichment_store.h"
#include "core/store/label_columns.h"
#include "core/store/schema_store.h"
#include "core/task/parallel.h"
#include "core/task/progress.h"

namespace gleaner::store {
namespace {

constexpr std::string_view selectAccepted =
    "SELECT a.utterance, a.twin, a.role, a.revision, a.domain, a.intent, a.spans, u.text, u.metadata, u.guess, u.role "
    "FROM accepted_label a CROSS JOIN utterance u ON u.id = a.utterance ";

void visitRows(Statement& row, const AcceptedVisitor& visit) {
    while (row.next()) {
        AcceptedLabel accepted{.utterance = row.integer(0),
                               .twin = row.integer<TwinKey>(1),
                               .role = row.integer<Role>(2),
                               .label = LabelColumns::read(row, 4),
                               .revision = row.integer(3)};
        visit(accepted, {.id = accepted.utterance,
                         .role = row.integer<Role>(10),
                         .text = row.text(7),
                         .metadata = row.text(8),
                         .guess = row.text(9)});
    }
}

} // namespace

void addImportedLabels(const Database& database, std::span<const AcceptedLabel> labels) {
    std::vector<LabelColumns> columns;
    columns.reserve(labels.size());
    for (const AcceptedLabel& accepted : labels) {
        columns.emplace_back(accepted.label);
    }
    database.insertAll("imported_label", {"utterance", "role", "domain", "intent", "spans"}, labels.size(),
                       [&](Values& insert, std::size_t row) {
                           columns[row].bindTo(insert.bind(labels[row].utterance, labels[row].role));
                       });
    database.insertAll("projected_label", {"utterance", "twin", "role", "domain", "intent", "spans"}, labels.size(),
                       [&](Values& insert, std::size_t row) {
                           columns[row].bindTo(insert.bind(labels[row].utterance, labels[row].twin, labels[row].role));
                       });
}

void addLabelsToImport(const Database& database, ImportId import, SchemaWriter& schema, std::size_t count,
                       const std::function<AcceptedLabel(std::size_t)>& labelAt, Progress& progress) {
    const Chunks chunks{.total = count, .size = 4096};
    for (std::size_t chunk = 0; chunk < chunks.count(); ++chunk) {
        progress.advance(static_cast<double>(chunk) / static_cast<double>(chunks.count()));
        std::vector<AcceptedLabel> labels;
        const auto number = [&] {
            schema.catchUp();
            for (std::size_t index = chunks.begin(chunk); index < chunks.end(chunk); ++index) {
                labels.push_back(labelAt(index));
            }
        };
        continueImport(database, import, number, Transaction::writing);
        continueImport(database, import, [&] { addImportedLabels(database, labels); });
    }
}

void visitAccepted(const Database& database, const AcceptedVisitor& visit) {
    Statement row = database.query(std::string(selectAccepted) + "ORDER BY a.utterance");
    visitRows(row, visit);
}

void visitNegatives(const Database& database, const AcceptedVisitor& visit) {
    Statement row =
        database.query(std::string(selectAccepted) + "WHERE a.role = ? ORDER BY a.utterance", Role::negatives);
    visitRows(row, visit);
}

// A scan, because an index on the twin key would make every large import several times slower.
void visitAcceptedTwins(const Database& database, const std::function<bool(TwinKey)>& isWanted,
                        const AcceptedVisitor& visit) {
    Statement details = database.query(std::string(selectAccepted) + "WHERE a.utterance = ?");
    std::vector<UtteranceId> wanted;
    for (Statement row = database.query("SELECT twin, utterance FROM accepted_label ORDER BY utterance"); row.next();) {
        if (isWanted(row.integer<TwinKey>(0))) {
            wanted.push_back(row.integer(1));
        }
    }
    database.readEach(wanted, [&](UtteranceId row) { visitRows(details.bind(row), visit); });
}

std::vector<TwinKey> acceptedTwins(const Database& database, std::optional<Role> role) {
    return database.integers<TwinKey>("SELECT twin FROM accepted_label" +
                                      (role ? " WHERE role = " + sqlOf(*role) : ""));
}

std::vector<TwinKey> realAcceptedTwins(const Database& database) {
    const GeneratedRows generated(database);
    std::vector<TwinKey> twins;
    for (Statement row = database.query("SELECT utterance, twin FROM accepted_label"); row.next();) {
        if (!generated.contain(row.integer(0))) {
            twins.push_back(row.integer<TwinKey>(1));
        }
    }
    return twins;
}

std::vector<UnsupportedRequest> unsupportedRequests(const Database& database) {
    std::vector<UnsupportedRequest> requests;
    Statement row = database.query(
        "SELECT l.twin, l.revision, EXISTS (SELECT 1 FROM pick p JOIN batch b ON b.id = p.batch "
        "WHERE p.utterance = l.utterance AND b.discarded IS NULL AND b.created > l.revision) "
        "FROM projected_label l WHERE l.utterance IN (SELECT utterance FROM annotation WHERE verdict = ?1) "
        "AND l.verdict = ?1 AND l.role = ?2 ORDER BY l.revision, l.utterance",
        Verdict::unsupported, Role::negatives);
    while (row.next()) {
        requests.push_back(
            {.twin = row.integer<TwinKey>(0), .revision = row.integer(1), .isWaiting = row.integer<bool>(2)});
    }
    return requests;
}

std::vector<LabelCount> countAccepted(const Database& database) {
    // SQLite groups by sorting, which takes three times as long as adding up here.
    Statement row =
        database.query(database.isOnServer()
                           ? "SELECT role, domain, intent, count(*) FROM accepted_label GROUP BY role, domain, intent"
                           : "SELECT role, domain, intent, 1 FROM accepted_label");
    std::map<std::tuple<Role, DomainId, IntentId>, std::int64_t> sums;
    while (row.next()) {
        sums[{row.integer<Role>(0), row.integer<DomainId>(1), row.integer<IntentId>(2)}] += row.integer(3);
    }
    std::vector<LabelCount> counts;
    counts.reserve(sums.size());
    for (const auto& [group, rows] : sums) {
        const auto [role, domain, intent] = group;
        counts.push_back({.role = role, .domain = domain, .intent = intent, .rows = rows});
    }
    return counts;
}

void visitAcceptedLabels(const Database& database, const std::function<void(const AcceptedLabel&)>& visit) {
    Statement row =
        database.query("SELECT utterance, twin, role, domain, intent, spans FROM accepted_label ORDER BY utterance");
    while (row.next()) {
        visit({.utterance = row.integer(0),
               .twin = row.integer<TwinKey>(1),
               .role = row.integer<Role>(2),
               .label = LabelColumns::read(row, 3)});
    }
}

void visitImportedTwins(const Database& database, const std::function<bool(TwinKey)>& isWanted,
                        const AcceptedVisitor& visit) {
    Statement details =
        database.query("SELECT u.id, ?, i.role, 0, i.domain, i.intent, i.spans, u.text, u.metadata, u.guess, "
                       "u.role FROM imported_label i JOIN utterance u ON u.id = i.utterance WHERE u.id = ? "
                       "AND u.id >> 32 NOT IN (SELECT id FROM undone_import)");
    Statement row =
        database.query("SELECT twin, utterance FROM accepted_label UNION ALL SELECT twin, utterance FROM set_aside "
                       "UNION ALL SELECT twin, utterance FROM undecided");
    std::vector<std::pair<TwinKey, UtteranceId>> wanted;
    while (row.next()) {
        if (isWanted(row.integer<TwinKey>(0))) {
            wanted.emplace_back(row.integer<TwinKey>(0), row.integer(1));
        }
    }
    database.readEach(wanted, [&](const auto& one) { visitRows(details.bind(one.first, one.second), visit); });
}

void visitLabelsSince(const Database& database, Revision revision, const std::function<void(const Label&)>& visit) {
    Statement row =
        database.query("SELECT domain, intent, spans FROM live_annotation WHERE revision > ?1 UNION ALL "
                       "SELECT domain, intent, spans FROM import CROSS JOIN imported_label "
                       "ON utterance BETWEEN id << 32 AND ((id + 1) << 32) - 1 WHERE revision > ?1 UNION ALL "
                       "SELECT domain, NULL, NULL FROM batch WHERE created > ?1 AND discarded IS NULL UNION ALL "
                       "SELECT domain, id, NULL FROM intent WHERE id IN (SELECT intent FROM task)",
                       revision);
    while (row.next()) {
        visit(LabelColumns::read(row, 0));
    }
}

std::vector<TwinKey> deletedTwins(const Database& database) {
    return database.integers<TwinKey>(std::string("SELECT twin FROM set_aside WHERE deleted = 1 AND ") +
                                      isNotGenerated);
}

std::vector<UtteranceId> returnedUtterances(const Database& database) {
    return database.integers("SELECT s.utterance FROM set_aside s CROSS JOIN imported_label i "
                             "ON i.utterance = s.utterance WHERE s.deleted = 0 "
                             "AND s.utterance >> 32 NOT IN (SELECT id FROM undone_import) ORDER BY s.utterance");
}

} // namespace gleaner::store

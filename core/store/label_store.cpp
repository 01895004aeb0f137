#include "core/store/label_store.h"

#include "core/store/label_columns.h"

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

void insertAccepted(const Change& change, std::span<const AcceptedLabel> labels,
                    std::span<const LabelColumns> columns) {
    change.database().insertAll("accepted_label",
                                {"utterance", "twin", "role", "revision", "domain", "intent", "spans"}, labels.size(),
                                [&](Statement& insert, std::size_t row) {
                                    columns[row].bindTo(insert.bind(labels[row].utterance, labels[row].twin,
                                                                    labels[row].role, change.revision()));
                                });
}

} // namespace

void addImportedLabels(const Change& change, std::span<const AcceptedLabel> labels) {
    std::vector<LabelColumns> columns;
    columns.reserve(labels.size());
    for (const AcceptedLabel& accepted : labels) {
        columns.emplace_back(accepted.label);
    }
    change.database().insertAll("imported_label", {"utterance", "role", "domain", "intent", "spans"}, labels.size(),
                                [&](Statement& insert, std::size_t row) {
                                    columns[row].bindTo(insert.bind(labels[row].utterance, labels[row].role));
                                });
    insertAccepted(change, labels, columns);
}

bool hasAnnotation(const Database& database, std::string_view uuid) {
    return database.integer("SELECT 1 FROM annotation WHERE uuid = ?", uuid) != 0;
}

void addAnnotation(const Change& change, const StoredAnnotation& annotation) {
    const Database& database = change.database();
    const std::int64_t replaces =
        database.integer("SELECT max(revision) FROM annotation WHERE utterance = ? AND person = ?",
                         annotation.utterance, change.person());
    const LabelColumns columns(annotation.label);
    Statement insert = database.query(
        "INSERT INTO annotation (revision, uuid, utterance, person, replaces, batch, verdict, domain, intent, spans) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        change.revision(), annotation.uuid, annotation.utterance, change.person(), orNull(replaces),
        orNull(annotation.batch), annotation.verdict);
    columns.bindTo(insert);
    insert.run();
}

void accept(const Change& change, const AcceptedLabel& accepted) {
    withdrawAccepted(change, accepted.utterance);
    const LabelColumns columns(accepted.label);
    insertAccepted(change, {&accepted, 1}, {&columns, 1});
}

void withdrawAccepted(const Change& change, UtteranceId utterance) {
    change.database().run("DELETE FROM accepted_label WHERE utterance = ?", utterance);
}

void visitAccepted(const Database& database, const AcceptedVisitor& visit) {
    Statement row = database.query(std::string(selectAccepted) + "ORDER BY a.utterance");
    visitRows(row, visit);
}

// A scan, because an index on the twin key would make every large import several times slower.
void visitAcceptedTwins(const Database& database, const std::function<bool(TwinKey)>& isWanted,
                        const AcceptedVisitor& visit) {
    Statement details = database.query(std::string(selectAccepted) + "WHERE a.utterance = ?");
    for (Statement row = database.query("SELECT twin, utterance FROM accepted_label ORDER BY utterance"); row.next();) {
        if (isWanted(row.integer<TwinKey>(0))) {
            visitRows(details.bind(row.integer(1)), visit);
        }
    }
}

std::vector<TwinKey> acceptedTwins(const Database& database) {
    std::vector<TwinKey> twins;
    for (Statement row = database.query("SELECT twin FROM accepted_label"); row.next();) {
        twins.push_back(row.integer<TwinKey>(0));
    }
    return twins;
}

std::vector<LabelCount> countAccepted(const Database& database) {
    std::vector<LabelCount> counts;
    Statement row =
        database.query("SELECT role, domain, intent, count(*) FROM accepted_label GROUP BY role, domain, intent");
    while (row.next()) {
        counts.push_back({.role = row.integer<Role>(0),
                          .domain = row.integer<DomainId>(1),
                          .intent = row.integer<IntentId>(2),
                          .rows = row.integer(3)});
    }
    return counts;
}

void visitAnnotations(const Database& database, const std::function<void(const PastAnnotation&)>& visit) {
    Statement row = database.query(
        "SELECT u.id, u.text, u.metadata, a.verdict, a.domain, a.intent, a.spans, p.name, h.at FROM annotation a "
        "JOIN utterance u ON u.id = a.utterance JOIN person p ON p.id = a.person JOIN history h ON h.id = a.revision "
        "WHERE a.revision IN (SELECT max(revision) FROM annotation GROUP BY utterance, person) ORDER BY a.revision");
    while (row.next()) {
        visit({.utterance = {.id = row.integer(0), .text = row.text(1), .metadata = row.text(2)},
               .verdict = row.integer<Verdict>(3),
               .label = LabelColumns::read(row, 4),
               .person = row.text(7),
               .at = row.integer(8)});
    }
}

} // namespace gleaner::store

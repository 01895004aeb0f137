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

void project(const Database& database, std::span<const AcceptedLabel> labels, std::span<const LabelColumns> columns) {
    database.insertAll("projected_label", {"utterance", "twin", "role", "revision", "domain", "intent", "spans"},
                       labels.size(), [&](Statement& insert, std::size_t row) {
                           const AcceptedLabel& label = labels[row];
                           columns[row].bindTo(
                               insert.bind(label.utterance, label.twin, label.role, orNull(label.revision)));
                       });
}

} // namespace

void addImportedLabels(const Database& database, std::span<const AcceptedLabel> labels) {
    std::vector<LabelColumns> columns;
    columns.reserve(labels.size());
    for (const AcceptedLabel& accepted : labels) {
        columns.emplace_back(accepted.label);
    }
    database.insertAll("imported_label", {"utterance", "role", "domain", "intent", "spans"}, labels.size(),
                       [&](Statement& insert, std::size_t row) {
                           columns[row].bindTo(insert.bind(labels[row].utterance, labels[row].role));
                       });
    project(database, labels, columns);
}

bool hasAnnotation(const Database& database, std::string_view uuid) {
    return database.integer("SELECT 1 FROM annotation WHERE uuid = ?", uuid) != 0;
}

void addAnnotation(const Change& change, const StoredAnnotation& annotation) {
    const Database& database = change.database();
    const std::int64_t replaces = database.integer("SELECT max(id) FROM annotation WHERE utterance = ? AND person = ?",
                                                   annotation.utterance, change.person());
    const LabelColumns columns(annotation.label);
    Statement insert = database.query("INSERT INTO annotation (revision, at, uuid, utterance, person, replaces, batch, "
                                      "verdict, domain, intent, spans) "
                                      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                      change.revision(), change.time(), annotation.uuid, annotation.utterance,
                                      change.person(), orNull(replaces), orNull(annotation.batch), annotation.verdict);
    columns.bindTo(insert);
    insert.run();
}

void accept(const Change& change, const AcceptedLabel& accepted) {
    change.database().run("DELETE FROM projected_label WHERE utterance = ?", accepted.utterance);
    const LabelColumns columns(accepted.label);
    project(change.database(), {&accepted, 1}, {&columns, 1});
}

void withdrawAccepted(const Change& change, UtteranceId utterance) {
    change.database().run("DELETE FROM projected_label WHERE utterance = ?1 AND revision IN "
                          "(SELECT revision FROM annotation WHERE utterance = ?1 AND person = ?2)",
                          utterance, change.person());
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

std::vector<UnsupportedRequest> unsupportedRequests(const Database& database) {
    std::vector<UnsupportedRequest> requests;
    Statement row = database.query(
        "SELECT l.twin, l.revision, EXISTS (SELECT 1 FROM pick p JOIN batch b ON b.id = p.batch "
        "WHERE p.utterance = l.utterance AND b.discarded IS NULL AND b.created > l.revision) "
        "FROM annotation a CROSS JOIN projected_label l ON l.utterance = a.utterance AND l.revision = a.revision "
        "WHERE a.verdict = ? ORDER BY a.revision",
        Verdict::unsupported);
    while (row.next()) {
        requests.push_back(
            {.twin = row.integer<TwinKey>(0), .revision = row.integer(1), .isWaiting = row.integer<bool>(2)});
    }
    return requests;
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
        "SELECT u.id, u.text, u.metadata, a.verdict, a.domain, a.intent, a.spans, p.name, a.at FROM annotation a "
        "JOIN utterance u ON u.id = a.utterance JOIN person p ON p.id = a.person "
        "WHERE a.id IN (SELECT max(id) FROM annotation GROUP BY utterance, person) ORDER BY a.id");
    while (row.next()) {
        visit({.utterance = {.id = row.integer(0), .text = row.text(1), .metadata = row.text(2)},
               .verdict = row.integer<Verdict>(3),
               .label = LabelColumns::read(row, 4),
               .person = row.text(7),
               .at = row.integer(8)});
    }
}

} // namespace gleaner::store

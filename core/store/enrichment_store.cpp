#include "core/store/enrichment_store.h"

#include "core/store/label_columns.h"
#include "core/task/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gleaner::store {
namespace {

/// A condition on the import `i`.
std::string stands() {
    return "i.revision NOT IN (SELECT revision FROM undone) AND NOT EXISTS (SELECT 1 FROM history WHERE id > "
           "i.revision AND subject = i.id AND action = '" +
           std::string(removingAction) + "' AND id NOT IN (SELECT revision FROM undone))";
}

/// Details may quote the row, and say nothing about what was made from it.
Label withoutDetails(Label label) {
    if (label.slots) {
        for (SlotSpan& span : *label.slots) {
            span.details.clear();
        }
    }
    return label;
}

// The sources' labels are the last member of a stored recipe: for each an array of its id, domain, intent and spans.
constexpr std::string_view sourcesKey = R"("sources")";

std::string withSources(std::string_view recipe, const SourceLabels& sources) {
    QJsonArray entries;
    for (const auto& [source, label] : sources) {
        const std::optional<std::string> spans = LabelColumns(withoutDetails(label)).spans();
        entries.append(QJsonArray{static_cast<qint64>(source), label.domain, label.intent,
                                  spans ? QJsonValue(qt(*spans)) : QJsonValue()});
    }
    return std::string(recipe.substr(0, recipe.rfind('}'))).append(",").append(sourcesKey).append(":") +
           QJsonDocument(entries).toJson(QJsonDocument::Compact).toStdString() + '}';
}

std::string withoutSources(std::string_view stored) {
    return std::string(stored.substr(0, stored.rfind(',', stored.rfind(sourcesKey)))) + '}';
}

SourceLabels sourcesIn(std::string_view stored) {
    SourceLabels sources;
    const QJsonArray entries = QJsonDocument::fromJson(QByteArrayView(stored).toByteArray())[u"sources"].toArray();
    for (const auto& entry : entries) {
        Label& label = sources[entry[0].toInteger()] = {.domain = entry[1].toInt(), .intent = entry[2].toInt()};
        if (entry[3].isString()) {
            label.slots = LabelColumns::spansIn(entry[3].toString().toStdString());
        }
    }
    return sources;
}

} // namespace

void addEnrichment(const Change& change, ImportId import, std::string_view recipe, std::span<const Descent> descents,
                   const SourceLabels& sources) {
    const Database& database = change.database();
    database.run("INSERT INTO enrichment (import, recipe) VALUES (?, ?)", import, withSources(recipe, sources));
    database.insertAll(
        "generated_from", {"utterance", "source"}, descents.size(),
        [&](Values& insert, std::size_t row) { insert.bind(descents[row].utterance, descents[row].source); });
}

void addGeneratedElsewhere(const Change& change, std::span<const UtteranceId> rows) {
    change.database().insertAll("generated_from", {"utterance", "source"}, rows.size(),
                                [&](Values& insert, std::size_t row) { insert.bind(rows[row], 0); });
}

std::vector<UtteranceId> generatedFrom(const Database& database, std::span<const UtteranceId> sources) {
    std::vector<UtteranceId> generated;
    Statement row(database, "SELECT utterance FROM generated_from WHERE source = ?");
    database.readEach(sources, [&](UtteranceId source) {
        for (row.bind(source); row.next();) {
            generated.push_back(row.integer(0));
        }
    });
    return distinctRows(std::move(generated));
}

void visitDescents(const Database& database, ImportId import, const std::function<void(const Descent&)>& visit) {
    Statement row = database.query("SELECT utterance, source FROM generated_from WHERE utterance >= ? AND utterance < "
                                   "? ORDER BY utterance, source",
                                   utteranceId(import, 0), utteranceId(import + 1, 0));
    while (row.next()) {
        visit({.utterance = row.integer(0), .source = row.integer(1)});
    }
}

std::vector<UtteranceId> rowsOfEnrichment(const Database& database, ImportId import) {
    return database.integers("SELECT id FROM utterance WHERE id >= ? AND id < ? ORDER BY id", utteranceId(import, 0),
                             utteranceId(import + 1, 0));
}

std::vector<UtteranceId> rowsOfTurnedEnrichment(const Database& database) {
    const ImportId import = database.integer(
        "SELECT subject FROM history WHERE action IN (?, ?) AND id = (SELECT CASE WHEN action IN ('undo', 'redo') "
        "THEN subject ELSE id END FROM history WHERE id = (SELECT max(id) FROM history))",
        keepingAction, removingAction);
    return import == 0 ? std::vector<UtteranceId>() : rowsOfEnrichment(database, import);
}

GeneratedRows::GeneratedRows(const Database& database)
    : GeneratedRows(database, std::array{UtteranceId{0}, std::numeric_limits<UtteranceId>::max()}) {}

GeneratedRows::GeneratedRows(const Database& database, std::span<const UtteranceId> asked) {
    const UtteranceId first = asked.empty() ? 0 : std::ranges::min(asked);
    const UtteranceId last = asked.empty() ? 0 : std::ranges::max(asked);
    Statement row = database.query("SELECT 1, import FROM enrichment UNION ALL SELECT 0, utterance FROM generated_from "
                                   "WHERE source = 0 AND utterance >= ? AND utterance <= ? ORDER BY 2",
                                   first, last);
    while (row.next()) {
        (row.integer<bool>(0) ? m_imports : m_fromElsewhere).push_back(row.integer(1));
    }
}

SourceCheck::SourceCheck(const Database& database, const Schema& schema)
    : m_database(database), m_schema(schema),
      m_label(database,
              "SELECT domain, intent, spans FROM projected_label WHERE utterance = ? AND role = " + sqlOf(Role::train)),
      m_sources(database, "SELECT source FROM generated_from WHERE utterance = ?") {}

bool SourceCheck::isUnchanged(UtteranceId source, const Label& then) {
    bool isSame = false;
    for (m_label.bind(source); m_label.next();) {
        isSame = withoutDetails(LabelColumns::read(m_label, 0)) == withoutDetails(m_schema.current(then));
    }
    return isSame;
}

bool SourceCheck::upholds(UtteranceId generated) {
    OfEnrichment& own = enrichment(importOf(generated));
    if (!own.stands) {
        return false;
    }
    bool isUpheld = true;
    for (m_sources.bind(generated); m_sources.next();) {
        const auto [source, isNew] = own.checked.try_emplace(m_sources.integer(0));
        if (isNew) {
            source->second = isUnchanged(source->first, own.labels[source->first]);
        }
        isUpheld = isUpheld && source->second;
    }
    return isUpheld;
}

SourceCheck::OfEnrichment& SourceCheck::enrichment(ImportId import) {
    const auto [found, isNew] = m_enrichments.try_emplace(import);
    OfEnrichment& own = found->second;
    if (isNew && m_database.integer("SELECT 1 FROM import i WHERE id = ? AND " + stands(), import) != 0) {
        own.stands = true;
        own.labels = sourcesIn(m_database.text("SELECT recipe FROM enrichment WHERE import = ?", import));
    }
    return own;
}

std::vector<StoredEnrichment> loadEnrichments(const Database& database) {
    std::vector<StoredEnrichment> enrichments;
    Statement row = database.query(
        "SELECT i.id, recipe, p.name, h.at, (SELECT count(*) FROM projected_label "
        "WHERE utterance >= i.id << 32 AND utterance < (i.id + 1) << 32) FROM enrichment e "
        "JOIN import i ON i.id = e.import JOIN history h ON h.id = i.revision JOIN person p ON p.id = h.person WHERE " +
        stands() + " ORDER BY i.id");
    while (row.next()) {
        enrichments.push_back({.id = row.integer(0),
                               .recipe = withoutSources(row.text(1)),
                               .person = std::string(row.text(2)),
                               .at = row.integer(3),
                               .rows = row.integer(4)});
    }
    return enrichments;
}

std::string enrichmentName(ImportId import) {
    return Tr::tr("Enrichment %1").arg(import).toStdString();
}

} // namespace gleaner::store

#include "core/formats/rasa_results.h"

#include "core/formats/input_limits.h"
#include "core/formats/json_arrays.h"
#include "core/formats/json_lines.h"
#include "core/task/tr.h"

#include <QDir>
#include <QFile>

#include <algorithm>

namespace gleaner {
namespace {

using namespace Qt::StringLiterals;
using Type = JsonField::Type;

constexpr auto reportName = "intent_report.json"_L1;

std::string valueOf(std::string_view object, std::string_view key) {
    for (JsonField& field : parseJson(object, Type::object).value_or(std::vector<JsonField>())) {
        if (field.name == key) {
            return std::move(field.json);
        }
    }
    return {};
}

/// The number of rows that were tested, if the folder has a report that says so.
std::optional<std::int64_t> reportedRows(const QString& folder) {
    QFile report(QDir(folder).filePath(reportName));
    if (folder.isEmpty() || !report.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    const std::string average = valueOf(report.read(limits::lineBytes).toStdString(), "weighted avg");
    const double rows = QByteArray::fromStdString(valueOf(average, "support")).toDouble();
    return rows > 0 && rows <= limits::rowsInImport ? std::optional(qRound64(rows)) : std::nullopt;
}

} // namespace

QStringList withRasaFolderOpened(const QString& path) {
    const QFileInfo info(path);
    const bool isReport = info.isFile() && info.fileName() == reportName;
    if (path == u"-" || (!info.isDir() && !isReport)) {
        return {path};
    }
    const QDir folder = isReport ? info.dir() : QDir(path);
    for (const QString& prefix : {u"intent_"_s, QString()}) { // The first versions had none.
        QStringList paths;
        for (const QString& half : {u"errors.json"_s, u"successes.json"_s}) {
            const QString file = folder.filePath(prefix + half);
            if (const QString found = QFile::exists(file) ? file : file + u".gz"_s; QFile::exists(found)) {
                paths << found;
            }
        }
        if (!paths.isEmpty()) {
            return paths;
        }
    }
    fail(Tr::tr("The folder %1 has neither intent_errors.json nor intent_successes.json. Name a file of predictions, "
                "or write those with “rasa test nlu --successes”.")
             .arg(folder.path()));
}

QString otherRasaHalf(const QString& path) {
    const QFileInfo info(path);
    for (const auto& [own, other] : {std::pair("errors"_L1, "successes"_L1), {"successes"_L1, "errors"_L1}}) {
        const QString sibling = info.dir().filePath(info.fileName().replace(own, other));
        if (info.fileName().contains(own) && QFileInfo(sibling).isFile()) {
            return sibling;
        }
    }
    return {};
}

void RasaResults::add(const QString& path, PredictionCount count) {
    PredictionCount& total = m_folders[path == u"-" ? QString() : QFileInfo(path).dir().canonicalPath()];
    total.rows += count.rows;
    total.wrong += count.wrong;
}

QStringList RasaResults::check() const {
    const auto hasOnlyErrors = [](const auto& entry) { return entry.second.wrong == entry.second.rows; };
    const auto hasNoErrors = [](const auto& entry) { return entry.second.wrong == 0; };
    if (std::ranges::any_of(m_folders, hasOnlyErrors) && std::ranges::any_of(m_folders, hasNoErrors)) {
        return {}; // The halves were kept apart.
    }
    QStringList doubts;
    for (const auto& entry : m_folders) {
        const auto& [folder, count] = entry;
        const QString place = folder.isEmpty() ? Tr::tr("standard input") : folder;
        const std::optional<std::int64_t> reported = reportedRows(folder);
        if (reported == count.rows) {
            continue;
        }
        if (hasOnlyErrors(entry)) {
            fail(Tr::tr("Rasa's results in %1 hold only the wrong predictions, as they do by default. Run “rasa test "
                        "nlu --successes” to get intent_successes.json too.")
                     .arg(place));
        }
        if (reported) {
            doubts << Tr::tr("Rasa's report in %1 counts %L2 rows, but the predictions there have %L3. A file may be "
                             "missing, or left from another run.")
                          .arg(place)
                          .arg(*reported)
                          .arg(count.rows);
        } else if (hasNoErrors(entry)) {
            doubts << Tr::tr("Rasa's results in %1 hold no wrong prediction. Unless the model made none, "
                             "intent_errors.json is missing.")
                          .arg(place);
        }
    }
    return doubts;
}

std::string slotsOfEntities(TreeValue entities, std::int64_t& overlapping) {
    if (!entities.isList() || !std::ranges::all_of(entities, &TreeValue::isObject)) {
        return entities.json();
    }
    std::string slots = jsonObjects(entities, [](JsonObject& span, TreeValue entity) {
        span.raw("start", entity["start"].json()).raw("end", entity["end"].json());
        span.raw("label", entity.firstOf({"entity", "label"}).json());
    });
    const auto spans = parseSpans(slots);
    if (!spans) {
        return slots;
    }
    std::map<Offset, Span> byEnd;
    for (const Span& span : *spans) {
        if (const auto next = byEnd.upper_bound(span.start); next == byEnd.end() || next->second.start >= span.end) {
            byEnd.emplace(span.end, span);
        } else if (next->second != span) {
            ++overlapping;
        }
    }
    std::vector<Span> kept;
    kept.reserve(byEnd.size());
    for (auto& [end, span] : byEnd) {
        kept.push_back(std::move(span));
    }
    return jsonOf(kept);
}

} // namespace gleaner

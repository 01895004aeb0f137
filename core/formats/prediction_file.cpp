#include "core/formats/prediction_file.h"

#include "core/formats/prediction_columns.h"
#include "core/formats/prediction_rows.h"
#include "core/formats/rasa_results.h"
#include "core/formats/table_cells.h"
#include "core/formats/table_file.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <QFileInfo>
#include <QSet>

namespace gleaner {
namespace {

bool hasPredictions(TableText table) {
    const std::optional<TableHeader> header = findPredictionHeader(table);
    const PredictionColumns columns = header ? mapPredictionColumns(*header, table.lines) : PredictionColumns();
    return columns.guess.intent && columns.confidence;
}

void readPredictionTable(TableText table, PredictionSink& sink) {
    LineReader& lines = table.lines;
    const std::optional<TableHeader> found = findPredictionHeader(table);
    if (!found) {
        refuseWithoutHeader(lines, Tr::tr("found no header with the columns “truth”, “predicted” and “confidence”"));
    }
    const TableHeader& header = *found;
    const PredictionColumns columns = mapPredictionColumns(header, lines);
    if (!columns.guess.intent || !columns.confidence) {
        lines.refuse(Tr::tr("there is no column “%1”; predictions need “truth”, “predicted” and “confidence”")
                         .arg(qt(columns.guess.intent ? "confidence" : "predicted")),
                     header.end - 1);
    }
    const auto reject = [&](const QString& cause) { sink.reject(cause, lines.number()); };
    const auto take = [&](std::vector<std::string>& cells) {
        const auto cell = [&](PredictionColumns::Column column) -> std::string_view {
            if (column && cells[*column].starts_with('\'')) {
                cells[*column] = unguarded(std::move(cells[*column]));
            }
            return column ? std::string_view(cells[*column]) : std::string_view();
        };
        const auto side = [&](const PredictionColumns::Side& own) {
            return PredictionCells::Side{
                .intent = cell(own.intent), .domain = cell(own.domain), .slots = cell(own.slots)};
        };
        reject(sink.accept({.text = cell(columns.text),
                            .truth = columns.truth.intent ? std::optional(side(columns.truth)) : std::nullopt,
                            .guess = side(columns.guess),
                            .confidence = cell(columns.confidence)}));
    };
    readCells(lines, header, take, reject, [](std::vector<std::string>& /*totals*/) {});
}

/// Whether the line opens a JSON object, or a list of them. A table's title may be in brackets too.
bool opensJson(std::string_view line) {
    if (!line.starts_with('[')) {
        return line.starts_with('{');
    }
    const std::string_view rest = trimmed(line.substr(1));
    return rest.empty() || rest.starts_with('{') || rest == "]";
}

/// By what it holds, since standard input has no name, and ".json" says little.
PredictionTraits readFile(TableText table, PredictionSink& sink) {
    LineReader& lines = table.lines;
    sink.begin(lines);
    for (auto line = lines.peek(); line; lines.advance(), line = lines.peek()) {
        if (faultInBytes(line->text).isEmpty() && isBlank(line->text)) {
            continue;
        }
        if (!table.isSheet && opensJson(trimmed(line->text))) {
            return readPredictionRows(lines, sink);
        }
        readPredictionTable(table, sink);
        break;
    }
    return {};
}

/// The files to read, each once however it is named.
class FileList {
public:
    /// Returns whether it is new.
    bool add(const QString& path) {
        const QString canonical = QFileInfo(path).canonicalFilePath();
        const qsizetype before = m_known.size();
        m_known.insert(canonical.isEmpty() ? path : canonical);
        if (m_known.size() > before) {
            m_waiting << path;
        }
        return m_known.size() > before;
    }

    [[nodiscard]] bool isEmpty() const { return m_waiting.isEmpty(); }
    QString takeFirst() { return m_waiting.takeFirst(); }

private:
    QSet<QString> m_known;
    QStringList m_waiting;
};

} // namespace

QStringList readPredictions(const QStringList& paths, const std::function<void(PredictedRow&)>& take,
                            Progress& progress, const ReadOptions& options) {
    constexpr std::int64_t fewestToDoubt = 10;
    FileList files;
    for (const QString& path : paths) {
        for (const QString& file : withRasaFolderOpened(path)) {
            files.add(file);
        }
    }
    PredictionSink sink(take, progress);
    RasaResults rasa;
    QStringList notes;
    QStringList empty;
    std::int64_t rows = 0;
    while (!files.isEmpty()) {
        const QString path = files.takeFirst();
        Input input(path, options);
        const TableFile file(input, hasPredictions);
        const LineReader& lines = file.lines();
        const PredictionTraits traits = readFile(file.text(), sink);
        if (file.otherSheets() > 0) {
            notes << Tr::tr("Only one sheet of the workbook was read: %1.").arg(lines.name());
        }
        const PredictionCount count = sink.count();
        rows += count.rows;
        if (count.rows == 0) {
            empty << Tr::tr("There are no predictions in %1.").arg(lines.name());
        }
        if (traits.isRasaTest) {
            rasa.add(path, count);
            if (const QString other = otherRasaHalf(path); !other.isEmpty() && files.add(other)) {
                notes << Tr::tr("Also read %1, the other half of Rasa's results.").arg(other);
            }
        } else if (count.rows >= fewestToDoubt && count.wrong == count.rows) {
            notes << Tr::tr("Every prediction in %1 is wrong. It may list only the errors, or name the intents in two "
                            "ways.")
                         .arg(lines.name());
        }
        if (traits.overlappingEntities > 0) {
            notes << Tr::tr("In %1, entities that overlap an earlier one were left out: %L2 in all.")
                         .arg(lines.name())
                         .arg(traits.overlappingEntities);
        }
    }
    if (sink.badRows().count > 0) {
        fail({.message = Tr::tr("The predictions cannot be used. Mend or remove the bad rows."),
              .badRows = sink.badRows()});
    }
    if (rows == 0 && !empty.isEmpty()) {
        fail(empty.join(u' '));
    }
    return notes + empty + rasa.check();
}

} // namespace gleaner

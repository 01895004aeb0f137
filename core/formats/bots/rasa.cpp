#include "core/formats/bots/rasa_files.h"
#include "core/formats/bots/rasa_rewrite.h"
#include "core/formats/bots/rasa_splices.h"
#include "core/formats/bots/rasa_writer.h"
#include "core/formats/known_formats.h"
#include "core/text/utf8.h"

#include <algorithm>

namespace gleaner {
namespace rasa {
namespace {

constexpr Loss missingTable{"outside_lookups",
                            QT_TRANSLATE_N_NOOP("Tr", "%Ln lookup table(s) name a file that is not among those "
                                                      "imported, and were left out. Import the whole folder.")};
constexpr Loss testFile{"test_files",
                        QT_TRANSLATE_N_NOOP("Tr", "%Ln file(s) of examples lie outside the bot's training data, and "
                                                  "were passed over. Import them on their own.")};
constexpr Loss foreignFile{
    "other_files", QT_TRANSLATE_N_NOOP("Tr", "%Ln file(s) in the bot's folder are not Rasa's, and were passed over.")};
constexpr Loss brokenMark{
    "broken_marks",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln example(s) have a miswritten mark, such as a space before its brace. They "
                              "were read as Rasa reads them, so check them.")};

/// Rasa takes `[a] {"entity": "b"}` for text, and finds the entity `"entity"` in `[a]("entity": "b")`.
bool hasBrokenMark(const Row& row) {
    return row.text.find("\"entity\"") != std::string::npos ||
           std::ranges::any_of(row.meaning.spans(),
                               [](const Span& span) { return span.label.ends_with("\"entity\""); });
}

void readExamples(const Document& document, const QString& name, RowSink& sink) {
    for (std::size_t index = 0; index < document.size(); ++index) {
        Example example = document.example(index);
        if (!example.fault.isEmpty()) {
            sink.reject(example.fault, example.line);
        } else if (isBlank(example.record.text)) {
            sink.note(loss::textlessRow, example.line);
        } else {
            sink.note(brokenMark, example.line, hasBrokenMark(example.record) ? 1 : 0);
            example.record.place = placeOf(name, index);
            sink.accept(example.record, example.line);
        }
    }
}

void passOn(const Remarks& remarks, RowSink& sink) {
    for (const auto& [cause, line] : remarks.faults) {
        sink.reject(cause, line);
    }
    for (const auto& [loss, line] : remarks.losses) {
        sink.note(loss, line);
    }
    for (const EntityList& list : remarks.lists) {
        sink.keep(list);
    }
}

std::vector<std::string> entriesOf(LineReader lines) {
    const std::string text = lines.rest();
    std::vector<std::string> entries;
    for (std::size_t at = 0; at < text.size();) {
        const Bytes line{.first = at, .end = nextLine(text, at)};
        if (const std::string_view entry = trimmed(line.in(text)); !entry.empty()) {
            entries.emplace_back(entry);
        }
        at = line.end;
    }
    return entries;
}

void read(Input& input, RowSink& sink) {
    const Bundle& bundle = input.bundle();
    DataFiles files = dataFilesOf(input);
    std::set<std::pair<std::string, QString>> tablesRead;
    double done = 0;
    for (const DataFile& file : files.training) {
        Input part(input, file.name);
        if (input.isBundle()) {
            sink.enter(part.name(), done++ / static_cast<double>(files.training.size()));
        }
        const std::unique_ptr<Document> document = readDocument((input.isBundle() ? part : input).lines(), file.syntax);
        readExamples(*document, file.name, sink);
        passOn(document->remarks(), sink);
        for (const Remarks::OutsideTable& table : document->remarks().outsideTables) {
            const QString name = input.isBundle() ? fileAt(bundle, file.name, table.path) : QString();
            if (name.isEmpty()) {
                sink.note(missingTable, table.line);
            } else if (tablesRead.emplace(table.name, name).second) {
                sink.keep(
                    {.kind = EntityList::Kind::lookup, .name = table.name, .entries = entriesOf(bundle.open(name))});
                files.others.removeOne(name);
            }
        }
    }
    for (const auto& [names, loss] : {std::pair(&files.setAside, testFile), std::pair(&files.others, foreignFile)}) {
        if (!names->isEmpty()) {
            sink.enter(bundle.describe(names->front()));
            sink.note(loss, 0, names->size());
        }
    }
}

} // namespace
} // namespace rasa

const Format rasaFormat{.name = "rasa",
                        .title = "Rasa",
                        .extensions = "yml yaml md json",
                        .kind = Format::Kind::bot,
                        .fit = rasa::fit,
                        .read = rasa::read,
                        .write = rasa::write,
                        .rewrite = rasa::rewrite};

} // namespace gleaner

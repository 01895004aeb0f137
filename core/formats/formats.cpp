#include "core/formats/formats.h"

#include "core/formats/json_lists.h"
#include "core/formats/known_formats.h"
#include "core/task/tr.h"

#include <QFileInfo>

#include <algorithm>
#include <array>

namespace gleaner {
namespace {

// Of two that fit equally, the earlier is taken.
constexpr std::array table{
    &jsonLinesFormat,    &rasaEventsFormat,   &dialogflowLogFormat, &transcriptFormat, &mturkFormat,     &xlsxFormat,
    &dialogflowCxFormat, &dialogflowEsFormat, &luisFormat,          &cluFormat,        &rasaFormat,      &alexaFormat,
    &snipsFormat,        &labelStudioFormat,  &prodigyFormat,       &doccanoFormat,    &spacyFormat,     &massiveFormat,
    &conllFormat,        &seqFolderFormat,    &csvFormat,           &tsvFormat,        &plainLinesFormat};

// What an export's name implies. Other formats share their extensions, and have to be named.
constexpr auto impliedByName = std::to_array<std::pair<std::string_view, const Format*>>({{"jsonl", &jsonLinesFormat},
                                                                                          {"ndjson", &jsonLinesFormat},
                                                                                          {"json", &jsonLinesFormat},
                                                                                          {"csv", &csvFormat},
                                                                                          {"tsv", &tsvFormat},
                                                                                          {"tab", &tsvFormat},
                                                                                          {"xlsx", &xlsxFormat},
                                                                                          {"yml", &rasaFormat},
                                                                                          {"yaml", &rasaFormat},
                                                                                          {"conll", &conllFormat}});

constexpr Loss otherFile{
    "other_files",
    QT_TRANSLATE_N_NOOP("Tr",
                        "%Ln file(s) beside the others are in no format that Gleaner reads, and were passed over.")};

QString namesOf(bool onlyWritable) {
    QStringList names;
    for (const Format* format : table) {
        if (!onlyWritable || format->write != nullptr) {
            names << qt(format->name);
        }
    }
    names.sort();
    return names.join(QStringLiteral(", "));
}

const Format* bestFit(Input& input) {
    const Format* best = nullptr;
    Fit bestSoFar = Fit::no;
    for (const Format* format : table) {
        const Fit fit = format->fit != nullptr && bestSoFar != Fit::certain ? format->fit(input) : Fit::no;
        if (fit > bestSoFar) {
            best = format;
            bestSoFar = fit;
        }
    }
    return best;
}

/// Such a file says what the data is, or sets up a tool, and would otherwise be read as utterances or bad rows.
bool isAboutTheData(Input& input, const Format* format) {
    if (format == &jsonLinesFormat && input.extension() == u"json") {
        return std::ranges::none_of(input.firstRecords(), [](TreeValue record) {
            return record["text"].isString() || hasRowsUnderKeys(record);
        });
    }
    static const QStringList titles{QStringLiteral("readme"),    QStringLiteral("license"),
                                    QStringLiteral("licence"),   QStringLiteral("notice"),
                                    QStringLiteral("changelog"), QStringLiteral("requirements")};
    return titles.contains(QFileInfo(input.name()).baseName().toLower());
}

void read(Input& input, const Format& format, Findings& findings, const RowSink::Consumer& consumer,
          Progress& progress) {
    if (std::ranges::count(findings.formats, &format) == 0) {
        findings.formats.push_back(&format);
    }
    progress.begin(Tr::tr("Reading %1").arg(QFileInfo(input.name()).fileName()));
    RowSink sink({.format = &format, .file = input.name()}, input.isBundle() ? nullptr : &input.lines(), findings,
                 consumer, progress);
    format.read(input, sink);
}

void readEach(const Input& whole, Findings& findings, const RowSink::Consumer& consumer, Progress& progress) {
    const Bundle& bundle = whole.bundle();
    bool hasRows = false;
    for (const QString& name : bundle.names()) {
        const QString path = bundle.describe(name);
        const bool isArchive = bundle.kind() == Bundle::Kind::folder && Bundle::kindOf(path) == Bundle::Kind::zip;
        Input part = isArchive ? Input(path, whole.options()) : Input(whole, name);
        const Format* format = bestFit(part);
        format = isAboutTheData(part, format) ? nullptr : format;
        if (format != nullptr && !whole.options().format.empty()) {
            format = &formatNamed(whole.options().format);
        }
        format != nullptr ? read(part, *format, findings, consumer, progress)
                          : findings.losses.note(otherFile, 1, path);
        hasRows = hasRows || format != nullptr;
    }
    if (!hasRows) {
        fail(Tr::tr("%1 holds no file that Gleaner reads. The formats are %2.").arg(whole.name(), namesOf(false)));
    }
}

} // namespace

bool Format::hasExtension(const QString& extension) const {
    return qt(extensions).split(u' ').contains(extension);
}

std::span<const Format* const> formats() {
    return table;
}

const Format& formatNamed(std::string_view name) {
    const auto* found = std::ranges::find(table, name, &Format::name);
    if (found == table.end()) {
        fail(Tr::tr("There is no format “%1”. The formats are %2.").arg(qt(name), namesOf(false)));
    }
    return **found;
}

const Format* formatOf(Input& input) {
    if (!input.options().format.empty()) {
        const Format& named = formatNamed(input.options().format);
        return !input.isBundle() || named.hasExtension(QStringLiteral("/")) ||
                       (named.fit != nullptr && named.fit(input) != Fit::no)
                   ? &named
                   : nullptr;
    }
    const Format* best = bestFit(input);
    if (best == nullptr && !input.isBundle()) {
        fail(Tr::tr("Cannot tell the format of %1. Gleaner reads these: %2.").arg(input.name(), namesOf(false)));
    }
    return best;
}

const Format& formatToWrite(const QString& path, std::string_view name) {
    const QString extension = path == u"-" ? QStringLiteral("jsonl") : extensionOf(path);
    const auto* implied =
        std::ranges::find_if(impliedByName, [&](const auto& one) { return qt(one.first) == extension; });
    const Format* chosen = implied != impliedByName.end() ? implied->second : nullptr;
    chosen = name.empty() ? chosen : &formatNamed(name);
    if (chosen == nullptr || chosen->write == nullptr) {
        fail(Tr::tr("Cannot write %1 in that format, or tell one from its name. Gleaner writes these: %2.")
                 .arg(path, namesOf(true)));
    }
    return *chosen;
}

void readRows(const QString& path, const ReadOptions& options, Findings& findings, const RowSink::Consumer& consumer,
              Progress& progress) {
    Input input(path, options);
    const Format* format = formatOf(input);
    format != nullptr ? read(input, *format, findings, consumer, progress)
                      : readEach(input, findings, consumer, progress);
}

void readAllRows(const QString& path, std::string_view format, const std::function<void(Row&)>& consume,
                 Progress& progress) {
    Findings findings;
    const BadRows& badRows = findings.badRows;
    const auto take = [&](Record& record, const Whence&) {
        if (record.isGuess) {
            record.meaning = {};
        }
        if (badRows.count == 0 && !record.isFurtherAnswer) {
            consume(record);
        }
    };
    readRows(path, {.format = std::string(format)}, findings, take, progress);
    if (badRows.count > 0) {
        fail({.message = Tr::tr("%Ln row(s) cannot be read.", nullptr, static_cast<int>(badRows.count)),
              .badRows = badRows});
    }
}

Losses writeRows(const QString& path, std::string_view format, const RowSource& rows) {
    Losses losses;
    formatToWrite(path, format).write({.rows = rows}, path, losses);
    return losses;
}

} // namespace gleaner

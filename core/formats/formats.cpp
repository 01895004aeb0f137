#include "core/formats/formats.h"

#include "core/formats/json_lines.h"
#include "core/formats/plain_lines.h"
#include "core/formats/row_check.h"
#include "core/formats/table_header.h"
#include "core/formats/tables.h"
#include "core/task/tr.h"

#include <QFileInfo>

#include <algorithm>
#include <array>

namespace gleaner {
namespace {

constexpr std::array<Format, 4> table{{
    {"jsonl", "jsonl ndjson json", readJsonLines, writeJsonLines},
    {"csv", "csv", readTable, writeCsv},
    {"tsv", "tsv tab", readTable, writeTsv},
    {"lines", "txt text log", readPlainLines, nullptr},
}};

QString extensionOf(QString path) {
    if (path.endsWith(u".gz", Qt::CaseInsensitive)) {
        path.chop(3);
    }
    return QFileInfo(path).suffix().toLower();
}

QString namesOf(bool onlyWritable) {
    QStringList names;
    for (const Format& format : table) {
        if (!onlyWritable || format.write != nullptr) {
            names << qt(format.name);
        }
    }
    return names.join(QStringLiteral(", "));
}

const Format& named(std::string_view name) {
    const auto* found = std::ranges::find(table, name, &Format::name);
    if (found == table.end()) {
        fail(Tr::tr("There is no format “%1”. The formats are %2.").arg(qt(name), namesOf(false)));
    }
    return *found;
}

const Format* impliedByName(const QString& path) {
    if (path == u"-") {
        return &named("jsonl");
    }
    const auto* found = std::ranges::find_if(
        table, [&](const Format& format) { return qt(format.extensions).split(u' ').contains(extensionOf(path)); });
    return found == table.end() ? nullptr : found;
}

const Format& formatToRead(const QString& path, LineReader& lines) {
    const Format* implied = impliedByName(path);
    if (implied != nullptr && implied->name != "lines") {
        return *implied;
    }
    // A name like "export.txt" or "log.3" says little, and rows or a table must not be taken for plain utterances.
    if (startsWithJsonRow(lines)) {
        return named("jsonl");
    }
    if (const auto header = findTableHeader(lines); header && header->isUnmistakable()) {
        return named("csv");
    }
    const QString extension = extensionOf(path);
    if (implied == nullptr && std::ranges::any_of(extension, [](QChar letter) { return letter.isLetter(); })) {
        fail(Tr::tr("Cannot tell the format of %1. Gleaner reads these: %2.").arg(path, namesOf(false)));
    }
    return named("lines");
}

} // namespace

RowSink::RowSink(const LineReader& lines, BadRows& badRows, const Consumer& consumer, Progress& progress)
    : m_lines(lines), m_badRows(badRows), m_consumer(consumer), m_progress(progress) {}

void RowSink::accept(Row& row) {
    if (const QString fault = tidyAndCheck(row.text, row.meaning); !fault.isEmpty()) {
        reject(fault);
        return;
    }
    m_consumer(row, m_lines);
    count();
}

void RowSink::reject(const QString& cause) {
    m_badRows.add({.file = m_lines.name(), .line = m_lines.number(), .cause = cause});
    count();
}

void RowSink::count() {
    if (++m_seen % 4096 == 0) {
        m_progress.advance(m_lines.fraction());
    }
}

std::span<const Format> formats() {
    return table;
}

void readRows(const QString& path, std::string_view format, BadRows& badRows, const RowSink::Consumer& consumer,
              Progress& progress) {
    LineReader lines(path);
    progress.begin(Tr::tr("Reading %1").arg(QFileInfo(lines.name()).fileName()));
    RowSink sink(lines, badRows, consumer, progress);
    (format.empty() ? formatToRead(path, lines) : named(format)).read(lines, sink);
}

void readAllRows(const QString& path, std::string_view format, const std::function<void(Row&)>& consume,
                 Progress& progress) {
    BadRows badRows;
    readRows(
        path, format, badRows, [&](Row& row, const LineReader&) { badRows.count == 0 ? consume(row) : void(); },
        progress);
    if (badRows.count > 0) {
        fail({.message = Tr::tr("%Ln row(s) cannot be read.", nullptr, static_cast<int>(badRows.count)),
              .badRows = badRows});
    }
}

void writeRows(const QString& path, std::string_view format, const RowSource& rows) {
    const Format* chosen = format.empty() ? impliedByName(path) : &named(format);
    if (chosen == nullptr || chosen->write == nullptr) {
        fail(Tr::tr("Cannot write %1 in that format, or tell one from its name. Gleaner writes these: %2.")
                 .arg(path, namesOf(true)));
    }
    OutputFile file(path);
    chosen->write(rows, file);
    file.commit();
}

} // namespace gleaner

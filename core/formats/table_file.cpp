#include "core/formats/table_file.h"

#include "core/formats/row_sink.h"
#include "core/formats/xlsx_sheet.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

constexpr Loss otherSheet{
    "other_sheets",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln other sheet(s) of the workbook were not read. Name one with --sheet.")};

} // namespace

bool isWorkbook(const Input& input) {
    return input.isBundle() && Workbook::isIn(input.bundle());
}

QString faultOfSpreadsheet(Input& input) {
    const auto saveAgain = [&](const QString& what) {
        return Tr::tr("%1 is %2, which Gleaner does not read. Save it as .xlsx or CSV.").arg(input.name(), what);
    };
    const QString extension = input.extension();
    if (input.isBundle()) {
        if (extension == u"ods" && input.bundle().has(QStringLiteral("content.xml"))) {
            return saveAgain(Tr::tr("an OpenDocument spreadsheet"));
        }
        return input.bundle().has(QStringLiteral("xl/workbook.bin")) ? saveAgain(Tr::tr("a binary workbook"))
                                                                     : QString();
    }
    if (!extension.startsWith(u"xls") && input.bundle().path() != u"-") {
        return {};
    }
    const std::string_view start = input.lines().ahead(8);
    if (start.empty() && !extension.isEmpty()) {
        return Tr::tr("%1 is empty.").arg(input.name());
    }
    if (start.starts_with("\xD0\xCF\x11\xE0")) {
        return saveAgain(Tr::tr("an Excel 97–2003 workbook or one with a password"));
    }
    return start.starts_with("PK\3\4")
               ? Tr::tr("Cannot read %1: %2")
                     .arg(input.name(), Tr::tr("a workbook or an archive must be a file of its own, and not packed"))
               : QString();
}

TableFile::TableFile(Input& input, const std::function<bool(TableText)>& isUsable, Purpose purpose) {
    if (!isWorkbook(input)) {
        if (const QString fault = faultOfSpreadsheet(input); !fault.isEmpty()) {
            fail(fault);
        }
        m_lines = &input.lines();
        return;
    }
    m_workbook = std::make_unique<Workbook>(input.bundle());
    const std::string& named = input.options().sheet;
    const std::size_t index = named.empty() ? chooseSheet(isUsable) : sheetNamed(qt(named));
    m_lines = &m_sheet.emplace(linesOf(*m_workbook, m_workbook->sheets()[index], purpose == Purpose::rows));
}

TableFile::~TableFile() = default;

std::vector<std::string> TableFile::sheets() const {
    std::vector<std::string> names;
    if (m_workbook) {
        std::ranges::transform(m_workbook->sheets(), std::back_inserter(names),
                               [](const Workbook::Sheet& sheet) { return sheet.name.toStdString(); });
    }
    return names;
}

void TableFile::enter(RowSink& sink) const {
    sink.enter(m_lines->name());
    if (m_otherSheets > 0) {
        sink.note(otherSheet, 1, m_otherSheets);
    }
}

void TableFile::showProgress(RowSink& sink) const {
    if (m_workbook && m_lines->number() % 4096 == 0) {
        sink.enter(m_lines->name(), m_lines->fraction());
    }
}

std::size_t TableFile::chooseSheet(const std::function<bool(TableText)>& isUsable) {
    enum Rank : std::uint8_t { empty, hidden, filled, usable };
    std::size_t chosen = 0;
    Rank best = empty;
    for (std::size_t index = 0; const Workbook::Sheet& sheet : m_workbook->sheets()) {
        if (LineReader lines = linesOf(*m_workbook, sheet, false); lines.peek()) {
            m_otherSheets += best == empty ? 0 : 1;
            const Rank ifVisible = best != usable && isUsable({lines, true}) ? usable : filled;
            if (const Rank rank = sheet.isVisible ? ifVisible : hidden; rank > best) {
                best = rank;
                chosen = index;
            }
        }
        ++index;
    }
    return chosen;
}

std::size_t TableFile::sheetNamed(const QString& name) const {
    QStringList names;
    for (const Workbook::Sheet& sheet : m_workbook->sheets()) {
        if (sheet.name.trimmed().compare(name.trimmed(), Qt::CaseInsensitive) == 0) {
            return static_cast<std::size_t>(names.size());
        }
        names << sheet.name;
    }
    if (const int number = name.toInt(); number >= 1 && number <= names.size()) {
        return static_cast<std::size_t>(number - 1);
    }
    fail(Tr::tr("%1 has no sheet “%2”. Its sheets are %3.").arg(m_workbook->bundle().path(), name, names.join(u", ")));
}

} // namespace gleaner

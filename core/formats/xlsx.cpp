#include "core/formats/known_formats.h"
#include "core/formats/output_file.h"
#include "core/formats/table_export.h"
#include "core/formats/table_file.h"
#include "core/formats/tables.h"
#include "core/formats/xlsx_sheet.h"
#include "core/task/tr.h"

#include <QLocale>
#include <QTemporaryDir>

#include <xlsxwriter.h>

namespace gleaner {
namespace {

/// Any other number would come back in another spelling.
std::optional<double> exactNumberIn(const TableCell& cell) {
    constexpr std::size_t mostDigits = 15;
    const bool isPlain =
        cell.isNumber && cell.text.size() <= mostDigits && cell.text.find_first_of("eE") == std::string::npos;
    const std::optional<double> number = isPlain ? numberIn(cell.text) : std::nullopt;
    return number && QString::number(*number, 'f', QLocale::FloatingPointShortest) == qt(cell.text) ? number
                                                                                                    : std::nullopt;
}

/// A workbook of one sheet. The library can only write to a file of its own, which is then copied.
class SheetWriter {
public:
    explicit SheetWriter(QString path) : m_path(std::move(path)), m_output(m_path) {
        QByteArray folder = QFile::encodeName(m_scratch.path());
        lxw_workbook_options options{};
        options.constant_memory = LXW_TRUE;
        options.tmpdir = folder.data();
        m_workbook.reset(m_scratch.isValid() ? workbook_new_opt(QFile::encodeName(draft()).constData(), &options)
                                             : nullptr);
        m_sheet = m_workbook ? workbook_add_worksheet(m_workbook.get(), "Utterances") : nullptr;
        if (m_sheet == nullptr) {
            refuseScratch();
        }
        // As text, a cell is no formula even after somebody has edited it.
        m_text = workbook_add_format(m_workbook.get());
        format_set_num_format(m_text, "@");
        m_heading = workbook_add_format(m_workbook.get());
        format_set_num_format(m_heading, "@");
        format_set_bold(m_heading);
        worksheet_set_column(m_sheet, 0, 0, 60, m_text);
        worksheet_set_column(m_sheet, 1, 3, 24, m_text);
        worksheet_freeze_panes(m_sheet, 1, 0);
    }

    void add(std::span<const TableCell> cells) {
        for (lxw_col_t column = 0; const TableCell& cell : cells) {
            const lxw_error error = put(cell, column++);
            if (error == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED) {
                fail(Tr::tr("Row %L1 has a cell of more than the 32,767 characters that Excel allows. Export CSV or "
                            "JSON Lines instead.")
                         .arg(m_row));
            }
            if (error != LXW_NO_ERROR) {
                refuseToWrite(m_path, QString::fromUtf8(lxw_strerror(error)));
            }
        }
        ++m_row;
    }

    void commit() {
        // The library does not notice when the disk fills under its own temporary files.
        std::FILE* rows = m_sheet->optimize_tmpfile;
        if (std::fflush(rows) != 0 || std::ferror(rows) != 0 || workbook_close(m_workbook.release()) != LXW_NO_ERROR ||
            !isDraftWhole()) {
            refuseScratch();
        }
        forEachChunk(LineReader::bytesOf(draft()), [&](std::string_view chunk) { m_output.write(chunk); });
        m_output.commit();
    }

private:
    static void forEachChunk(const LineReader::Bytes& bytes, const std::function<void(std::string_view)>& take) {
        std::string chunk(1U << 16U, '\0');
        while (const std::size_t size = bytes(chunk).bytes) {
            take({chunk.data(), size});
        }
    }

    lxw_error put(const TableCell& cell, lxw_col_t column) {
        if (const std::optional<double> number = exactNumberIn(cell)) {
            return worksheet_write_number(m_sheet, m_row, column, *number, nullptr);
        }
        return cell.text.empty() ? LXW_NO_ERROR
                                 : worksheet_write_string(m_sheet, m_row, column, withExcelEscapes(cell.text).c_str(),
                                                          m_row == 0 ? m_heading : m_text);
    }

    [[nodiscard]] bool isDraftWhole() const {
        constexpr std::string_view end = "</worksheet>";
        const Bundle bundle(draft());
        std::string tail;
        forEachChunk(bundle.bytes(Workbook(bundle).sheets().front().part), [&](std::string_view chunk) {
            tail = tail.substr(tail.size() - std::min(tail.size(), end.size())).append(chunk);
        });
        return tail.find(end) != std::string::npos;
    }

    [[nodiscard]] QString draft() const { return m_scratch.filePath(QStringLiteral("draft.xlsx")); }

    [[noreturn]] void refuseScratch() const {
        refuseToWrite(m_path, Tr::tr("the temporary folder is full or cannot be written"));
    }

    QString m_path;
    OutputFile m_output;
    QTemporaryDir m_scratch;
    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> m_workbook{nullptr, workbook_close};
    lxw_worksheet* m_sheet = nullptr;
    lxw_format* m_text = nullptr;
    lxw_format* m_heading = nullptr;
    lxw_row_t m_row = 0;
};

void write(const Outgoing& outgoing, const QString& path, Losses& /*losses*/) {
    if (path.endsWith(u".gz", Qt::CaseInsensitive)) {
        refuseToWrite(path, Tr::tr("a workbook is packed already, so leave out “.gz”"));
    }
    const TableExport table(outgoing.rows);
    if (table.rows() >= rowsInSheet) {
        fail(Tr::tr("A sheet holds %L1 rows below its header, and there are %L2. Export CSV or JSON Lines instead.")
                 .arg(rowsInSheet - 1)
                 .arg(table.rows()));
    }
    SheetWriter writer(path);
    table.visit(std::bind_front(&SheetWriter::add, &writer));
    writer.commit();
}

/// Not certain, since a sheet may hold a transcript or a platform's results. Inside a folder or an archive, a
/// spreadsheet that cannot be read is just another file.
Fit fit(Input& input) {
    const bool isAlone = input.isBundle() || input.bundle().kind() == Bundle::Kind::file;
    return isWorkbook(input) || (isAlone && !faultOfSpreadsheet(input).isEmpty()) ? Fit::likely : Fit::no;
}

} // namespace

const Format xlsxFormat{.name = "xlsx",
                        .title = QT_TRANSLATE_NOOP("Tr", "Excel workbook"),
                        .extensions = "xlsx xlsm",
                        .fit = fit,
                        .read = readTable,
                        .write = write};

} // namespace gleaner

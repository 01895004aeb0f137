#include "core/formats/record_parser.h"

#include "core/formats/input_limits.h"
#include "core/task/tr.h"

#include <csv.h>

#include <algorithm>

namespace gleaner {

RecordParser::RecordParser(char separator) : m_parser(std::make_unique<csv_parser>()) {
    csv_init(m_parser.get(), 0);
    csv_set_delim(m_parser.get(), static_cast<unsigned char>(separator));
    csv_set_blk_size(m_parser.get(), 1U << 16U);
}

RecordParser::~RecordParser() {
    csv_free(m_parser.get());
}

RecordParser::Record* RecordParser::parse(LineReader& lines, std::size_t ahead) {
    if (!lines.peek(ahead)) {
        return nullptr;
    }
    // Only a well-formed record may take in more lines, or one stray quote would swallow the rows below it. People
    // also type 12" pizza, and "hello" she said, without quoting the cell.
    const auto hasPairedQuotes = [&] {
        return std::ranges::count(lines.peek(ahead).value_or(LineReader::Line{}).text, '"') % 2 == 0;
    };
    if (!tryToParse(lines, ahead, Quotes::strict) && !tryToParse(lines, ahead, Quotes::lenient) &&
        !(hasPairedQuotes() && tryToParse(lines, ahead, Quotes::ignored))) {
        m_record = {.cells = {}, .lines = 1, .fault = Tr::tr("a quoted cell is not closed properly")};
    }
    return &m_record;
}

bool RecordParser::tryToParse(LineReader& lines, std::size_t ahead, Quotes quotes) {
    csv_set_opts(m_parser.get(), CSV_REPALL_NL);
    csv_fini(m_parser.get(), nullptr, nullptr, nullptr);
    csv_set_opts(m_parser.get(), CSV_REPALL_NL | (quotes == Quotes::strict ? CSV_STRICT : 0));
    csv_set_quote(m_parser.get(), quotes == Quotes::ignored ? 0 : CSV_QUOTE);
    m_record.cells.clear();
    m_record.fault.clear();
    m_record.lines = 0;
    m_complete = false;

    const std::size_t mostLines = quotes == Quotes::strict ? limits::linesInCell : 1;
    for (std::size_t bytes = 0; !m_complete; ++m_record.lines) {
        const auto line = lines.peek(ahead + m_record.lines);
        if (!line || m_record.lines == mostLines || bytes > limits::lineBytes || !feed(line->text)) {
            return false;
        }
        feed(line->ending.empty() ? "\n" : line->ending);
        bytes += line->text.size();
        if (m_record.fault.isEmpty()) {
            m_record.fault = faultInBytes(line->text);
        }
    }
    if (m_record.cells.size() > limits::columns) {
        m_record.fault = Tr::tr("the row has more than %L1 cells").arg(limits::columns);
    }
    return true;
}

bool RecordParser::feed(std::string_view bytes) {
    const auto onCell = [](void* cell, std::size_t size, void* self) {
        auto& cells = static_cast<RecordParser*>(self)->m_record.cells;
        if (cells.size() <= limits::columns) {
            cells.emplace_back(std::string_view(static_cast<const char*>(cell), size));
        }
    };
    const auto onRecord = [](int, void* self) { static_cast<RecordParser*>(self)->m_complete = true; };
    return bytes.empty() ||
           csv_parse(m_parser.get(), bytes.data(), bytes.size(), onCell, onRecord, this) == bytes.size();
}

} // namespace gleaner

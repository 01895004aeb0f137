#include "core/formats/json_lines.h"
#include "core/formats/json_writer.h"
#include "core/formats/known_formats.h"
#include "core/formats/logs/transcript_layout.h"
#include "core/formats/logs/turn_stream.h"
#include "core/formats/table_cells.h"
#include "core/formats/table_file.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <set>

namespace gleaner {
namespace {

using Column = TranscriptLayout::Column;
using Side = TranscriptLayout::Side;
using Cells = std::vector<std::string>;

constexpr Loss unknownSpeaker{
    "unknown_speakers",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln row(s) name a speaker who is not known as a user, and count as the bot's.")};
constexpr Loss unreadTime{
    "unread_times",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln turn(s) have a time that is no date. It was kept as it is written.")};
constexpr Loss unreadConfidence{
    "unread_confidences",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln confidence(s) are not from 0 to 1. They were kept as they are written.")};

std::string_view cellIn(const Cells& cells, Column column) {
    return column && *column < cells.size() ? std::string_view(cells[*column]) : std::string_view();
}

class TranscriptReader {
public:
    TranscriptReader(const TranscriptLayout& layout, RowSink& sink) : m_layout(layout), m_sink(sink), m_turns(sink) {
        std::set<std::string> taken;
        for (std::size_t column = 0; column < layout.header.mostCells; ++column) {
            std::string key = asMetadataKey(std::string(trimmed(cellIn(layout.header.names, column))));
            m_keys.push_back(unusedKey(std::move(key), column, taken));
        }
        for (const Fact fact : {Fact::time, Fact::date}) {
            settleOrder(dayOrderIn(cellIn(layout.header.names, layout[fact])));
        }
    }

    /// Rows wait from a date like 03/04/2026 on, until a later one shows how it is meant.
    void take(Cells& cells, std::int64_t line) {
        constexpr std::size_t mostWaiting = 1'000'000;
        std::ranges::transform(cells, cells.begin(), [](std::string& cell) { return unguarded(std::move(cell)); });
        const WrittenTime time = timeIn(fact(cells, Fact::date), fact(cells, Fact::time));
        settleOrder(time.order());
        if (time.order() != DayOrder::unknown && time.order() != m_order) {
            m_sink.refuse(Tr::tr("the day and the month of “%1” are the other way round than in the rest of the table")
                              .arg(qt(dateIn(cells))),
                          line);
        }
        m_waiting.push_back({.cells = std::move(cells), .time = time, .line = line});
        if (m_order != DayOrder::unknown || !m_waiting.front().time.isAmbiguous()) {
            for (; !m_waiting.empty(); m_waiting.pop_front()) {
                pass(m_waiting.front());
            }
        } else if (m_waiting.size() > mostWaiting) {
            finish();
        }
    }

    void finish() {
        if (!m_waiting.empty()) {
            m_sink.refuse(describeAmbiguous(dateIn(m_waiting.front().cells)), m_waiting.front().line);
        }
        m_turns.finish();
    }

private:
    struct TableRow {
        Cells cells;
        WrittenTime time;
        std::int64_t line;
    };

    [[nodiscard]] std::string_view fact(const Cells& cells, Fact which) const {
        return trimmed(cellIn(cells, m_layout[which]));
    }

    [[nodiscard]] std::string_view dateIn(const Cells& cells) const {
        return fact(cells, timeIn(fact(cells, Fact::time)) ? Fact::time : Fact::date);
    }

    void settleOrder(DayOrder order) { m_order = m_order == DayOrder::unknown ? order : m_order; }

    void pass(TableRow& row) {
        Occasion occasion{.conversation = std::string(fact(row.cells, Fact::conversation)),
                          .time = row.time.in(m_order),
                          .line = row.line};
        const Side side = m_layout.sideOf(row.cells);
        if (side == Side::user) {
            m_turns.addTurn(turnIn(row.cells, std::move(occasion)));
            return;
        }
        m_sink.note(unknownSpeaker, row.line, side == Side::unknown ? 1 : 0);
        m_turns.addBotMessage(occasion, cellIn(row.cells, m_layout.columns.text));
        if (isYes(fact(row.cells, Fact::fallback)) || isFallbackName(cellIn(row.cells, m_layout.columns.intent))) {
            m_turns.addFallback(occasion);
        }
    }

    /// Empties each cell that it has understood. The others are metadata.
    Turn turnIn(Cells& cells, Occasion occasion) {
        Turn turn{.occasion = std::move(occasion),
                  .position = m_layout.reply ? wholeNumberIn(fact(cells, Fact::position)) : std::nullopt,
                  .isPayload = m_layout.isPayload(cells)};
        const auto takeCell = [&](Column column) {
            return column && *column < cells.size() ? std::exchange(cells[*column], {}) : std::string();
        };
        const auto takeFact = [&](Fact which) { return std::string(trimmed(takeCell(m_layout[which]))); };
        Record& record = turn.record;
        record.text = takeCell(m_layout.columns.text);
        record.meaning.domain = takeCell(m_layout.columns.domain);
        record.isGuess = !m_layout.columns.intent && m_layout[Fact::guess];
        record.meaning.intent = takeCell(record.isGuess ? m_layout[Fact::guess] : m_layout.columns.intent);
        if (const std::string_view slots = cellIn(cells, m_layout.columns.slots); !isBlank(slots)) {
            if (auto spans = parseSpans(slots)) {
                record.meaning.slots = std::move(*spans);
                takeCell(m_layout.columns.slots);
            }
        }
        turn.reply = takeCell(m_layout.reply);
        turn.channel = takeFact(Fact::channel);
        turn.messageId = takeFact(Fact::messageId);
        turn.botSaid = takeFact(Fact::botSaid);
        turn.isFallback = isYes(takeFact(Fact::fallback));
        takeFact(Fact::conversation);
        if (!m_layout.namesUsers) {
            takeFact(Fact::speaker);
        }
        if (turn.occasion.time) {
            takeFact(Fact::time);
            takeFact(Fact::date);
        } else if (!fact(cells, Fact::time).empty() || !fact(cells, Fact::date).empty()) {
            m_sink.note(unreadTime, turn.occasion.line);
        }
        if (const std::string written(fact(cells, Fact::confidence)); !written.empty()) {
            turn.confidence =
                confidenceIn(m_layout.hasPercentages && !written.ends_with('%') ? written + '%' : written);
            turn.confidence ? void(takeFact(Fact::confidence)) : m_sink.note(unreadConfidence, turn.occasion.line);
        }
        record.metadata = metadataIn(cells);
        return turn;
    }

    [[nodiscard]] std::string metadataIn(const Cells& cells) const {
        JsonObject metadata;
        for (std::size_t column = 0; column < std::min(cells.size(), m_keys.size()); ++column) {
            if (!cells[column].empty()) {
                metadata.text(m_keys[column], cells[column]);
            }
        }
        return metadata.jsonOrEmpty();
    }

    const TranscriptLayout& m_layout;
    RowSink& m_sink;
    TurnStream m_turns;
    std::vector<std::string> m_keys; ///< In the metadata, by column.
    DayOrder m_order = DayOrder::unknown;
    std::deque<TableRow> m_waiting;
};

Fit fit(Input& input) {
    if (input.isBundle() ? !isWorkbook(input) : input.firstRecords().size() > 0) {
        return Fit::no;
    }
    const auto isIt = isTranscript(input.options());
    // What is wrong with the file is said when it is read as a table.
    const auto isEvident = guarded([&] { return isIt(TableFile(input, isIt, TableFile::Purpose::header).text()); });
    return isEvident.value_or(false) ? Fit::likely : Fit::no;
}

void read(Input& input, RowSink& sink) {
    const TableFile file(input, isTranscript(input.options()));
    LineReader& lines = file.lines();
    file.enter(sink);
    if (!lines.peek()) {
        return;
    }
    const std::optional<TranscriptLayout> layout = TranscriptLayout::of(file.text(), input.options());
    if (!layout) {
        refuseWithoutHeader(lines, Tr::tr("found no header with a column of messages; name that column “text”"));
    }
    if (const QString fault = layout->fault(); !fault.isEmpty()) {
        lines.refuse(fault, layout->header.isMissing ? 0 : layout->header.end - 1);
    }
    TranscriptReader reader(*layout, sink);
    const auto take = [&](Cells& cells) {
        file.showProgress(sink);
        reader.take(cells, lines.number());
    };
    readCells(
        lines, layout->header, take, [&](const QString& cause) { sink.reject(cause, lines.number()); },
        [&](Cells&) { sink.note(loss::otherEntry, lines.number()); });
    reader.finish();
}

} // namespace

const Format transcriptFormat{.name = "transcript",
                              .title = QT_TRANSLATE_NOOP("Tr", "Chat transcript"),
                              .extensions = "csv tsv xlsx",
                              .kind = Format::Kind::log,
                              .fit = fit,
                              .read = read};

} // namespace gleaner

#include "core/formats/prediction_rows.h"

#include "core/formats/json_lines.h"
#include "core/formats/json_tree.h"
#include "core/formats/prediction_columns.h"
#include "core/formats/rasa_results.h"
#include "core/task/tr.h"

#include <algorithm>

namespace gleaner {
namespace {

using Column = PredictionColumns::Column;

/// Also if it is null.
bool isThere(TreeValue member) {
    return member.line() > 0;
}

/// Finds the parts of a prediction among the keys of each object.
class RowReader {
public:
    RowReader(const LineReader& lines, PredictionSink& sink) : m_lines(lines), m_sink(sink) {}

    /// Returns what is wrong with the row, or an empty string.
    QString read(TreeValue record) {
        m_fault.clear();
        m_slots.clear();
        sortIntoColumns(record);
        if (!isThere(at(m_columns.guess.intent)) && !isThere(at(m_columns.confidence))) {
            return Tr::tr("the row has neither “predicted” nor “confidence”");
        }
        PredictionCells cells{.text = scalar(at(m_columns.text)), .confidence = scalar(at(m_columns.confidence))};
        if (std::string_view unused; isThere(at(m_columns.truth.intent))) {
            cells.truth = side(m_columns.truth, unused);
        }
        cells.guess = side(m_columns.guess, cells.confidence);
        return m_fault.isEmpty() ? m_sink.accept(cells) : m_fault;
    }

    [[nodiscard]] PredictionTraits traits() const { return m_traits; }

private:
    /// The columns are all keys so far. So "intent" stays the truth in a row that leaves out an empty "predicted".
    void sortIntoColumns(TreeValue record) {
        std::vector<std::string>& names = m_header.names;
        const std::size_t known = names.size();
        m_cells.assign(known, {});
        for (const TreeValue member : record) {
            const std::string key = plainKey(member.key());
            const auto column = static_cast<std::size_t>(std::ranges::find(names, key) - names.begin());
            if (column < names.size()) {
                if (isThere(std::exchange(m_cells[column], member))) {
                    m_fault = Tr::tr("the key “%1” occurs twice").arg(qt(key));
                }
            } else if (isPredictionColumn(key)) {
                names.push_back(key);
                m_cells.push_back(member);
                m_traits.isRasaTest |= key == "intent_prediction" && member.isObject();
            }
        }
        if (names.size() > known) {
            m_columns = mapPredictionColumns(m_header, m_lines);
        }
    }

    [[nodiscard]] TreeValue at(Column column) const { return column ? m_cells[*column] : TreeValue(); }

    std::string_view scalar(TreeValue member) {
        if (member.isList() || member.isObject()) {
            m_fault = Tr::tr("“%1” must be a string or a number").arg(qt(member.key()));
        }
        return member.text();
    }

    std::string_view spans(TreeValue member) {
        if (!member) {
            return {};
        }
        const bool areEntities = plainKey(member.key()).find("entities") != std::string::npos;
        return m_slots.emplace_back(areEntities ? slotsOfEntities(member, m_traits.overlappingEntities)
                                                : member.json());
    }

    PredictionCells::Side side(const PredictionColumns::Side& columns, std::string_view& confidence) {
        TreeValue intent = at(columns.intent);
        TreeValue domain = at(columns.domain);
        TreeValue slots = at(columns.slots);
        if (intent.isObject()) {
            const TreeValue whole = std::exchange(intent, {});
            bool isKnown = whole.size() == 0;
            for (const TreeValue part : whole) {
                const std::string key = plainKey(part.key());
                if (key == "intent" || (!isThere(intent) && (key == "name" || key == "label"))) {
                    intent = part;
                } else if (key == "domain") {
                    domain = part;
                } else if (key == "slots" || key == "entities") {
                    slots = part;
                } else if (key == "confidence" || key == "score") {
                    confidence = scalar(part);
                } else {
                    continue;
                }
                isKnown = true;
            }
            if (!isKnown) {
                m_fault = Tr::tr("“%1” has neither “intent” nor “name”").arg(qt(whole.key()));
            }
        }
        return {.intent = scalar(intent), .domain = scalar(domain), .slots = spans(slots)};
    }

    const LineReader& m_lines;
    PredictionSink& m_sink;
    TableHeader m_header{.end = 1, .names = {}};
    PredictionColumns m_columns;
    PredictionTraits m_traits;

    // Of the present row.
    std::vector<TreeValue> m_cells;
    std::deque<std::string> m_slots;
    QString m_fault;
};

} // namespace

PredictionTraits readPredictionRows(LineReader& lines, PredictionSink& sink) {
    RowReader reader(lines, sink);
    std::int64_t items = 0;
    std::int64_t lastLine = 0;
    forEachJsonRecord(lines, std::bind_front(&PredictionSink::reject, &sink), [&](TreeValue record) {
        ++items;
        const bool sharesLine = std::exchange(lastLine, record.line()) == record.line();
        if (const QString fault = reader.read(record); !fault.isEmpty()) {
            sink.reject(sharesLine ? Tr::tr("item %1: %2").arg(items).arg(fault) : fault, record.line());
        }
    });
    return reader.traits();
}

} // namespace gleaner

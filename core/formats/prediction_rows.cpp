#include "core/formats/prediction_rows.h"

#include "core/formats/json_lines.h"
#include "core/formats/prediction_columns.h"
#include "core/formats/prediction_objects.h"
#include "core/formats/rasa_results.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <algorithm>

namespace gleaner {
namespace {

using Type = JsonField::Type;
using Column = PredictionColumns::Column;

/// Finds the parts of a prediction among the keys of each object.
class RowReader {
public:
    RowReader(const LineReader& lines, PredictionSink& sink) : m_lines(lines), m_sink(sink) {}

    /// Returns what is wrong with the row, or an empty string.
    QString read(std::string_view json) {
        if (QString fault = faultInBytes(json); !fault.isEmpty()) {
            return fault;
        }
        auto fields = parseJson(trimmed(json), Type::object);
        if (!fields) {
            return fields.error();
        }
        m_fault.clear();
        m_kept.clear();
        m_converted.clear();
        sortIntoColumns(*fields);
        if (at(m_columns.guess.intent) == nullptr && at(m_columns.confidence) == nullptr) {
            return Tr::tr("the row has neither “predicted” nor “confidence”");
        }
        PredictionCells cells{.text = scalar(at(m_columns.text)), .confidence = scalar(at(m_columns.confidence))};
        if (std::string_view unused; at(m_columns.truth.intent) != nullptr) {
            cells.truth = side(m_columns.truth, unused);
        }
        cells.guess = side(m_columns.guess, cells.confidence);
        return m_fault.isEmpty() ? m_sink.accept(cells) : m_fault;
    }

    [[nodiscard]] PredictionTraits traits() const { return m_traits; }

private:
    /// The columns are all keys so far. So "intent" stays the truth in a row that leaves out an empty "predicted".
    void sortIntoColumns(const std::vector<JsonField>& fields) {
        std::vector<std::string>& names = m_header.names;
        const std::size_t known = names.size();
        m_cells.assign(known, nullptr);
        for (const JsonField& field : fields) {
            const std::string key = plainKey(field.name);
            const auto column = static_cast<std::size_t>(std::ranges::find(names, key) - names.begin());
            if (column < names.size()) {
                if (std::exchange(m_cells[column], &field) != nullptr) {
                    m_fault = Tr::tr("the key “%1” occurs twice").arg(qt(key));
                }
            } else if (isPredictionColumn(key)) {
                names.push_back(key);
                m_cells.push_back(&field);
                m_traits.isRasaTest |= key == "intent_prediction" && field.type == Type::object;
            }
        }
        if (names.size() > known) {
            m_columns = mapPredictionColumns(m_header, m_lines);
        }
    }

    [[nodiscard]] const JsonField* at(Column column) const { return column ? m_cells[*column] : nullptr; }

    std::string_view scalar(const JsonField* field) {
        if (field == nullptr || field->type == Type::null) {
            return {};
        }
        if (field->type == Type::array || field->type == Type::object) {
            m_fault = Tr::tr("“%1” must be a string or a number").arg(qt(field->name));
        }
        return field->display();
    }

    std::string_view spans(const JsonField* field) {
        if (field == nullptr || field->type == Type::null) {
            return {};
        }
        if (plainKey(field->name).find("entities") == std::string::npos) {
            return field->json;
        }
        return m_converted.emplace_back(slotsOfEntities(field->json, m_traits.overlappingEntities));
    }

    PredictionCells::Side side(const PredictionColumns::Side& columns, std::string_view& confidence) {
        const JsonField* intent = at(columns.intent);
        const JsonField* domain = at(columns.domain);
        const JsonField* slots = at(columns.slots);
        if (intent != nullptr && intent->type == Type::object) {
            const JsonField& whole = *std::exchange(intent, nullptr);
            const std::vector<JsonField>& parts = m_kept.emplace_back(fieldsOf(whole.json));
            bool isKnown = parts.empty();
            for (const JsonField& part : parts) {
                const std::string key = plainKey(part.name);
                if (key == "intent" || (intent == nullptr && (key == "name" || key == "label"))) {
                    intent = &part;
                } else if (key == "domain") {
                    domain = &part;
                } else if (key == "slots" || key == "entities") {
                    slots = &part;
                } else if (key == "confidence" || key == "score") {
                    confidence = scalar(&part);
                } else {
                    continue;
                }
                isKnown = true;
            }
            if (!isKnown) {
                m_fault = Tr::tr("“%1” has neither “intent” nor “name”").arg(qt(whole.name));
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
    std::vector<const JsonField*> m_cells;
    std::deque<std::vector<JsonField>> m_kept;
    std::deque<std::string> m_converted;
    QString m_fault;
};

} // namespace

PredictionTraits readPredictionRows(LineReader& lines, PredictionSink& sink) {
    RowReader reader(lines, sink);
    forEachJsonObject(lines, [&](std::string_view json, JsonPlace place) {
        if (const QString fault = reader.read(json); !fault.isEmpty()) {
            sink.reject(place.item > 0 ? Tr::tr("item %1: %2").arg(place.item).arg(fault) : fault, place.line);
        }
    });
    return reader.traits();
}

} // namespace gleaner

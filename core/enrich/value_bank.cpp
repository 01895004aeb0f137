#include "core/enrich/value_bank.h"

#include "core/task/tr.h"

#include <cmath>

namespace gleaner {
namespace {

bool hasCapitals(const Wording& row) {
    return std::ranges::any_of(row.pieces(), [](const Piece& piece) { return !piece.text.isLower(); });
}

} // namespace

void ValueBank::Shelf::add(const QString& text, double frequency, std::optional<std::uint32_t> row) {
    const auto [number, isNew] = texts.insert(twinKeyOf(text.toStdString()));
    Value& value = isNew ? values.emplace_back(Value{.text = text}) : values[number];
    value.frequency += frequency;
    if (row && (isNew || !value.rows.empty())) {
        value.rows.push_back(*row);
    }
}

ValueBank::ValueBank(std::span<const ListedValue> listed, std::span<const Wording> rows) {
    const bool keepsCase = rows.empty() || std::ranges::any_of(rows, hasCapitals);
    for (const ListedValue& value : listed) {
        m_shelves[{value.slot, value.domain, value.intent}].add(keepsCase ? qt(value.text) : qt(value.text).toLower(),
                                                  value.frequency, {});
    }
    for (std::uint32_t row = 0; row < rows.size(); ++row) {
        for (const Piece& piece : rows[row].pieces()) {
            if (piece.isValue() && !piece.text.trimmed().isEmpty()) {
                m_shelves[{piece.slot, rows[row].label().domain, rows[row].label().intent}].add(piece.text.trimmed(), 1, row);
            }
        }
    }
    // By the root, so that common values come more often without crowding out the rare ones.
    for (auto& [key, shelf] : m_shelves) {
        for (double sum = 0; const Value& value : shelf.values) {
            shelf.reach.push_back(sum += std::sqrt(value.frequency));
        }
    }
}

const ValueBank::Value* ValueBank::draw(const Label& label, SlotId slot, Random& random) const {
    std::vector<const Shelf*> own;
    std::vector<const Shelf*> ofDomain;
    std::vector<const Shelf*> all;
    for (auto shelf = m_shelves.lower_bound({slot, noId, noId}); shelf != m_shelves.end() && std::get<0>(shelf->first) == slot; ++shelf) {
        const auto [same, domain, intent] = shelf->first;
        all.push_back(&shelf->second);
        if (domain == noId || domain == label.domain) {
            ofDomain.push_back(&shelf->second);
            if (intent == noId || intent == label.intent) {
                own.push_back(&shelf->second);
            }
        }
    }
    if (getenv("BORROW") && random.below(100) < unsigned(atoi(getenv("BORROW")))) own.clear();
    const std::vector<const Shelf*>& wider = ofDomain.empty() ? all : ofDomain;
    const std::vector<const Shelf*>& shelves = own.empty() ? wider : own;
    double total = 0;
    for (const Shelf* shelf : shelves) {
        total += shelf->weight();
    }
    constexpr std::uint32_t steps = 1U << 30U;
    double point = total * random.below(steps) / steps;
    for (const Shelf* shelf : shelves) {
        if (const auto found = std::ranges::upper_bound(shelf->reach, point); found != shelf->reach.end()) {
            return &shelf->values[found - shelf->reach.begin()];
        }
        point -= shelf->weight();
    }
    return nullptr;
}

} // namespace gleaner

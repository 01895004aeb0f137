#include "core/enrich/value_bank.h"

#include "core/task/tr.h"

#include <cmath>

namespace gleaner {
namespace {

bool hasCapitals(const Wording& row) {
    return std::ranges::any_of(row.pieces(), [](const Piece& piece) { return !piece.text.isLower(); });
}

/// A few values that keep recurring, as those of a status do. The share seen once is the chance of a new one.
bool areAllThereIs(std::span<const ValueBank::Value> values) {
    constexpr std::size_t few = 10;
    const double seen = std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(),
                                              std::mem_fn(&ValueBank::Value::frequency));
    const auto once = std::ranges::count_if(values, [](const ValueBank::Value& value) { return value.frequency < 2; });
    return values.size() <= few && static_cast<double>(once) < 0.15 * seen;
}

/// From 0 to just below the whole.
double pointIn(double whole, Random& random) {
    constexpr std::uint32_t steps = 1U << 30U;
    return whole * random.below(steps) / steps;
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
                m_shelves[{piece.slot, rows[row].label().domain, rows[row].label().intent}].add(piece.text.trimmed(), 1,
                                                                                                row);
            }
        }
    }
    // By the root, so that common values come more often without crowding out the rare ones.
    for (auto& [key, shelf] : m_shelves) {
        for (double sum = 0; const Value& value : shelf.values) {
            shelf.reach.push_back(sum += std::sqrt(value.frequency));
        }
        shelf.isClosed = areAllThereIs(shelf.values);
    }
}

const ValueBank::Value* ValueBank::draw(const Label& label, SlotId slot, Random& random) const {
    std::vector<const Shelf*> own;
    std::vector<const Shelf*> ofDomain;
    std::vector<const Shelf*> all;
    for (auto shelf = m_shelves.lower_bound({slot, noId, noId});
         shelf != m_shelves.end() && std::get<0>(shelf->first) == slot; ++shelf) {
        const auto [ofSlot, domain, intent] = shelf->first;
        all.push_back(&shelf->second);
        if (domain == noId || domain == label.domain) {
            ofDomain.push_back(&shelf->second);
            if (intent == noId || intent == label.intent) {
                own.push_back(&shelf->second);
            }
        }
    }
    const auto weightOf = [](std::span<const Shelf* const> some) {
        return std::transform_reduce(some.begin(), some.end(), 0.0, std::plus(), std::mem_fn(&Shelf::weight));
    };
    // A handful of values would become a sign of the intent. So the fewer it has, the more often it borrows.
    constexpr double handful = 5;
    const bool isClosed = !own.empty() && std::ranges::all_of(own, &Shelf::isClosed);
    const std::vector<const Shelf*>& wider = ofDomain.empty() ? all : ofDomain;
    const std::vector<const Shelf*>& shelves =
        pointIn(weightOf(own) + handful, random) < handful && !isClosed ? wider : own;
    double point = pointIn(weightOf(shelves), random);
    for (const Shelf* shelf : shelves) {
        if (const auto found = std::ranges::upper_bound(shelf->reach, point); found != shelf->reach.end()) {
            return &shelf->values[found - shelf->reach.begin()];
        }
        point -= shelf->weight();
    }
    return nullptr;
}

} // namespace gleaner

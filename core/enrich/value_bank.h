#pragma once

#include "core/enrich/value_lists.h"
#include "core/enrich/wording.h"
#include "core/model/random.h"

namespace gleaner {

/// The values that a slot can take: those of the lists, and those of the rows.
class ValueBank {
public:
    struct Value {
        QString text;
        double frequency = 0;
        std::vector<std::uint32_t> rows{}; ///< That have it. Empty if a list has it, since then it needs no row.
    };

    /// If no row has a capital, as from a speech recogniser, the lists lose theirs.
    ValueBank(std::span<const ListedValue> listed, std::span<const Wording> rows);

    /// Null for a slot without values. Intents and domains that share a slot mostly keep to their own.
    const Value* draw(const Label& label, SlotId slot, Random& random) const;

private:
    struct Shelf {
        std::vector<Value> values;
        std::vector<double> reach; ///< The running sum of their weights.
        KeyIndex<TwinKey> texts;
        bool isClosed = false;

        void add(const QString& text, double frequency, std::optional<std::uint32_t> row);
        [[nodiscard]] double weight() const { return reach.back(); }
    };

    std::map<std::tuple<SlotId, DomainId, IntentId>, Shelf> m_shelves;
};

} // namespace gleaner

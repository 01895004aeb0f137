#pragma once

#include "core/model/entity_list.h"
#include "core/model/masks.h"
#include "core/model/row.h"

#include <memory>
#include <string_view>

namespace gleaner {

/// One replacement in a text, in code points.
struct MaskMove {
    std::int32_t start = 0;
    std::int32_t end = 0;
    std::int32_t newStart = 0;
    std::int32_t newEnd = 0;
};

/// Replaces personal data by realistic stand-ins.
class Masker {
public:
    /// With the same secret, the same value gets the same stand-in. Fails for a pattern that is not valid.
    Masker(const MaskRequest& request, std::string_view secret);
    ~Masker();
    Masker(Masker&&) noexcept;
    Masker& operator=(Masker&&) noexcept;

    /// In the text, the metadata and the spans' details. Spans move with their words.
    std::vector<MaskMove> mask(Row& row);
    /// Its values, but no patterns.
    void mask(EntityList& list);

    /// Only the kinds that were found.
    [[nodiscard]] std::vector<MaskFinding> findings() const;

private:
    class Texts;

    std::unique_ptr<Texts> m_texts;
};

/// Carries another label of the `masked` row over to its `original`. None if a stand-in might come along.
std::optional<Row> unmasked(Row relabelled, const Row& masked, const Row& original, std::span<const MaskMove> moves);

} // namespace gleaner

#pragma once

#include "core/audit/audited_texts.h"
#include "core/task/progress.h"

#include <array>

namespace gleaner::audit {

/// Some tokens in a row.
struct Stretch {
    std::uint32_t first = 0;
    std::uint32_t end = 0;

    bool operator==(const Stretch&) const = default;
};

/// One change to a text's spans.
struct SpanEdit {
    Stretch cleared{};
    Stretch tagged{};
    SlotId slot = noId;
    double gain = 0; ///< The log odds of the edited spans against the given ones, before mistakes are reckoned with.
    /// How much likelier the given spans are if this edit undoes a mistake of its kind, than if they are right.
    double ratio = 0;
};

/// For each fault of spans, from `Fault::slotName` on: the best edit, with the ratios of all such edits added up.
using SpanEdits = std::array<SpanEdit, 4>;

/// Weighs the edits of some texts of one domain, whose slots somebody looked at, against the others among them. One
/// classifier tells spans from other phrases, and another names them.
std::vector<SpanEdits> weighSpanEdits(const AuditedTexts& texts, std::span<const std::uint32_t> part,
                                      const Progress& progress);

} // namespace gleaner::audit

#pragma once

#include "core/audit/audit.h"

namespace gleaner::audit {

/// A doubt about the label that a text trains with, and the place for what supports it.
struct Claim {
    std::uint32_t text = 0;
    std::string_view spelling; ///< Of the twin that is listed.
    const Doubt* doubt = nullptr;
    Evidence* evidence = nullptr;
};

/// For spans, how the rest of the domain tags the same phrase. Otherwise, the nearest texts.
void gatherEvidence(const AuditedTexts& texts, std::span<const Claim> claims, const Progress& progress);

} // namespace gleaner::audit

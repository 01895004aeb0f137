#pragma once

#include "core/evaluate/measured.h"
#include "core/report/panel.h"

namespace gleaner {

/// Which intents get a row and a column of their own. The rest share one, so that every error is in some cell.
struct ConfusionScope {
    enum Kind : std::uint8_t { mostConfused, byDomain, everyIntent, oneDomain };

    Kind kind = mostConfused;
    DomainId domain = noId;
};

Panel confusionPanel(const std::shared_ptr<const Measured>& model, const ConfusionScope& scope);

} // namespace gleaner

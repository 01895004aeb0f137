#pragma once

#include "core/evaluate/estimate.h"
#include "core/evaluate/results.h"
#include "core/project/enriching.h"

namespace gleaner {

/// How the slot error rate of some rows changes.
struct ErrorChange {
    std::int64_t rows = 0;
    double before = 0;
    double after = 0;
    Estimate reduction{}; ///< Relative to `before`: ΔSER.
};

struct EnrichmentEffect {
    Basis basis = Basis::testRows;
    ErrorChange overall{};
    std::map<std::string, ErrorChange> domains{};
    /// The share of out-of-scope rows that the model takes in, before and after, if there are any.
    std::optional<std::pair<double, double>> falseAccepts{};
    QStringList notes{};

    /// The finding first, then what it rests on.
    [[nodiscard]] QString sentences() const;
    [[nodiscard]] TextTable table() const;
};

/// Trains with and without the rows, and measures both models as `measure` would.
Result<EnrichmentEffect> measureEffect(const Project& project, const Enrichment& enrichment, Progress& progress);

} // namespace gleaner

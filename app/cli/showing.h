#pragma once

#include "app/cli/command.h"
#include "core/evaluate/estimate.h"
#include "core/report/panel.h"

namespace gleaner::cli {

/// Where a command's panels go: to the terminal unless it prints JSON, and to any files.
struct Showing {
    bool json = false;
    std::string report;
    std::string charts;

    void declare(const Command& command);
    void declareCharts(const Command& command);
    /// Call it before the work, which a bad name would waste.
    void check() const;

    [[nodiscard]] bool wantsOnlyJson() const { return json && report.empty() && charts.empty(); }
    /// Only what is wanted is made.
    void show(const QString& title, const std::function<std::vector<Section>()>& sections,
              const std::function<std::string()>& jsonLine) const;
    void write(const Report& contents) const;
};

std::string jsonOf(const Estimate& estimate);

} // namespace gleaner::cli

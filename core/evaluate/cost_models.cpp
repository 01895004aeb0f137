#include "core/evaluate/cost_models.h"

#include "core/task/error.h"
#include "core/task/tr.h"

#include <cmath>

namespace gleaner {

std::vector<CostModel> presetCostModels() {
    return {{.name = Tr::tr("Errors cost more").toStdString(), .costs = {5, 1}},
            {.name = Tr::tr("Unknowns cost more").toStdString(), .costs = {1, 5}},
            {.name = Tr::tr("Both cost the same").toStdString(), .costs = {5, 5}}};
}

std::vector<CostModel> withFirst(const CostModel& first, std::span<const CostModel> others) {
    std::vector<CostModel> all{first};
    std::ranges::copy_if(others, std::back_inserter(all), [&](const CostModel& other) { return other != first; });
    return all;
}

CostModel usualCostModel(std::span<const CostModel> models) {
    return models.size() > presetCostModels().size() ? models.back() : models.front();
}

void requireSound(const CostModel& model) {
    const auto check = [](const Costs& costs) {
        for (const double cost : {costs.incorrect, costs.unknown}) {
            if (std::isnan(cost) || cost < 0 || cost > highestCost) {
                fail(Tr::tr("A cost is a number from 0 to %L1.").arg(highestCost, 0, 'f', 0));
            }
        }
    };
    check(model.costs);
    for (const auto& [intent, costs] : model.byIntent) {
        check(costs);
    }
}

} // namespace gleaner

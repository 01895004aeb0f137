#include "core/project/costing.h"

#include "core/evaluate/cost_models.h"
#include "core/formats/row_check.h"
#include "core/store/cost_store.h"
#include "core/store/person_store.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"
#include "core/text/tokenizer.h"

namespace gleaner {
namespace {

std::vector<CostModel> ownModels(const Database& database) {
    return store::loadCostModels(database, store::loadSchema(database));
}

void requireNoPreset(const std::string& name) {
    if (costModelNamed(presetCostModels(), name)) {
        fail(Tr::tr("“%1” is a preset, and stays as it is.").arg(qt(name)));
    }
}

} // namespace

Result<std::vector<CostModel>> costModelsOf(const Project& project) {
    return guarded([&] {
        const Transaction snapshot(project.database(), Transaction::reading);
        std::vector<CostModel> models = presetCostModels();
        std::ranges::move(ownModels(project.database()), std::back_inserter(models));
        return models;
    });
}

Result<CostModel> costModelNamed(std::span<const CostModel> models, const std::string& name) {
    QStringList names;
    for (const CostModel& model : models) {
        if (twinKeyOf(model.name) == twinKeyOf(name)) {
            return model;
        }
        names << Tr::tr("“%1”").arg(qt(model.name));
    }
    return tl::make_unexpected(Error{
        .message = Tr::tr("There is no cost model “%1”. These there are: %2.")
                       .arg(qt(name), names.isEmpty() ? Tr::tr("the presets") : names.join(QStringLiteral(", ")))});
}

Result<void> saveCostModel(const Project& project, CostModel model) {
    return guarded([&] {
        model.name = requiredName(model.name, Tr::tr("A cost model needs a name."));
        requireNoPreset(model.name);
        requireSound(model);
        store::Change change(project.database(), project.person(), "costs");
        store::requireLead(change);
        if (const Result<CostModel> earlier = costModelNamed(ownModels(project.database()), model.name)) {
            store::removeCostModel(change, earlier->name);
        }
        store::addCostModel(change, model);
        change.commit();
    });
}

Result<void> removeCostModel(const Project& project, const std::string& name) {
    return guarded([&] {
        requireNoPreset(name);
        store::Change change(project.database(), project.person(), "costs");
        store::requireLead(change);
        store::removeCostModel(change, required(costModelNamed(ownModels(project.database()), name)).name);
        change.commit();
    });
}

} // namespace gleaner

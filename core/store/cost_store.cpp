#include "core/store/cost_store.h"

namespace gleaner::store {

std::vector<CostModel> loadCostModels(const Database& database, const Schema& schema) {
    std::vector<CostModel> models;
    Statement own(database, "SELECT intent, incorrect, unknown FROM intent_cost WHERE cost_model = ? ORDER BY intent");
    for (Statement row = database.query("SELECT id, name, incorrect, unknown FROM cost_model ORDER BY id");
         row.next();) {
        CostModel& model =
            models.emplace_back(CostModel{.name = std::string(row.text(1)), .costs = {row.real(2), row.real(3)}});
        for (own.bind(row.integer(0)); own.next();) {
            const auto stored = own.integer<IntentId>(0);
            const IntentId intent = schema.current({NameKind::intent, stored});
            if (intent == stored || (intent != noId && !model.byIntent.contains(intent))) {
                model.byIntent[intent] = {own.real(1), own.real(2)};
            }
        }
    }
    return models;
}

void addCostModel(const Change& change, const CostModel& model) {
    const std::int64_t id =
        change.database().integer("INSERT INTO cost_model (name, incorrect, unknown) VALUES (?, ?, ?) RETURNING id",
                                  model.name, model.costs.incorrect, model.costs.unknown);
    for (const auto& [intent, costs] : model.byIntent) {
        change.database().run("INSERT INTO intent_cost VALUES (?, ?, ?, ?)", id, intent, costs.incorrect,
                              costs.unknown);
    }
}

void removeCostModel(const Change& change, std::string_view name) {
    change.database().run("DELETE FROM intent_cost WHERE cost_model IN (SELECT id FROM cost_model WHERE name = ?)",
                          name);
    change.database().run("DELETE FROM cost_model WHERE name = ?", name);
}

} // namespace gleaner::store

#pragma once

#include "core/model/schema.h"
#include "core/store/change.h"

/// Other models' predictions.
namespace gleaner::store {

struct Model {
    std::int64_t id = 0;
    std::string name{};
};

/// The labels are JSON.
struct Prediction {
    std::string text{};
    std::optional<std::string> truth{};
    std::string guess{};
    double confidence = 0;
};

/// Oldest first.
std::vector<Model> loadModels(const Database& database);
std::int64_t countPredictions(const Database& database, std::int64_t model);

void addModel(const Change& change, std::string_view name, const Schema& schema,
              std::span<const Prediction> predictions);
void removeModel(const Change& change, std::int64_t model);

/// The names as they were when the model was added.
Schema schemaOfModel(const Database& database, std::int64_t model);
void visitPredictions(const Database& database, std::int64_t model, const std::function<void(Prediction&)>& visit);

void erasePredictions(const Change& change, const std::function<bool(std::string_view text)>& isToGo);

} // namespace gleaner::store

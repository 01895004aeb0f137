#include "core/store/model_store.h"

#include "core/store/frozen_names.h"

namespace gleaner::store {

std::vector<Model> loadModels(const Database& database) {
    std::vector<Model> models;
    Statement row = database.query("SELECT id, name FROM model ORDER BY id");
    while (row.next()) {
        models.push_back({.id = row.integer(0), .name = std::string(row.text(1))});
    }
    return models;
}

std::int64_t countPredictions(const Database& database, std::int64_t model) {
    return database.integer("SELECT count(*) FROM prediction WHERE model = ?", model);
}

void addModel(const Change& change, std::string_view name, const Schema& schema,
              std::span<const Prediction> predictions) {
    const Database& database = change.database();
    const std::int64_t model =
        database.integer("INSERT INTO model (name, revision) VALUES (?, ?) RETURNING id", name, change.revision());
    change.setSubject(model);
    freezeNames(database, "model", model, schema);
    database.insertAll("prediction", {"model", "place", "text", "truth", "guess", "confidence"}, predictions.size(),
                       [&](Values& insert, std::size_t place) {
                           const Prediction& one = predictions[place];
                           insert.bind(model, place, one.text, one.truth, one.guess, one.confidence);
                       });
}

void removeModel(const Change& change, std::int64_t model) {
    for (const std::string rows : {"prediction WHERE model", "model_name WHERE model", "model WHERE id"}) {
        change.database().run("DELETE FROM " + rows + " = ?", model);
    }
}

Schema schemaOfModel(const Database& database, std::int64_t model) {
    return frozenNames(database, "model", model);
}

void visitPredictions(const Database& database, std::int64_t model, const std::function<void(Prediction&)>& visit) {
    Statement row =
        database.query("SELECT text, truth, guess, confidence FROM prediction WHERE model = ? ORDER BY place", model);
    while (row.next()) {
        Prediction prediction{.text = std::string(row.text(0)),
                              .truth = row.optionalText(1),
                              .guess = std::string(row.text(2)),
                              .confidence = row.real(3)};
        visit(prediction);
    }
}

void erasePredictions(const Change& change, const std::function<bool(std::string_view)>& isToGo) {
    std::vector<std::int64_t> found;
    for (Statement row = change.database().query("SELECT rowid, text FROM prediction WHERE text <> ''"); row.next();) {
        if (isToGo(row.text(1))) {
            found.push_back(row.integer(0));
        }
    }
    Statement removal(change.database(), "DELETE FROM prediction WHERE rowid = ?");
    for (const std::int64_t id : found) {
        removal.bind(id).run();
    }
}

} // namespace gleaner::store

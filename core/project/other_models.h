#pragma once

#include "core/formats/prediction_file.h"
#include "core/project/project.h"

/// The predictions of the models that a team ships.
namespace gleaner {

struct OtherModel {
    std::string name;
    std::int64_t rows = 0;
};

Result<std::vector<OtherModel>> otherModelsOf(const Project& project);
/// Quick, and empty if they cannot be read.
std::vector<std::string> otherModelNames(const Project& project);

struct PredictionImport {
    QStringList files;
    std::string name{}; ///< By default, from the first file's.
    bool replaces = false;
};

struct ImportedPredictions {
    OtherModel model;
    QStringList notes{};

    [[nodiscard]] QString sentence() const;
};

std::string modelNameFor(const QString& file);

/// Stores all or nothing. It refuses predictions of which none can be judged.
Result<ImportedPredictions> importPredictions(const Project& project, const PredictionImport& request,
                                              Progress& progress);
Result<void> removeOtherModel(const Project& project, const std::string& name);

/// Under the names of today's schema. Returns the model's name as it is spelt in the project.
std::string visitStoredPredictions(const Project& project, const std::string& name,
                                   const std::function<void(PredictedRow&)>& visit);

} // namespace gleaner

#pragma once

#include "core/formats/prediction_sink.h"
#include "core/formats/tree.h"

#include <map>

namespace gleaner {

// `rasa test nlu` writes its wrong predictions to one file, and its right ones to another only on request.

/// The path itself, or the files of predictions in the results folder that it stands for.
QStringList withRasaFolderOpened(const QString& path);

/// The successes beside these errors, or the reverse. Empty if there is no such file.
QString otherRasaHalf(const QString& path);

/// Tells whether test results are whole.
class RasaResults {
public:
    void add(const QString& path, PredictionCount count);
    /// Fails if there are only errors, and returns lesser doubts.
    [[nodiscard]] QStringList check() const;

private:
    std::map<QString, PredictionCount> m_folders;
};

/// A JSON list of Rasa's entities as one of spans. Several extractors may mark the same words: the first keeps them,
/// and the others count as `overlapping` unless they agree. What is not such a list comes back as it is.
std::string slotsOfEntities(TreeValue entities, std::int64_t& overlapping);

} // namespace gleaner

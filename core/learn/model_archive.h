#pragma once

#include "core/learn/nlu_model.h"

/// A trained model as bytes, for other machines with the same version of Gleaner.
namespace gleaner {

struct ArchivedModel {
    std::shared_ptr<const NluModel> model; ///< May be null.
    std::vector<Example> examples{};       ///< Labelled texts to show beside its suggestions.
};

/// In compressed parts of a few megabytes at most.
std::vector<std::string> archived(const ArchivedModel& contents);
/// Fails for parts that are damaged, or of another version.
ArchivedModel unarchived(std::span<const std::string> parts);

} // namespace gleaner

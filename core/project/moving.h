#pragma once

#include "core/project/project.h"

namespace gleaner {

enum class Original : std::uint8_t {
    retired, ///< It can still be read, and refuses every change with the name of the new place.
    kept,
};

/// Copies all of the project to a file or a database that has none, wholly or not at all. On a server the login of the
/// address becomes a lead, as the person who moves it.
Result<void> moveProject(const Project& project, const QString& target, Original original, Progress& progress);

/// Fails with the new place of a project that has been moved.
Result<void> checkUnmoved(const Project& project);

} // namespace gleaner

#pragma once

#include "core/project/project.h"
#include "core/task/progress.h"

namespace gleaner {

enum class ExportPart : std::uint8_t { train, test, pool, negatives, annotations };

struct ExportRequest {
    QString file;
    ExportPart part = ExportPart::train;
    std::string format{};
    /// Without this, only an empty file or an unchanged earlier export of this project is replaced.
    bool overwrite = false;
};

/// Writes the file whole or not at all, and returns how many rows it has.
Result<std::int64_t> exportRows(const Project& project, const ExportRequest& request, Progress& progress);

} // namespace gleaner

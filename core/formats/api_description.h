#pragma once

#include "core/model/job_design.h"
#include "core/task/error.h"
#include "core/task/progress.h"

#include <QStringList>

namespace gleaner {

struct ApiDescription {
    std::string title{};
    /// One for each operation. The parameters that nobody would say, such as keys and paging, are there as unused.
    std::vector<IntentDesign> intents{};
    QStringList notes{}; ///< What was left out, and why.
};

/// OpenAPI 2, 3.0 or 3.1, as YAML or JSON. It follows references to local files, and never a remote one.
Result<ApiDescription> readApiDescription(const QString& path, Progress& progress);

} // namespace gleaner

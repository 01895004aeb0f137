#pragma once

#include "core/project/row_edits.h"

/// A purge cannot be undone. It takes a text and all its twins, with their metadata, labels and flags, out of the
/// bytes of the project and its cache, and later imports leave that text out.
namespace gleaner {

struct Purged {
    std::int64_t texts = 0;
    std::int64_t occurrences = 0;
    std::int64_t absent = 0; ///< Other texts, which the project did not have.

    [[nodiscard]] QString sentence() const;
};

Result<Purged> purgeRows(const Project& project, Rows rows, Progress& progress);
/// The texts of a file in any format, whether or not the project has them yet.
Result<Purged> purgeFile(const Project& project, const QString& file, const std::string& format, Progress& progress);

/// Whether a purge was cut short after it removed its rows and before it wiped their bytes.
bool hasUnfinishedPurge(const Project& project);
Result<void> finishPurge(const Project& project, Progress& progress);

} // namespace gleaner

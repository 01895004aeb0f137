#pragma once

#include "core/model/label.h"
#include "core/project/project.h"
#include "core/task/progress.h"

#include <QStringList>

namespace gleaner {

enum class WorkKind : std::uint8_t { annotations, judgments };

struct ImportRequest {
    QStringList files;
    /// Without one, labelled rows are for training and the others for the pool.
    std::optional<Role> role{};
    bool isOutOfScope = false; ///< With the test role: the rows fit no intent, whatever their labels say.
    std::string format{};
    std::string domain{}; ///< For rows that name none.
    bool skipBad = false;
    /// Instead of a role: the rows are people's work, still to be agreed. So is a batch that was sent out, without
    /// saying.
    std::optional<WorkKind> work{};
    std::string annotator{}; ///< Whose work it is, unless the rows name several people.

    /// Without this, rows that turn out to be work fail as `isWork`, for a caller that merges in another way.
    bool switchesToWork = true;

    [[nodiscard]] bool isWork() const;
};

struct ImportReport {
    // These three count the usable rows as the files have them.
    std::int64_t read = 0;
    std::int64_t intents = 0;
    std::int64_t spans = 0;

    std::int64_t toPool = 0; ///< Of those read.
    std::int64_t added = 0;  ///< Texts that their role did not have yet.
    std::int64_t purged = 0; ///< Rows left out because their text was purged. They do not count as read.
    BadRows skipped{};
    BadRows conflicts{}; ///< Rows whose text already had another label. They are stored all the same.

    // For people's work, where `read` and `added` count answers.
    bool isWork = false;
    std::int64_t unanswered = 0;
    std::int64_t flags = 0;
    BadRows leftOut{};
    QStringList newNames{};
    Revision revision = 0; ///< For `undo`, or 0 if nothing was new.

    [[nodiscard]] std::int64_t duplicates() const { return std::max<std::int64_t>(0, read - added - leftOut.count); }
    // A sentence each.
    [[nodiscard]] QString aboutSkipped() const;
    [[nodiscard]] QString aboutPurged() const;
    [[nodiscard]] QString aboutConflicts() const;
    [[nodiscard]] QString aboutLeftOut() const;
    [[nodiscard]] QString aboutNewNames() const;
};

/// Fails with the bad rows, unless the request skips them.
void requireUsable(const ImportRequest& request, const ImportReport& report);

/// Stores all the files' rows or, on any failure or cancellation, none.
Result<ImportReport> importFiles(const Project& project, const ImportRequest& request, Progress& progress);

} // namespace gleaner

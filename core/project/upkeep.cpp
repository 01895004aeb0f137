#include "core/project/upkeep.h"

#include "core/project/adviser.h"
#include "core/project/backups.h"
#include "core/project/people.h"
#include "core/store/format.h"

namespace gleaner {

Result<void> keepUp(const Project& project, Progress& progress) {
    return guarded([&] {
        const Result<void> backup = backUpIfDue(project, progress);
        if (project.isOnServer() && userOf(project).isLead && store::movedTo(project.database()).empty()) {
            required(publishAdviser(project, Publish::ifOutdated, progress));
        }
        required(backup);
    });
}

std::chrono::milliseconds restAfterUpkeep(std::chrono::milliseconds taken) {
    return std::max<std::chrono::milliseconds>(std::chrono::minutes(1), 10 * taken);
}

} // namespace gleaner

#pragma once

#include "core/formats/result_table.h"
#include "core/model/job_design.h"
#include "core/project/project.h"

/// Running a job on any platform, through files.
namespace gleaner {

enum class JobPart : std::uint8_t {
    writing, ///< The sequences that lack phrasings.
    judging, ///< The phrasings that lack votes.
    payments,
};

/// As CSV, whole or not at all, in place of any file of that name. Returns its rows. A draft, or a job whose design has
/// changed, gets its tasks as on starting, and is left paused.
Result<std::int64_t> exportJob(const Project& project, JobId job, JobPart part, const QString& file,
                               Progress& progress);

struct ResultImport {
    QString file{};
    ResultColumns columns{};
    std::string intent{}; ///< For answers that have neither a task nor an intent.
    bool skipsBad = false;
};

struct ImportedResults {
    std::int64_t read = 0;
    std::int64_t phrasings = 0;
    std::int64_t judgments = 0;
    std::int64_t known = 0; ///< An earlier import had them.
    std::int64_t rejectedRows = 0;
    BadRows refused{}; ///< By the validators or the rules of judging. They are the workers' faults, and stop nothing.
    BadRows skipped{};

    [[nodiscard]] QString sentence() const;
};

/// Phrasings and judgments alike: the task says which an answer is. Importing a file twice changes nothing.
Result<ImportedResults> importResults(const Project& project, JobId job, const ResultImport& request,
                                      Progress& progress);

} // namespace gleaner

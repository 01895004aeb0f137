#pragma once

#include "core/formats/losses.h"
#include "core/formats/work_rows.h"
#include "core/project/project.h"
#include "core/task/progress.h"

namespace gleaner {

enum class ExportPart : std::uint8_t {
    train,
    test,
    pool,
    negatives,
    annotations,
    judgments,
    untested, ///< The training rows without the twins of test rows and what was generated from those.
};

struct ExportRequest {
    QString file;
    ExportPart part = ExportPart::train;
    std::string format{};
    /// Without this, only an empty file or an unchanged earlier export of this project is replaced.
    bool overwrite = false;
    std::string snapshot{}; ///< Its name, for the training data as it was then.
};

struct Exported {
    std::int64_t rows = 0;
    UndecidedCount undecided{}; ///< The pending and the disputed rows were left out, and the rest lack their slots.
    std::int64_t tested = 0;    ///< Of the training rows, those whose texts are test rows too, or stem from such.

    std::int64_t negatives = 0; ///< Of the rows, those that went into a bot under its intent for what is out of scope.
    std::int64_t purged = 0;    ///< Since the snapshot was made.
    Losses losses{};

    /// Empty if every label is accepted.
    [[nodiscard]] QString aboutUndecided() const;
    [[nodiscard]] QString aboutTested() const;
    /// Whatever applies of those two, and of the negatives and the purged rows.
    [[nodiscard]] QStringList remarks() const;
};

/// Writes the file whole or not at all.
Result<Exported> exportRows(const Project& project, const ExportRequest& request, Progress& progress);

/// What an export would write and lose. It leaves no file.
Result<Exported> previewExport(const Project& project, const ExportRequest& request, Progress& progress);

// Each person's latest word on each row, oldest first. Call them inside a transaction.
void visitAnnotatedWork(const Project& project, const std::function<void(Work)>& visit);
void visitJudgedWork(const Project& project, const std::function<void(Work)>& visit);

} // namespace gleaner

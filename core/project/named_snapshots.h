#pragma once

#include "core/project/project.h"
#include "core/store/snapshot_store.h"

#include <QStringList>

/// The training data as it was at some moment, to compare and to export again. `ExportRequest` takes a snapshot's name.
namespace gleaner {

/// Oldest first.
Result<std::vector<store::NamedSnapshot>> snapshotsOf(const Project& project);
std::vector<QStringList> tableOf(std::span<const store::NamedSnapshot> snapshots);
/// Whatever the letter case. Fails for an unknown name.
store::NamedSnapshot snapshotCalled(const Project& project, const std::string& name);

/// It never replaces one.
Result<void> saveSnapshot(const Project& project, std::string name, Progress& progress);
Result<void> removeSnapshot(const Project& project, const std::string& name);

struct SnapshotDifference {
    struct Change {
        std::string text;
        std::optional<Meaning> before{}; ///< None for a row that was added.
        std::optional<Meaning> after{};  ///< None for a row that was removed.
    };
    struct Rows {
        std::int64_t before = 0;
        std::int64_t after = 0;
    };

    std::int64_t added = 0;
    std::int64_t removed = 0;
    std::int64_t relabelled = 0; ///< A new name for the same intent or slot counts too, as it does to a bot.
    std::int64_t same = 0;
    std::map<std::pair<std::string, std::string>, Rows> intents{}; ///< By domain and intent.

    [[nodiscard]] QString sentence() const;
    /// Of the intents whose number of rows differs.
    [[nodiscard]] std::vector<QStringList> table() const;
};

/// An empty name stands for the training data as it is now.
Result<SnapshotDifference> compareSnapshots(const Project& project, const std::string& before, const std::string& after,
                                            const std::function<void(const SnapshotDifference::Change&)>& visit,
                                            Progress& progress);

} // namespace gleaner

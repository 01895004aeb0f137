#pragma once

#include "core/pool/pool.h"
#include "core/pool/text_block.h"
#include "core/task/progress.h"

#include <functional>

class QTemporaryDir;

namespace gleaner {

/// An import that brought rows to the pool.
struct PoolImport {
    ImportId id = 0;
    std::string uuid; ///< Tells this import from one with the same id in a copy of the project.
    std::int64_t rows = 0;
};

/// The folder of segment files beside a project. It can be deleted at any moment.
class PoolCache {
public:
    /// Fills the block with the import's next pool texts, starting at the ordinal. None are left once it stays empty.
    using TextSource = std::function<void(ImportId, std::uint32_t fromOrdinal, TextBlock&)>;

    /// Its files get the permissions, so that it is as private as the project.
    PoolCache(QString folder, QFile::Permissions permissions);

    /// Maps the imports' segments, after building any that is missing, stale or damaged.
    Pool load(std::span<const PoolImport> imports, const TextSource& source, Progress& progress) const;
    void remove(ImportId import) const;
    /// Removes everything but the segments that are up to date for these imports.
    void clear(std::span<const PoolImport> kept = {}) const;

    /// A path in the folder, which is created if need be.
    [[nodiscard]] QString prepare(const QString& name) const;
    /// A folder for trial files, as private as the project. `clear` removes one that a killed program has left.
    [[nodiscard]] QTemporaryDir scratch() const;

private:
    void build(const PoolImport& import, std::uint64_t fingerprint, const Pool& earlier, const TextSource& source,
               Progress& progress) const;

    QString m_folder;
    QFile::Permissions m_permissions;
};

/// For a folder of files with those permissions.
QFile::Permissions searchable(QFile::Permissions file);

} // namespace gleaner

#pragma once

#include "core/enrich/value_lists.h"
#include "core/project/row_edits.h"

#include <QStringList>

namespace gleaner {

/// The lists that came from one file or bot.
struct ListSource {
    QString path;
    QStringList names{}; ///< Of the slots, synonyms and patterns.
    std::int64_t entries = 0;
};

Result<std::vector<ListSource>> listSources(const Project& project);

/// Stores a file's values as lookup tables, which the model learns from and exports to bots carry. They replace those
/// that the same file gave for that slot before. The edit counts the values.
Result<Edited> addValueLists(const Project& project, const ValueFile& file, Progress& progress);
/// The path may be gone from the disk.
Result<Edited> removeLists(const Project& project, const QString& path);

/// With a row of headings.
std::vector<QStringList> tableOf(std::span<const ListSource> sources);

} // namespace gleaner

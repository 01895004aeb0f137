#pragma once

#include <QString>

/// The failures that either kind of database has.
namespace gleaner {

[[noreturn]] void failAsBusy(const QString& project);
[[noreturn]] void failAsFull(const QString& project);
[[noreturn]] void failAsDamaged(const QString& project, const QString& detail);
[[noreturn]] void failToUse(const QString& project, const QString& detail);

} // namespace gleaner

#pragma once

#include "core/store/drivers/driver.h"

#include <QString>

namespace gleaner {

/// Between two tries of a writer that waits for another.
constexpr auto sqliteWritersPause = std::chrono::microseconds(200);

/// Whether nothing can write to the file.
bool isFrozenFile(const QString& path);

/// Messages say `name`.
std::unique_ptr<Driver> sqliteDriver(const QString& file, const QString& name, bool isFrozen);
std::unique_ptr<Driver> sqliteDriverInMemory();

} // namespace gleaner

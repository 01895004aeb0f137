#pragma once

#include "core/project/project.h"

#include <QStringList>

namespace gleaner::test {

/// Every row of every table, but for the logins and where it was moved.
QStringList dumpOf(const Project& project);

} // namespace gleaner::test

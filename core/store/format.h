#pragma once

#include "core/store/database.h"

#include <span>

namespace gleaner::store {

/// The n-th script takes a project from format version n to n + 1. A released script never changes.
std::span<const char* const> migrations();

/// Makes a project of an empty file.
void initialise(const Database& database, std::string_view language);

/// Refuses a foreign or newer file without writing to it, and brings an older one up to date, wholly or not at all.
void openProject(const Database& database, std::span<const char* const> scripts = migrations());

std::string language(const Database& database);

std::string newUuid();

} // namespace gleaner::store

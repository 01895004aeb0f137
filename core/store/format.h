#pragma once

#include "core/store/database.h"
#include "core/store/migrations.h"

namespace gleaner::store {

/// Makes a project of an empty file.
void initialise(const Database& database, std::string_view language);

/// Refuses a foreign or newer file without writing to it, and brings an older one up to date, wholly or not at all.
void openProject(const Database& database, std::span<const char* const> scripts = migrations());

/// For a connection whose saves someone waits for. A checkpoint costs two more syncs, and comes with every hundredth
/// save by default.
void checkpointSeldom(const Database& database);

bool isOutdated(const Database& database);

std::string language(const Database& database);

bool selectsAhead(const Database& database);
void setSelectsAhead(const Database& database, bool isOn);

std::string newUuid();

} // namespace gleaner::store

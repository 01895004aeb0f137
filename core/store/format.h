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

std::string projectUuid(const Database& database);

/// Where a batch file came from.
struct Origin {
    std::string project; ///< Its uuid.
    std::int64_t batch = 0;
    std::int64_t person = 0;
};

/// None for an ordinary project.
std::optional<Origin> originOf(const Database& database);
void setOrigin(const Database& database, const Origin& origin);

std::string newUuid();

} // namespace gleaner::store

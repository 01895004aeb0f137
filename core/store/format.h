#pragma once

#include "core/store/database.h"
#include "core/store/migrations.h"

namespace gleaner::store {

/// What a file's header says that it is.
enum class FileKind : std::uint32_t {
    project = 0x476C6E72, // "Glnr"
    backup = 0x476C6E62,  // "Glnb"
};

/// Makes a project of an empty file, or of a database on a server that has none.
void initialise(const Database& database, std::string_view language);

/// Gives an empty file or database the tables that the scripts make, and has `fill` put the rows in. It is one
/// transaction. On a server, whoever has the login becomes a lead: as `person`, if there is one of that name.
void build(const Database& database, std::span<const char* const> scripts, const std::function<void()>& fill,
           std::string_view person = {}, FileKind kind = FileKind::project);

/// Refuses a foreign or newer project without writing to it, and brings an older one up to date, wholly or not at all.
void openProject(const Database& database, std::span<const char* const> scripts = migrations());

/// Fails for a foreign project, and for one that is newer than the scripts.
std::int64_t versionOf(const Database& database, std::span<const char* const> scripts = migrations(),
                       FileKind kind = FileKind::project);
bool isOutdated(const Database& database);

/// For a connection whose saves someone waits for. A checkpoint costs two more syncs, and comes with every hundredth
/// save by default.
void checkpointSeldom(const Database& database);

/// While it lasts, a file does not check that the rows exist which others refer to. It cannot begin in a transaction.
class UncheckedReferences {
public:
    explicit UncheckedReferences(const Database& database);
    ~UncheckedReferences();
    UncheckedReferences(const UncheckedReferences&) = delete;
    UncheckedReferences& operator=(const UncheckedReferences&) = delete;

private:
    const Database& m_database;
};

std::string language(const Database& database);
bool selectsAhead(const Database& database);
void setSelectsAhead(const Database& database, bool isOn);
std::string projectUuid(const Database& database);

/// Empty for a project that takes changes.
std::string movedTo(const Database& database);
void setMovedTo(const Database& database, std::string_view place);
void requireUnmoved(const Database& database);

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

#include "core/store/format.h"

#include "core/store/server_format.h"
#include "core/store/table_copy.h"
#include "core/task/error.h"
#include "core/task/progress.h"
#include "core/task/tr.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTemporaryFile>
#include <QUuid>

namespace gleaner::store {
namespace {

std::int64_t versionOfFile(const Database& database) {
    return database.integer("PRAGMA user_version");
}

void configure(const Database& database) {
    database.script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = -16000;"
                    "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA trusted_schema = OFF;"
                    "PRAGMA foreign_keys = ON");
}

void migrate(const Database& database, std::span<const char* const> scripts) {
    // Read inside the transaction, since another program may have migrated first.
    for (std::int64_t version = versionOfFile(database); version < std::ssize(scripts); ++version) {
        database.script(scripts[version]);
        database.run("PRAGMA user_version = " + std::to_string(version + 1));
    }
}

void upgradeFile(const Database& database, std::span<const char* const> scripts) {
    const UncheckedReferences unchecked(database); // So that a script can rebuild a table that others refer to.
    Transaction transaction(database, Transaction::writing);
    migrate(database, scripts);
    if (database.query("PRAGMA foreign_key_check").next()) {
        fail(Tr::tr("%1 cannot be brought up to date, because it refers to rows that it lacks.").arg(database.path()));
    }
    transaction.commit();
}

/// The scripts are SQLite's, so the project goes through a file.
void upgradeServer(const Database& database, std::span<const char* const> scripts) {
    Transaction transaction(database, Transaction::writing);
    const auto earlier = scripts.first(versionOf(database, scripts));
    if (earlier.size() == scripts.size()) {
        return;
    }
    requireRightToMigrate(database);
    QTemporaryFile file;
    if (!file.open()) {
        fail(Tr::tr("Cannot create %1: %2").arg(QDir::tempPath(), file.errorString()));
    }
    const Database copy(file.fileName());
    Progress unwatched;
    build(copy, earlier, [&] { copyTables(database, copy, Layout(earlier), unwatched); });
    upgradeFile(copy, scripts);
    const Layout layout(scripts);
    dropFromServer(database);
    buildOnServer(database, layout, [&] { copyTables(copy, database, layout, unwatched); }, {});
    transaction.commit();
}

} // namespace

void initialise(const Database& database, std::string_view language) {
    build(database, migrations(), [&] {
        std::array<quint32, 8> key{};
        QRandomGenerator::system()->fillRange(key.data(), key.size());
        database.run("INSERT INTO project (uuid, language) VALUES (?, ?)", newUuid(), language);
        database.run(
            "INSERT INTO masking VALUES (?)",
            QByteArray(std::bit_cast<std::array<char, sizeof key>>(key).data(), sizeof key).toHex().toStdString());
    });
}

void build(const Database& database, std::span<const char* const> scripts, const std::function<void()>& fill,
           std::string_view person, FileKind kind) {
    if (!database.isOnServer()) {
        database.script("PRAGMA page_size = 16384");
    }
    Transaction transaction(database, Transaction::writing);
    if (database.isOnServer()) {
        buildOnServer(database, Layout(scripts), fill, person);
    } else {
        database.run("PRAGMA application_id = " + sqlOf(kind));
        migrate(database, scripts);
        if (database.integer("SELECT 1 FROM sqlite_schema WHERE name = 'masking'") != 0) {
            database.run("DELETE FROM masking"); // The one row that a script adds.
        }
        fill();
    }
    transaction.commit();
}

void openProject(const Database& database, std::span<const char* const> scripts) {
    const bool isOld = versionOf(database, scripts) < std::ssize(scripts);
    if (!database.isOnServer()) {
        configure(database);
    }
    if (isOld) {
        database.isOnServer() ? upgradeServer(database, scripts) : upgradeFile(database, scripts);
    }
}

std::int64_t versionOf(const Database& database, std::span<const char* const> scripts, FileKind kind) {
    if (const auto found =
            database.isOnServer() ? kind : static_cast<FileKind>(database.integer("PRAGMA application_id"));
        found != kind) {
        const QString foreign = kind == FileKind::backup ? Tr::tr("%1 is not a backup of a Gleaner project.")
                                                         : Tr::tr("%1 is not a Gleaner project.");
        fail((found == FileKind::backup ? Tr::tr("%1 is a backup. Restore it to a new project.") : foreign)
                 .arg(database.path()));
    }
    const std::int64_t version = database.isOnServer() ? versionOnServer(database) : versionOfFile(database);
    if (version > std::ssize(scripts)) {
        fail(Tr::tr("%1 was saved by a newer Gleaner: its format is version %2, and this one reads up to %3.")
                 .arg(database.path(), QString::number(version), QString::number(scripts.size())));
    }
    return version;
}

bool isOutdated(const Database& database) {
    return versionOf(database) < std::ssize(migrations());
}

void checkpointSeldom(const Database& database) {
    if (!database.isOnServer()) {
        database.script("PRAGMA wal_autocheckpoint = 4000");
    }
}

UncheckedReferences::UncheckedReferences(const Database& database) : m_database(database) {
    if (!database.isOnServer()) {
        database.script("PRAGMA foreign_keys = OFF");
    }
}

UncheckedReferences::~UncheckedReferences() {
    if (!m_database.isOnServer()) {
        (void)guarded([&] { m_database.script("PRAGMA foreign_keys = ON"); });
    }
}

std::string language(const Database& database) {
    return database.text("SELECT language FROM project");
}

bool selectsAhead(const Database& database) {
    return database.integer("SELECT selects_ahead FROM project") != 0;
}

void setSelectsAhead(const Database& database, bool isOn) {
    database.run("UPDATE project SET selects_ahead = ?", isOn);
}

std::string projectUuid(const Database& database) {
    return database.text("SELECT uuid FROM project");
}

std::string movedTo(const Database& database) {
    return database.text("SELECT moved_to FROM project");
}

void setMovedTo(const Database& database, std::string_view place) {
    database.run("UPDATE project SET moved_to = ?", orNull(place));
}

void requireUnmoved(const Database& database) {
    if (const std::string place = movedTo(database); !place.empty()) {
        fail(Tr::tr("%1 has been moved, and takes no more changes. Go on in %2.").arg(database.path(), qt(place)));
    }
}

std::optional<Origin> originOf(const Database& database) {
    Statement row = database.query("SELECT origin, origin_batch, origin_person FROM project WHERE origin IS NOT NULL");
    return row.next() ? std::optional(Origin{
                            .project = std::string(row.text(0)), .batch = row.integer(1), .person = row.integer(2)})
                      : std::nullopt;
}

void setOrigin(const Database& database, const Origin& origin) {
    database.run("UPDATE project SET origin = ?, origin_batch = ?, origin_person = ?", origin.project, origin.batch,
                 origin.person);
}

std::string newUuid() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

} // namespace gleaner::store

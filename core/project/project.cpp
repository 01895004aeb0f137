#include "core/project/project.h"

#include "core/project/backups.h"
#include "core/project/places.h"
#include "core/store/change.h"
#include "core/store/drivers/server_address.h"
#include "core/store/format.h"
#include "core/store/person_store.h"
#include "core/store/server_format.h"
#include "core/task/tr.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <filesystem>
#include <map>
#include <mutex>

namespace gleaner {
namespace {

QString checkedLanguage(const QString& code) {
    const QString tag = code.trimmed().replace(u'_', u'-');
    if (QLocale::codeToLanguage(tag.section(u'-', 0, 0).toLower()) <= QLocale::C ||
        !QRegularExpression(QStringLiteral("^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*$")).match(tag).hasMatch()) {
        fail(Tr::tr("“%1” is not a language code. Use one such as en, de or zh-CN.").arg(code));
    }
    return tag.section(u'-', 0, 0).toLower() + tag.mid(tag.section(u'-', 0, 0).size());
}

/// A read-only project cannot be migrated, so it is read from a private copy, which lasts as long as the program.
QString upToDateCopyOf(const QString& path) {
    static std::mutex mutex;
    static std::map<std::pair<QString, QDateTime>, QTemporaryDir> folders;
    const std::scoped_lock lock(mutex);
    const QTemporaryDir& folder = folders[{path, QFileInfo(path).lastModified()}];
    QString copy = folder.filePath(QStringLiteral("copy.gleaner"));
    if (!QFile::exists(copy) && !(folder.isValid() && QFile::copy(path, copy) &&
                                  QFile::setPermissions(copy, QFile::ReadOwner | QFile::WriteOwner))) {
        fail(Tr::tr("%1 is read-only and of an earlier version, and there is no room for a copy in %2.")
                 .arg(path, QDir::tempPath()));
    }
    if (const Database database(copy); store::isOutdated(database)) {
        store::openProject(database);
    }
    return copy;
}

std::string loginName() {
    QStringList names{qEnvironmentVariable("USER"), qEnvironmentVariable("USERNAME"), QDir::home().dirName()};
    names.removeAll(QString());
    return names.value(0, QStringLiteral("user")).toStdString(); // A service or a container may have none.
}

std::string memberAt(const Database& server) {
    std::optional<Person> member = store::personWithLogin(server, store::ownLogin(server));
    if (!member) {
        store::failAsStranger(server);
    }
    return std::move(member->name);
}

} // namespace

Project::Project(const QString& path)
    : m_path(isServerAddress(path) ? withoutPassword(path) : QFileInfo(path).canonicalFilePath()),
      m_database(std::make_unique<Database>(path)), m_person(loginName()) {}

Project::~Project() = default;
Project::Project(Project&&) noexcept = default;
Project& Project::operator=(Project&&) noexcept = default;

Result<Project> Project::create(const QString& path, const QString& language) {
    return guarded([&] {
        const std::string tag = checkedLanguage(language).toStdString();
        if (isServerAddress(path)) {
            const Database database(path);
            store::provideDatabase(database);
            store::initialise(database, tag);
            return required(open(path));
        }
        requireLocalDisk(path);
        if (QFile file(path); !file.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
            failToCreate(path, file.errorString());
        }
        auto removal = qScopeGuard([&] { QFile::remove(path); });
        Project project(path);
        store::initialise(project.database(), tag);
        store::openProject(project.database());
        cacheOf(project).clear(); // That of a deleted project with the same name.
        removal.dismiss();
        return project;
    });
}

Result<void> Project::createWhole(const QString& path, const QString& language,
                                  const std::function<void(const Project&)>& fill) {
    return guarded([&] {
        createWholeFile(path, [&](const QString& draft) {
            const Project project(draft);
            store::initialise(project.database(), checkedLanguage(language).toStdString());
            store::openProject(project.database());
            fill(project);
        });
    });
}

Result<Project> Project::open(const QString& path, const std::string& person, const Progress* watched) {
    return guarded([&] {
        if (!isServerAddress(path)) {
            requireProjectFile(path);
        }
        Project project(path);
        if (watched != nullptr) {
            project.watch(*watched);
        }
        if (store::isOutdated(project.database())) {
            if (project.database().isFrozen()) {
                project.m_database = std::make_unique<Database>(path, upToDateCopyOf(project.path()));
            } else {
                backUpBeforeMigration(project);
            }
        }
        store::openProject(project.database());
        if (project.isOnServer()) {
            project.m_person = memberAt(project.database());
        } else if (!person.empty()) {
            project.m_person = person;
        }
        return project;
    });
}

Result<Project> Project::again() const {
    if (!isOnServer()) {
        return open(m_path, m_person);
    }
    return guarded([&] {
        Project other(m_path);
        other.m_person = m_person;
        return other;
    });
}

bool Project::isOnServer() const {
    return m_database->isOnServer();
}

bool isProjectName(const QString& path) {
    return isServerAddress(path) || path.endsWith(u".gleaner", Qt::CaseInsensitive);
}

bool isFileOfEarlierFormat(const QString& path) {
    const auto look = [&] {
        requireProjectFile(path);
        return store::isOutdated(Database(path));
    };
    return guarded(look).value_or(false);
}

QString titleOfProject(const QString& path) {
    if (!isServerAddress(path)) {
        return QFileInfo(path).completeBaseName();
    }
    return guarded([&] { return ServerAddress(path).options.at(QStringLiteral("dbname")); }).value_or(QString());
}

std::int64_t Project::revision() const {
    return guarded([&] { return store::latestRevision(database()); }).value_or(-1);
}

void Project::watch(const Progress& progress) {
    m_database->stopWaitingWhenCancelled(progress);
}

void Project::setPatience(Patience patience) {
    m_database->setPatience(patience);
}

void Project::requireOtherFile(const QString& path) const {
    for (const auto* suffix : {"", "-wal", "-shm"}) {
        std::error_code missing;
        if (std::filesystem::equivalent(path.toStdU16String(), (m_path + QLatin1String(suffix)).toStdU16String(),
                                        missing)) {
            fail(Tr::tr("%1 is the project itself.").arg(path));
        }
    }
}

} // namespace gleaner

#include "core/project/project.h"

#include "core/pool/pool_cache.h"
#include "core/store/change.h"
#include "core/store/format.h"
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

void requireFilePath(const QString& path) {
    if (path.startsWith(u"postgresql://") || path.startsWith(u"postgres://")) {
        fail(Tr::tr("This version keeps projects in files only, not on a server.")); // The URL may hold a password.
    }
}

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

[[noreturn]] void failToCreate(const QString& path, const QString& cause) {
    fail(QFileInfo::exists(path) ? Tr::tr("%1 already exists. A new project never replaces a file.").arg(path)
                                 : Tr::tr("Cannot create %1: %2").arg(path, cause));
}

std::string loginName() {
    return qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", QDir::home().dirName())).toStdString();
}

} // namespace

Project::Project(const QString& path)
    : m_path(QFileInfo(path).canonicalFilePath()), m_database(std::make_unique<Database>(path)), m_person(loginName()) {
}

Project::~Project() = default;
Project::Project(Project&&) noexcept = default;
Project& Project::operator=(Project&&) noexcept = default;

Result<Project> Project::create(const QString& path, const QString& language) {
    return guarded([&] {
        requireFilePath(path);
        const std::string tag = checkedLanguage(language).toStdString();
        if (QFile file(path); !file.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
            failToCreate(path, file.errorString());
        }
        auto removal = qScopeGuard([&] { QFile::remove(path); });
        Project project(path);
        store::initialise(project.database(), tag);
        store::openProject(project.database());
        PoolCache(project.path()).clear(); // That of a deleted project with the same name.
        removal.dismiss();
        return project;
    });
}

Result<void> Project::createWhole(const QString& path, const QString& language,
                                  const std::function<void(const Project&)>& fill) {
    return guarded([&] {
        const QTemporaryDir workshop(QFileInfo(path).dir().filePath(QStringLiteral("draft-XXXXXX")));
        if (QFileInfo::exists(path) || !workshop.isValid()) {
            failToCreate(path, workshop.errorString());
        }
        const QString draft = workshop.filePath(QStringLiteral("draft.gleaner"));
        fill(required(create(draft, language)));
        if (QFile file(draft); !file.rename(path)) {
            failToCreate(path, file.errorString());
        }
    });
}

Result<Project> Project::open(const QString& path, const std::string& person) {
    return guarded([&] {
        requireFilePath(path);
        if (const QFileInfo file(path); !file.isFile()) {
            fail(file.exists() ? Tr::tr("%1 is not a Gleaner project.").arg(path)
                               : Tr::tr("There is no project %1.").arg(path));
        }
        Project project(path);
        if (project.database().isFrozen() && store::isOutdated(project.database())) {
            project.m_database = std::make_unique<Database>(path, upToDateCopyOf(project.path()));
        }
        store::openProject(project.database());
        project.m_person = person.empty() ? project.m_person : person;
        return project;
    });
}

bool isProjectName(const QString& path) {
    return path.endsWith(u".gleaner", Qt::CaseInsensitive);
}

std::int64_t Project::revision() const {
    return guarded([&] { return store::latestRevision(database()); }).value_or(-1);
}

void Project::watch(const Progress& progress) {
    m_database->stopReadingWhenCancelled(progress);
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

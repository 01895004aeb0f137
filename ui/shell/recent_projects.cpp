#include "ui/shell/recent_projects.h"

#include "core/store/drivers/server_address.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace gleaner::ui {
namespace {

constexpr QLatin1String recentSetting("recentProjects");
constexpr QLatin1String leftOpenSetting("openProject");

bool mayExist(const QString& project) {
    return isServerAddress(project) || QFileInfo::exists(project);
}

} // namespace

QStringList recentProjects() {
    QStringList paths = QSettings().value(recentSetting).toStringList();
    paths.removeIf([](const QString& path) { return !mayExist(path); });
    return paths;
}

void rememberProject(const QString& path) {
    constexpr qsizetype mostRemembered = 8;
    QStringList paths = QSettings().value(recentSetting).toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentSetting, paths.mid(0, mostRemembered));
}

QString projectLeftOpen() {
    const QString path = QSettings().value(leftOpenSetting).toString();
    return mayExist(path) ? path : QString();
}

void setProjectLeftOpen(const QString& path) {
    QSettings().setValue(leftOpenSetting, path);
}

QString shownAs(const QString& path) {
    return isServerAddress(path) ? path : QDir::toNativeSeparators(path);
}

QString demoPath() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation))
        .filePath(QStringLiteral("Synthetic demo.gleaner"));
}

} // namespace gleaner::ui

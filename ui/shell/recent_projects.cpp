#include "ui/shell/recent_projects.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace gleaner::ui {
namespace {

constexpr QLatin1String recentSetting("recentProjects");
constexpr QLatin1String leftOpenSetting("openProject");

} // namespace

QStringList recentProjects() {
    QStringList paths = QSettings().value(recentSetting).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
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
    return QFileInfo::exists(path) ? path : QString();
}

void setProjectLeftOpen(const QString& path) {
    QSettings().setValue(leftOpenSetting, path);
}

QString demoPath() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation))
        .filePath(QStringLiteral("Synthetic demo.gleaner"));
}

} // namespace gleaner::ui

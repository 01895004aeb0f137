#pragma once

#include <QStringList>

namespace gleaner::ui {

/// The latest first, without those that are gone.
QStringList recentProjects();
void rememberProject(const QString& path);

/// The project that was open when the program last ended, or an empty string.
QString projectLeftOpen();
void setProjectLeftOpen(const QString& path);

QString demoPath();
/// As people of this system write it.
QString shownAs(const QString& path);

} // namespace gleaner::ui

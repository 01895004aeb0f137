#pragma once

#include "core/project/project.h"

#include <optional>

class QWidget;

namespace gleaner::ui {

/// Whom to open the project as, where there is no choice: a lone user, or the recipient of a batch file.
std::optional<std::string> obviousPerson(const Project& project);

/// Offers the project's people, starting at the one chosen last time, and adds a name that is typed.
void askForPerson(QWidget* parent, const Project& project, const std::function<void(const std::string&)>& chosen);

} // namespace gleaner::ui

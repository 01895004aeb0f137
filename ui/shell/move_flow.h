#pragma once

#include "core/project/project.h"

class QWidget;

namespace gleaner::ui {

/// Asks where to: a file's project goes to a server, and a server's to a file. `moved` gets it in its new place.
void askToMove(QWidget* parent, const Project& project, const std::function<void(Project)>& moved);

} // namespace gleaner::ui

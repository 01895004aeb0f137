#pragma once

class QMenu;

namespace gleaner::ui {

/// The one that the user has chosen, with its formats for numbers and dates, or else the system's. Before any widget.
void applyLanguage();
void addLanguageMenu(QMenu* parent);

} // namespace gleaner::ui

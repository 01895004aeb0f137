#pragma once

#include <QDialog>

namespace gleaner::ui {

class Picker;

/// Finds any command that can run now by a few of its letters.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    CommandPalette(QWidget* parent, QList<QAction*> commands);

private:
    void showMatches();

    QList<QAction*> m_commands;
    QList<QAction*> m_shown;
    Picker* m_picker;
};

} // namespace gleaner::ui

#pragma once

#include "ui/commands/key_map.h"

class QMainWindow;
class QMenu;

namespace gleaner::ui {

class Workspace;

/// The menu bar, and the commands that belong to no page. Those of the File menu come from the window.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMainWindow* window, KeyMap& keys);

    [[nodiscard]] QMenu* fileMenu() const { return m_file; }
    QAction* add(QMenu* menu, const char* id, const std::function<void()>& act);
    /// Enabled only while a project is open.
    QAction* addForProject(QMenu* menu, const char* id, const std::function<void(Workspace&)>& act);

    /// The same, and only for a lead.
    QAction* addForLead(QMenu* menu, const char* id, const std::function<void(Workspace&)>& act);
    /// Null when the project closes.
    void setWorkspace(Workspace* workspace);

private:
    QMenu* addMenu(const QString& title);
    void fillEditMenu(QMenu* edit);
    void fillViewMenu(QMenu* view);
    void fillResultsMenu(QMenu* results);
    void fillHelpMenu(QMenu* help);
    void fitToUser();
    void showHistory();
    void showPalette();

    QMainWindow* m_window;
    KeyMap& m_keys;
    Workspace* m_workspace = nullptr;
    QMenu* m_file;
    QMenu* m_tag;
    QMenu* m_rows;
    QMenu* m_schema;
    QMenu* m_review;
    QMenu* m_crowd;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    QList<QAction*> m_projectActions;
    QList<QAction*> m_leadActions;
};

} // namespace gleaner::ui

#pragma once

#include "core/project/job.h"
#include "core/project/project.h"

#include <QMainWindow>

#include <functional>

class QStackedWidget;

namespace gleaner::ui {

class Workspace;

/// The menus, around either the welcome page or one project's workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    void openProject(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeMenus();
    void makeFileMenu();
    QAction* addCommand(QMenu* menu, const char* id, const QString& text, const QKeySequence& keys,
                        const std::function<void()>& act);
    void askForNewProject(const QStringList& filesToImport);
    void askToOpen();
    void openDemo();
    void showProject(Project project);
    /// Closes the project, if the user agrees to what that would lose, and then goes on.
    void leaveProject(const std::function<void()>& then);
    void closeProject();
    void updateMenus();

    Job m_demoJob;
    QStackedWidget* m_pages;
    Workspace* m_workspace = nullptr;
    QMenu* m_tagMenu = nullptr;
    QList<QAction*> m_projectActions;
};

} // namespace gleaner::ui

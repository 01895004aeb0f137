#pragma once

#include "core/project/job.h"
#include "core/project/project.h"
#include "ui/shell/menus.h"

#include <QMainWindow>

#include <functional>

class QStackedWidget;

namespace gleaner::ui {

class BackupsDialog;
class ServerDialog;
class Workspace;

/// Opens and closes projects, and shows either the welcome page or one project's workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Asks who is working, unless there is only one answer.
    void openProject(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeFileMenu();
    void askForNewProject(const QStringList& filesToImport);
    void askToOpen();
    void enter(const QString& path, const Result<Project>& project);
    ServerDialog* askForServer(const QString& address);
    BackupsDialog* showBackups(const QString& project);
    void askForBackups();
    void switchPerson();
    void openAs(const QString& path, const std::string& person);
    void openDemo();
    void showProject(Project project);
    /// Closes the project, if the user agrees to what that would lose, and then goes on.
    void leaveProject(const std::function<void()>& then);
    void closeProject();
    void updateMenus();

    KeyMap m_keys;
    Menus m_menus;
    Job m_demoJob;
    QStackedWidget* m_pages;
    Workspace* m_workspace = nullptr;
};

} // namespace gleaner::ui

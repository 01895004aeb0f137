#include "ui/shell/main_window.h"

#include "core/project/batch_file.h"
#include "core/project/demo.h"
#include "core/project/places.h"
#include "core/store/drivers/server_address.h"
#include "ui/files/check_dialog.h"
#include "ui/files/snapshots_dialog.h"
#include "ui/files/value_lists_dialog.h"
#include "ui/overview/batch_panel.h"
#include "ui/shell/backups_dialog.h"
#include "ui/shell/move_flow.h"
#include "ui/shell/new_project_dialog.h"
#include "ui/shell/recent_projects.h"
#include "ui/shell/server_dialog.h"
#include "ui/shell/welcome_page.h"
#include "ui/shell/workspace.h"
#include "ui/team/person_picker.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_dialog.h"
#include "ui/widgets/mnemonics.h"

#include <QCloseEvent>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>

namespace gleaner::ui {
namespace {

constexpr QLatin1String geometrySetting("geometry");

QStringList localFilesIn(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files << url.toLocalFile();
        }
    }
    return files;
}

} // namespace

MainWindow::MainWindow() : m_menus(this, m_keys), m_pages(new QStackedWidget) {
    auto* welcome = new WelcomePage(m_demoJob);
    m_pages->addWidget(welcome);
    setCentralWidget(m_pages);
    setAcceptDrops(true);
    makeFileMenu();
    updateMenus();
    connect(welcome, &WelcomePage::newRequested, this, [this] { askForNewProject({}); });
    connect(welcome, &WelcomePage::openRequested, this, &MainWindow::askToOpen);
    connect(welcome, &WelcomePage::serverRequested, this, [this] { askForServer({}); });
    connect(welcome, &WelcomePage::demoRequested, this, &MainWindow::openDemo);
    connect(welcome, &WelcomePage::recentChosen, this, &MainWindow::openProject);
    if (!restoreGeometry(QSettings().value(geometrySetting).toByteArray())) {
        resize(1240, 680);
    }
}

MainWindow::~MainWindow() {
    closeProject(); // The workspace uses the key map, which would otherwise go first.
}

void MainWindow::makeFileMenu() {
    QMenu* file = m_menus.fileMenu();
    m_menus.add(file, "newProject", [this] { askForNewProject({}); });
    m_menus.add(file, "openProject", [this] { askToOpen(); });
    m_menus.add(file, "openOnServer", [this] { askForServer({}); });
    QMenu* recent = file->addMenu(tr("Open &recent"));
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentProjects()) {
            recent->addAction(withPlainAmpersands(shownAs(path)), this, [this, path] { openProject(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    m_menus.add(file, "openDemo", [this] { openDemo(); });
    file->addSeparator();
    m_menus.addForLead(file, "importFiles", [](Workspace& workspace) { workspace.importing().chooseFiles(); });
    m_menus.addForLead(file, "importFolder", [](Workspace& workspace) { workspace.importing().chooseFolder(); });
    m_menus.addForLead(file, "pastImports", [](Workspace& workspace) { workspace.importing().showPastImports(); });
    m_menus.addForLead(file, "valueLists",
                       [](Workspace& workspace) { (new ValueListsDialog(&workspace, workspace.session()))->open(); });
    file->addSeparator();
    for (const auto& [id, part] : {std::pair("exportTraining", ExportPart::train),
                                   {"exportUntested", ExportPart::untested},
                                   {"exportTest", ExportPart::test},
                                   {"exportNegatives", ExportPart::negatives},
                                   {"exportPool", ExportPart::pool},
                                   {"exportAnnotations", ExportPart::annotations},
                                   {"exportJudgments", ExportPart::judgments}}) {
        m_menus.addForLead(file, id, [chosen = part](Workspace& workspace) { workspace.exporting().ask(chosen); });
    }
    m_menus.addForLead(file, "snapshots", [](Workspace& workspace) {
        auto* dialog = new SnapshotsDialog(&workspace, workspace.session());
        connect(dialog, &SnapshotsDialog::exportRequested, &workspace,
                [&workspace](const std::string& name) { workspace.exporting().ask(ExportPart::train, name); });
        dialog->open();
    });
    m_menus.addForLead(file, "writeBack", [](Workspace& workspace) { workspace.writingBack().start(); });
    file->addSeparator();
    m_menus.addForLead(file, "sendBatch", [](Workspace& workspace) { workspace.batches().askToSend(); });
    m_menus.addForLead(file, "batchPolicy", [](Workspace& workspace) { workspace.batches().askForPolicy(); });
    file->addSeparator();
    m_menus.addForLead(file, "checkProject",
                       [](Workspace& workspace) { (new CheckDialog(&workspace, workspace.session()))->open(); });
    m_menus.add(file, "backups", [this] {
        m_workspace != nullptr ? (void)showBackups(m_workspace->session().project().path()) : askForBackups();
    });
    m_menus.addForLead(file, "moveProject", [this](Workspace& workspace) {
        const auto ask = [this, &workspace] {
            askToMove(this, workspace.session().project(), [this](Project moved) {
                closeProject();
                showProject(std::move(moved));
            });
        };
        const QString reason = workspace.reasonToStay();
        reason.isEmpty() ? ask()
                         : confirm(this, tr("%1 Move the project anyway?").arg(reason), tr("Move the project"), ask);
    });
    m_menus.addForProject(file, "switchPerson", [this](Workspace&) { switchPerson(); });
    m_menus.addForProject(file, "closeProject", [this](Workspace&) { leaveProject([] { setProjectLeftOpen({}); }); });
    m_menus.add(file, "quit", [this] { close(); });
}

void MainWindow::updateMenus() {
    m_menus.setWorkspace(m_workspace);
    // Qt reads "[*]" in a title as the place of its mark for unsaved changes, unless it is doubled.
    QString title = m_workspace != nullptr ? titleOfProject(m_workspace->session().project().path()) : QString();
    setWindowTitle(title.replace(QStringLiteral("[*]"), QStringLiteral("[*][*]")));
}

void MainWindow::openProject(const QString& path) {
    if (isServerAddress(path)) {
        askForServer(path)->accept(); // It stays only if something is missing.
    } else if (isFileOfEarlierFormat(path)) {
        tryInDialog(
            this, tr("Bringing the project up to date"),
            [path](Progress& progress) { return Project::open(path, {}, &progress).and_then(&Project::again); },
            std::bind_front(&MainWindow::enter, this, path));
    } else {
        enter(path, Project::open(path));
    }
}

void MainWindow::enter(const QString& path, const Result<Project>& project) {
    if (!project && project.error().kind == Error::Kind::failed && !backupsOf(path).empty()) {
        showBackups(path)->showTrouble(project.error().message);
    } else if (!project) {
        showError(this, project.error().message);
    } else if (const std::optional<std::string> person = obviousPerson(*project)) {
        openAs(path, *person);
    } else {
        askForPerson(this, *project, std::bind_front(&MainWindow::openAs, this, path));
    }
}

ServerDialog* MainWindow::askForServer(const QString& address) {
    auto* dialog = new ServerDialog(this, ServerDialog::opening([this](Project opened) {
                                        leaveProject([this, project = std::make_shared<Project>(std::move(opened))] {
                                            showProject(std::move(*project));
                                        });
                                    }),
                                    address);
    dialog->open();
    return dialog;
}

BackupsDialog* MainWindow::showBackups(const QString& project) {
    auto* dialog = new BackupsDialog(this, project, [this](const QString& file, const QString& sentence) {
        confirm(this, sentence, tr("Open it"), [this, file] { openProject(file); });
    });
    dialog->open();
    return dialog;
}

// The project may be gone, so it is found by its backups.
void MainWindow::askForBackups() {
    QFileDialog* dialog =
        fileDialog(this, tr("Choose a project, or one of its backups"),
                   {tr("Projects and backups (*.gleaner *.gleaner-backup)")}, [this](const QStringList& files) {
                       const QString& file = files.front();
                       showBackups(isProjectName(file) ? file : projectOfBackupFolder(QFileInfo(file).path()));
                   });
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void MainWindow::switchPerson() {
    const Project& project = m_workspace->session().project();
    if (project.isOnServer()) {
        askForServer(project.path());
        return;
    }
    if (isBatchFile(project)) {
        Q_EMIT m_workspace->session().noticed(
            {.text = tr("This file was sent to one person, and all work in it is theirs.")});
        return;
    }
    askForPerson(this, project, std::bind_front(&MainWindow::openAs, this, project.path()));
}

void MainWindow::openAs(const QString& path, const std::string& person) {
    auto project = std::make_shared<Result<Project>>(Project::open(path, person));
    if (*project) {
        leaveProject([this, project] { showProject(std::move(**project)); });
    } else {
        showError(this, project->error().message);
    }
}

void MainWindow::askForNewProject(const QStringList& filesToImport) {
    (new NewProjectDialog(this, [this, filesToImport](Project created) {
        leaveProject([this, filesToImport, project = std::make_shared<Project>(std::move(created))] {
            showProject(std::move(*project));
            if (!filesToImport.isEmpty()) {
                m_workspace->importing().offer(filesToImport);
            }
        });
    }))->open();
}

void MainWindow::askToOpen() {
    QFileDialog* dialog =
        fileDialog(this, tr("Open project"), {tr("Gleaner projects (*.gleaner)"), tr("All files (*)")},
                   [this](const QStringList& files) { openProject(files.front()); });
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void MainWindow::openDemo() {
    const QString path = demoPath();
    if (QFileInfo::exists(path)) {
        openProject(path);
    } else if (!m_demoJob.isRunning()) {
        QDir().mkpath(QFileInfo(path).path());
        m_demoJob.start([path](Progress& progress) { return createDemo(path, progress); },
                        [this, path](const Result<void>& result) {
                            if (result) {
                                openProject(path);
                            } else if (result.error().kind != Error::Kind::cancelled) {
                                showError(this, result.error().message);
                            }
                        });
    }
}

void MainWindow::showProject(Project project) {
    rememberProject(project.path());
    setProjectLeftOpen(project.path());
    if (!project.isOnServer() && project.path() != QFileInfo(demoPath()).canonicalFilePath()) {
        startFileDialogsBeside(project.path());
    }
    m_workspace = new Workspace(std::move(project), m_keys);
    connect(m_workspace, &Workspace::switchRequested, this, &MainWindow::switchPerson);
    m_pages->setCurrentIndex(m_pages->addWidget(m_workspace));
    updateMenus();
}

void MainWindow::leaveProject(const std::function<void()>& then) {
    const auto leave = [this, then] {
        closeProject();
        then();
    };
    if (const QString reason = m_workspace != nullptr ? m_workspace->reasonToStay() : QString(); reason.isEmpty()) {
        leave();
    } else {
        confirm(this, tr("%1 Close the project anyway?").arg(reason), tr("Close the project"), leave);
    }
}

void MainWindow::closeProject() {
    delete std::exchange(m_workspace, nullptr);
    updateMenus();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_workspace != nullptr && !m_workspace->reasonToStay().isEmpty()) {
        event->ignore();
        leaveProject([this] { close(); });
        return;
    }
    QSettings().setValue(geometrySetting, saveGeometry());
    closeProject();
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && m_workspace != nullptr) {
        m_workspace->session().refresh(); // The command line may have changed the project meanwhile.
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesIn(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // Never a move, after which the source would delete the file.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QStringList files = localFilesIn(*event->mimeData());
    if (files.isEmpty()) {
        return;
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const bool comesBack = m_workspace != nullptr && isProjectName(files.front()) &&
                           wasSentFrom(m_workspace->session().project(), files.front());
    if (isProjectName(files.front()) && !comesBack) {
        openProject(files.front());
    } else if (m_workspace != nullptr) {
        m_workspace->takeDropped(files);
    } else {
        askForNewProject(files);
    }
}

} // namespace gleaner::ui

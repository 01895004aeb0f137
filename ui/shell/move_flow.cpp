#include "ui/shell/move_flow.h"

#include "core/project/moving.h"
#include "ui/shell/server_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_dialog.h"

#include <QCoreApplication>

namespace gleaner::ui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(gleaner::ui::MoveFlow)
};

} // namespace

void askToMove(QWidget* parent, const Project& project, const std::function<void(Project)>& moved) {
    const auto move = [path = project.path(), person = project.person()](const QString& target, Progress& progress) {
        return Project::open(path, person, &progress)
            .and_then([&](const Project& own) { return moveProject(own, target, Original::retired, progress); })
            .and_then([&] { return Project::open(target, person); });
    };
    if (!project.isOnServer()) {
        const ServerDialog::Task task{
            .title = Words::tr("Move the project to a server"),
            .hint =
                Words::tr("All of it goes to a PostgreSQL database that holds no project yet, where your login becomes "
                          "a lead. The file stays, and takes no more changes. Add your team on the Team page."),
            .action = Words::tr("Move"),
            .work = move,
            .done = moved};
        (new ServerDialog(parent, task))->open();
        return;
    }
    const auto chosen = [=](const QString& file) {
        confirm(parent,
                Words::tr("Move the project to %1? The one on the server stays, and takes no more changes from anyone.")
                    .arg(file),
                Words::tr("Move"),
                [=] { runInDialog(parent, Words::tr("Moving"), std::bind_front(move, file), moved); });
    };
    QFileDialog* dialog =
        saveDialog(parent, Words::tr("Move the project to a file"), {Words::tr("Gleaner projects (*.gleaner)")},
                   Words::tr("%1 from the server").arg(titleOfProject(project.path())), chosen);
    dialog->setOption(QFileDialog::DontConfirmOverwrite); // It never does.
    dialog->open();
}

} // namespace gleaner::ui

#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/formats/json_writer.h"
#include "core/project/backups.h"
#include "core/project/checking.h"
#include "core/project/places.h"
#include "core/task/tr.h"

namespace gleaner::cli {

void declareCheck(const Command& command) {
    const auto path = std::make_shared<std::string>();
    command.project(*path);
    command.run([path](Progress& progress) {
        Project project = openProject(*path);
        project.watch(progress);
        const QStringList damages = required(checkProject(project, progress));
        for (const QString& damage : damages) {
            say(damage);
        }
        if (!damages.isEmpty()) {
            fail(Tr::tr("%1 is damaged. Restore it from a backup.").arg(qt(*path)));
        }
        say(Tr::tr("The project is sound."));
    });
}

void declareBackups(const Command& command) {
    struct Arguments {
        std::string project;
        bool now = false;
        bool json = false;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.flag("--now", given->now, "Make one first");
    command.json(given->json);
    command.run([given](Progress& progress) {
        if (given->now) {
            required(backUp(openProject(given->project), progress));
        }
        const std::vector<Backup> backups = backupsOf(qt(given->project));
        std::vector<QStringList> table = tableOf(backups);
        table.front() << Tr::tr("File");
        std::vector<std::string> objects;
        for (const Backup& backup : backups) {
            objects.push_back(JsonObject()
                                  .text("file", backup.file.toStdString())
                                  .text("time", backup.at.toString(Qt::ISODate).toStdString())
                                  .count("revision", backup.revision)
                                  .truth("before_migration", backup.isBeforeMigration)
                                  .json());
            table.at(objects.size()) << backup.file;
        }
        if (given->json) {
            printLine(jsonArray(objects));
        } else {
            backups.empty() ? say(Tr::tr("There is no backup in %1.").arg(backupFolderOf(qt(given->project))))
                            : printTable(table);
        }
    });
}

void declareRestore(const Command& command) {
    struct Arguments {
        std::string project;
        std::string target;
        std::string backup;
    };
    const auto given = std::make_shared<Arguments>();
    command.text("PROJECT", given->project, "Whose backup it is. It may be damaged or gone, and is not changed",
                 Command::required);
    command.text("NEW", given->target, "The .gleaner file to make", Command::required);
    command.text("--backup", given->backup, "One of the files that `backups` lists; the newest by default");
    command.run([given](Progress& progress) {
        const QString project = qt(given->project);
        const std::vector<Backup> backups = backupsOf(project);
        if (given->backup.empty() && backups.empty()) {
            fail(Tr::tr("There is no backup in %1.").arg(backupFolderOf(project)));
        }
        const QString backup = given->backup.empty() ? backups.front().file : qt(given->backup);
        say(required(restoreBackup(backup, project, qt(given->target), progress)).sentence(qt(given->target)));
    });
}

} // namespace gleaner::cli

#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/formats/json_writer.h"
#include "core/project/named_snapshots.h"
#include "core/task/tr.h"

#include <QDateTime>

namespace gleaner::cli {
namespace {

struct Arguments {
    std::string project;
    std::string saved;
    std::string removed;
    std::string before;
    std::string after;
    bool rows = false;
    bool json = false;
};

void list(const Project& project, bool json) {
    const std::vector<store::NamedSnapshot> snapshots = required(snapshotsOf(project));
    std::vector<std::string> objects;
    objects.reserve(snapshots.size());
    for (const store::NamedSnapshot& snapshot : snapshots) {
        objects.push_back(
            JsonObject()
                .text("name", snapshot.name)
                .text("time", QDateTime::fromMSecsSinceEpoch(snapshot.at, Qt::UTC).toString(Qt::ISODate).toStdString())
                .text("person", snapshot.person)
                .count("rows", snapshot.rows)
                .json());
    }
    json ? printLine(jsonArray(objects)) : printTable(tableOf(snapshots));
}

void compare(const Project& project, const Arguments& given, Progress& progress) {
    const auto jsonOf = [](const std::optional<Meaning>& meaning) {
        return meaning ? JsonObject().meaning(*meaning).json() : "null";
    };
    const auto print = [&](const SnapshotDifference::Change& change) {
        if (given.rows) {
            printLine(JsonObject()
                          .text("text", change.text)
                          .raw("before", jsonOf(change.before))
                          .raw("after", jsonOf(change.after))
                          .json());
        }
    };
    const SnapshotDifference difference =
        required(compareSnapshots(project, given.before, given.after, print, progress));
    if (given.rows) {
        say(difference.sentence());
    } else if (given.json) {
        printLine(JsonObject()
                      .count("added", difference.added)
                      .count("removed", difference.removed)
                      .count("relabelled", difference.relabelled)
                      .count("same", difference.same)
                      .json());
    } else {
        printProse(difference.sentence());
        if (const std::vector<QStringList> table = difference.table(); table.size() > 1) {
            printLine("");
            printTable(table);
        }
    }
}

} // namespace

void declareSnapshots(const Command& command) {
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.text("--save", given->saved, "Keep the training data as it is now, under this name");
    command.text("--remove", given->removed, "Delete this snapshot");
    command.text("--compare", given->before, "Show what has changed since this snapshot");
    command.text("--with", given->after, "Compare up to this snapshot, and not up to now");
    command.flag("--rows", given->rows, "Print each row that differs, with its label before and after");
    command.json(given->json);
    command.run([given](Progress& progress) {
        if (given->before.empty() && (given->rows || !given->after.empty())) {
            fail(Tr::tr("Name a snapshot with --compare."));
        }
        const Project project = openProject(given->project);
        required(given->removed.empty() ? Result<void>() : removeSnapshot(project, given->removed));
        required(given->saved.empty() ? Result<void>() : saveSnapshot(project, given->saved, progress));
        given->before.empty() ? list(project, given->json) : compare(project, *given, progress);
    });
}

} // namespace gleaner::cli

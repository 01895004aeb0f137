#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/project/adviser.h"
#include "core/project/moving.h"
#include "core/project/people.h"
#include "core/task/tr.h"

namespace gleaner::cli {
namespace {

void sayWhoHasAccess(const Project& project) {
    QStringList admitted;
    QStringList others;
    for (const Person& person : required(peopleOf(project))) {
        person.login.empty() ? others << qt(person.name) : admitted << qt(person.login);
    }
    say(Tr::tr("These logins have access: %1.").arg(admitted.join(u", ")));
    if (!others.isEmpty()) {
        say(Tr::tr("Give the others theirs with `people --login NAME=LOGIN`: %1.").arg(others.join(u", ")));
    }
}

} // namespace

void declareMove(const Command& command) {
    struct Arguments {
        std::string project;
        std::string target;
        bool copies = false;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.text("NEW", given->target, "A postgresql:// address or a .gleaner file that holds no project",
                 Command::required);
    command.flag("--copy", given->copies, "Leave the original open to changes");
    command.run([given](Progress& progress) {
        required(moveProject(openProject(given->project), qt(given->target),
                             given->copies ? Original::kept : Original::retired, progress));
        const Project moved = required(Project::open(qt(given->target)));
        say((given->copies ? Tr::tr("The project is copied to %1.")
                           : Tr::tr("The project is now %1. The original can be read, and takes no more changes."))
                .arg(moved.path()));
        if (moved.isOnServer()) {
            sayWhoHasAccess(moved);
            required(publishAdviser(moved, Publish::ifNone, progress));
        }
    });
}

void declarePublish(const Command& command) {
    const auto path = std::make_shared<std::string>();
    command.project(*path);
    command.run([path](Progress& progress) {
        say(required(publishAdviser(openProject(*path), Publish::ifOutdated, progress))
                ? Tr::tr("The annotators now get their suggestions from the new model.")
                : Tr::tr("There are no new labels to train on."));
    });
}

} // namespace gleaner::cli

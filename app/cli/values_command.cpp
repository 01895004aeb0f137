#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/formats/json_writer.h"
#include "core/project/value_listing.h"
#include "core/task/tr.h"

#include <QFileInfo>

namespace gleaner::cli {
namespace {

std::string objectOf(const ListSource& source) {
    std::vector<std::string> names(source.names.size());
    std::ranges::transform(source.names, names.begin(), [](const QString& name) { return name.toStdString(); });
    return JsonObject()
        .text("path", source.path.toStdString())
        .raw("names", jsonOf(names))
        .count("entries", source.entries)
        .json();
}

} // namespace

ValueFile valueFileIn(const std::string& argument) {
    const std::size_t sign = argument.find('=');
    if (sign == std::string::npos || QFileInfo::exists(qt(argument))) {
        return {.path = qt(argument)};
    }
    return {.path = qt(argument.substr(sign + 1)), .slot = argument.substr(0, sign)};
}

void declareValues(const Command& command) {
    struct Arguments {
        std::string project;
        std::string add;
        std::string remove;
        bool json = false;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.text("--add", given->add, "FILE or SLOT=FILE: plain lines, a table, a GeoNames dump or labelled rows");
    command.text("--remove", given->remove, "Remove the lists that came from this path");
    command.json(given->json);
    command.run([given](Progress& progress) {
        if (!given->add.empty() && !given->remove.empty()) {
            fail(Tr::tr("Give either --add or --remove."));
        }
        const Project project = openProject(given->project);
        if (!given->add.empty()) {
            required(addValueLists(project, valueFileIn(given->add), progress));
        } else if (!given->remove.empty()) {
            required(removeLists(project, qt(given->remove)));
        }
        const std::vector<ListSource> sources = required(listSources(project));
        if (given->json) {
            std::vector<std::string> objects(sources.size());
            std::ranges::transform(sources, objects.begin(), objectOf);
            printLine(jsonArray(objects));
        } else if (sources.empty()) {
            say(Tr::tr("The project has no lists of values."));
        } else {
            printTable(tableOf(sources));
        }
    });
}

} // namespace gleaner::cli

#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/formats/api_description.h"
#include "core/formats/design_file.h"
#include "core/formats/output_file.h"
#include "core/project/crowd_jobs.h"
#include "core/project/job_designing.h"
#include "core/task/tr.h"

#include <QFileInfo>

namespace gleaner::cli {
namespace {

struct SequenceOptions {
    std::vector<std::string> names;
    std::vector<std::string> required;
    std::vector<std::string> exclusive;
    std::int64_t longest = 0;
    bool covers = false;
    bool counts = false;
};

Parameter& parameterOf(IntentDesign& intent, const QString& name) {
    const auto found = std::ranges::find(intent.parameters, name.toStdString(), &Parameter::name);
    if (found == intent.parameters.end()) {
        fail(Tr::tr("“%1” is not among the names.").arg(name));
    }
    return *found;
}

IntentDesign intentOf(const SequenceOptions& options) {
    IntentDesign intent;
    for (const std::string& name : options.names) {
        if (name.empty() || name.find_first_of(",\n\r") != std::string::npos) {
            fail(Tr::tr("“%1” cannot be a name. Put spaces between the names, and no commas.").arg(qt(name)));
        }
        if (std::ranges::count(intent.parameters, name, &Parameter::name) > 0) {
            fail(Tr::tr("“%1” is named twice.").arg(qt(name)));
        }
        intent.parameters.push_back({.name = name});
    }
    if (std::ssize(intent.parameters) > IntentDesign::mostParameters) {
        fail(Tr::tr("An intent can have %1 parameters.").arg(IntentDesign::mostParameters));
    }
    const auto unlimited = options.covers ? intent.longest : std::ssize(intent.parameters);
    intent.longest = static_cast<int>(options.longest > 0 ? options.longest : unlimited);
    for (const std::string& name : options.required) {
        parameterOf(intent, qt(name)).isRequired = true;
    }
    for (const std::string& group : options.exclusive) {
        for (const QString& name : qt(group).split(u'+')) {
            if (!std::exchange(parameterOf(intent, name).group, group).empty()) {
                fail(Tr::tr("“%1” can be in only one exclusive group.").arg(name));
            }
        }
    }
    return intent;
}

JobDesign designFromApi(const QString& file, const std::string& language, Progress& progress) {
    ApiDescription api = required(readApiDescription(file, progress));
    std::ranges::for_each(api.notes, [](const QString& note) { say(note); });
    JobDesign design = newDesignIn(language);
    design.name = design.domain = QFileInfo(file).baseName().toStdString();
    design.intents = std::move(api.intents);
    return design;
}

JobDesign designFromSchema(const Project& project, const std::string& domain, Progress& progress) {
    JobDesign design = newDesignFor(project);
    design.intents = required(knowledgeOf(project, domain, progress)).intents;
    if (design.intents.empty()) {
        fail(domain.empty() ? Tr::tr("Say what to print: a --job, or the intents of a --domain.")
                            : Tr::tr("The project has no intents in “%1”.").arg(qt(domain)));
    }
    return design;
}

} // namespace

void declareSequences(const Command& command) {
    const auto options = std::make_shared<SequenceOptions>();
    command.files("NAME", options->names, "The parameters");
    command.list("--required", options->required, "Those that every sequence has");
    command.list("--exclusive", options->exclusive, "Groups, such as city+zip, of which a sequence has at most one");
    command.number("--longest", options->longest, 1, IntentDesign::mostParameters, "The most parameters in a sequence");
    command.flag("--cover", options->covers, "Only a few that cover every parameter and every ordered pair");
    command.flag("--count", options->counts, "Print only how many there are");
    command.run([options](Progress& progress) {
        constexpr double mostListed = 20'000'000;
        const IntentDesign intent = intentOf(*options);
        const std::vector<Sequence> cover = options->covers ? Cover(intent).completion() : std::vector<Sequence>();
        const double count = options->covers ? static_cast<double>(cover.size()) : countSequences(intent);
        if (options->counts) {
            printLine(QString::number(count, 'g', 15).toStdString());
            return;
        }
        if (count > mostListed) {
            fail(Tr::tr("There are %1 sequences, too many to list. Use --longest, --cover or --count.")
                     .arg(asCount(count)));
        }
        OutputFile output(QStringLiteral("-"));
        std::string line;
        const auto print = [&](const Sequence& sequence) {
            progress.checkCancelled();
            line.clear();
            for (const int place : sequence) {
                line.append(line.empty() ? "" : ",").append(intent.parameters[place].name);
            }
            output.writeLine(line);
        };
        if (options->covers) {
            std::ranges::for_each(cover, print);
        } else {
            visitSequences(intent, print);
        }
        output.commit();
    });
}

void declareDesign(const Command& command) {
    struct Options {
        std::string file;
        std::string domain;
        std::string job;
        std::string language = "en";
    };
    const auto options = std::make_shared<Options>();
    command.text("FILE", options->file, "An OpenAPI description, or a project", Command::required);
    command.text("--domain", options->domain, "The domain of the new intents, or the project's to take them from");
    command.text("--job", options->job, "The project's job to print");
    command.text("--language", options->language, "That of the phrasings, for an API description");
    command.run([options](Progress& progress) {
        JobDesign design;
        if (!isProjectName(qt(options->file))) {
            design = designFromApi(qt(options->file), options->language, progress);
        } else if (const Project project = openProject(options->file); options->job.empty()) {
            design = designFromSchema(project, options->domain, progress);
        } else {
            design = required(jobCalled(project, options->job)).design;
        }
        design.domain = options->domain.empty() ? design.domain : options->domain;
        printLine(jsonOf(design, DesignFor::person));
    });
}

} // namespace gleaner::cli

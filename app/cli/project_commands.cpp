#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/formats/json_writer.h"
#include "core/project/demo.h"
#include "core/project/status.h"
#include "core/task/tr.h"
#include "core/text/counted.h"

namespace gleaner::cli {
namespace {

std::string jsonOf(const Status& status) {
    JsonObject domains;
    for (const auto& [id, rows] : status.domains) {
        domains.raw(status.schema.domains.at(id).name,
                    JsonObject().count("train", rows.train).count("test", rows.test).json());
    }
    return JsonObject()
        .raw("pool", status.pool >= 0 ? std::to_string(status.pool) : "null")
        .count("train", status.total.train)
        .count("test", status.total.test)
        .count("negatives", status.negatives)
        .count("batches", std::ssize(status.batches))
        .count("pending", status.undecided.pending)
        .count("disputed", status.undecided.disputed)
        .count("intent_only", status.undecided.intentOnly)
        .count("gold", status.gold)
        .text("language", status.language)
        .raw("domains", domains.json())
        .json();
}

void printTables(const Status& status) {
    printTable({{Tr::tr("Open in the pool"), status.pool >= 0 ? counted(status.pool) : Tr::tr("for leads")},
                {Tr::tr("Training rows"), counted(status.total.train)},
                {Tr::tr("Test rows"), counted(status.total.test)},
                {Tr::tr("Negatives"), counted(status.negatives)},
                {Tr::tr("Pending"), counted(status.undecided.pending)},
                {Tr::tr("Disputed or flagged"), counted(status.toDecide)},
                {Tr::tr("Batches"), counted(std::ssize(status.batches))}});
    std::vector<QStringList> domains{{Tr::tr("Domain"), Tr::tr("Training"), Tr::tr("Test")}};
    for (const auto& [id, rows] : status.domains) {
        domains.push_back({qt(status.schema.domains.at(id).name), counted(rows.train), counted(rows.test)});
    }
    if (domains.size() > 1) {
        std::sort(domains.begin() + 1, domains.end());
        printLine("");
        printTable(domains);
    }
}

} // namespace

void declareNew(const Command& command) {
    struct Arguments {
        std::string project;
        std::string language = "en";
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.text("--language", given->language, "The utterances' language code; en by default");
    command.run([given](Progress&) { required(Project::create(qt(given->project), qt(given->language))); });
}

void declareDemo(const Command& command) {
    const auto project = std::make_shared<std::string>();
    command.project(*project);
    command.run([project](Progress& progress) { required(createDemo(qt(*project), progress)); });
}

void declareStatus(const Command& command) {
    struct Arguments {
        std::string project;
        bool json = false;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.json(given->json);
    command.run([given](Progress& progress) {
        const Status status = required(statusOf(openProject(given->project), progress));
        given->json ? printLine(jsonOf(status)) : printTables(status);
    });
}

} // namespace gleaner::cli

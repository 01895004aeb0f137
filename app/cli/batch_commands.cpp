#include "app/cli/commands.h"
#include "app/cli/limit_options.h"
#include "app/cli/terminal.h"
#include "core/agree/threshold_text.h"
#include "core/formats/json_writer.h"
#include "core/formats/output_file.h"
#include "core/project/adviser.h"
#include "core/project/tagging.h"
#include "core/select/explanation.h"
#include "core/task/tr.h"
#include "core/text/counted.h"

#include <limits>

namespace gleaner::cli {
namespace {

constexpr std::int64_t largestNumber = std::numeric_limits<std::int64_t>::max();

void listBatches(const Project& project, bool json) {
    const std::vector<Batch> batches = required(batchesOf(project));

    std::vector<QStringList> table{
        {Tr::tr("Batch"), Tr::tr("Domain"), Tr::tr("Strategy"), Tr::tr("Size"), Tr::tr("Done")}};
    std::vector<std::string> objects;
    for (const Batch& batch : batches) {
        table.push_back({QString::number(batch.id), qt(batch.domain), qt(batch.strategy), counted(batch.size),
                         counted(batch.done)});
        objects.push_back(JsonObject()
                              .count("batch", batch.id)
                              .text("domain", batch.domain)
                              .text("strategy", batch.strategy)
                              .count("size", batch.size)
                              .count("done", batch.done)
                              .truth("blind", batch.mode.isBlind)
                              .count("annotations", batch.policy.annotations)
                              .count("judgments", batch.policy.judgments)
                              .text("threshold", asFraction(batch.policy.rule.threshold))
                              .text("role", batch.mode.role == Role::test ? "test" : "train")
                              .text("explanation", explain(batch).toStdString())
                              .json());
    }
    json ? printLine(jsonArray(objects)) : printTable(table);
}

} // namespace

void printBatch(const BatchContents& contents) {
    const bool isSample = contents.batch.facts.approach == Approach::sample;
    say(isSample ? Tr::tr("Batch %1: %2").arg(contents.batch.id).arg(explain(contents.batch))
                 : Tr::tr("Batch %1 for %2: %3")
                       .arg(QString::number(contents.batch.id), qt(contents.batch.domain), explain(contents.batch)));
    OutputFile output(QStringLiteral("-"));
    for (const BatchItem& item : contents.items) {
        if (item.kind == AnswerKind::check && !contents.batch.isQualifying()) {
            continue;
        }
        JsonObject row;
        if (isSample) { // It is tagged blind, and nothing scored it.
            output.writeLine(row.text("text", item.text).count("batch", contents.batch.id).json());
            continue;
        }
        row.text("text", item.text)
            .text("domain", contents.batch.domain)
            .number("score", item.scores.score)
            .count("batch", contents.batch.id);
        JsonObject why;
        why.truth("passed_filter", item.scores.hasPassed());
        if (const auto& y = item.scores.committee) {
            why.number("logistic", y->logistic).number("squared", y->squared).number("hinge", y->hinge);
        }
        if (item.scores.crfConfidence) {
            why.number("crf", *item.scores.crfConfidence);
        }
        why.text("explanation", explain(contents.batch, item.scores).toStdString());
        output.writeLine(row.raw("why", why.json()).merge(item.metadata).json());
    }
    output.commit();
}

void declareSelect(const Command& command) {
    struct Arguments {
        std::string project;
        std::vector<std::string> domains;
        TargetRequest target;
        SelectRequest request;
        std::int64_t seed = 0;
        bool isTest = false;
        LimitOptions limits;
    };
    std::vector<std::string> names;
    for (const Strategy& strategy : strategies()) {
        names.emplace_back(strategy.name);
    }
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.list("--domain", given->domains, "The target domains; not needed where the project has only one");
    command.number("--size", given->request.size, 1, SelectRequest::largestSize, "Utterances for each domain",
                   Command::required);
    command.choice("--strategy", given->request.strategy, names, std::string(defaultStrategy) + " by default");
    command.number("--seed", given->seed, -largestNumber, largestNumber, "For random choices; 0 by default");
    command.list("--intent", given->target.intents, "Aim at these intents of the domain");
    command.list("--keywords", given->target.keywords,
                 "Find the target by these words or phrases, while it lacks labels");
    command.flag("--new", given->target.mayBeNew, "Accept a domain or intent that the project does not have yet");
    command.flag("--blind", given->request.mode.isBlind, "Show the annotator no suggestions");
    command.flag("--test", given->isTest, "Make test rows of the labels, and tag them blind");
    given->limits.declare(command);
    command.run([given](Progress& progress) {
        given->request.filter = given->limits.filter();
        if (given->isTest) {
            given->request.mode = {.role = Role::test, .isBlind = true};
        }
        if (given->domains.size() > 1 && !(given->target.intents.empty() && given->target.keywords.empty())) {
            fail(Tr::tr("--intent and --keywords describe one domain. Select for each domain in turn."));
        }
        given->domains.resize(std::max<std::size_t>(1, given->domains.size()));
        for (const std::string& domain : given->domains) {
            given->request.targets.emplace_back(given->target).domain = domain;
        }
        given->request.seed = static_cast<std::uint64_t>(given->seed);
        const Project project = openProject(given->project);
        const auto batches = required(selectBatches(project, given->request, progress));
        if (!given->request.filter.isEmpty()) {
            say(Tr::tr("The pool has %Ln open utterance(s) within these limits: %1.", nullptr,
                       static_cast<int>(batches.front().batch.facts.open))
                    .arg(describe(given->request.filter)));
        }
        std::ranges::for_each(batches, printBatch);
        if (project.isOnServer()) {
            required(publishAdviser(project, Publish::ifNone, progress));
        }
    });
}

void declareBatches(const Command& command) {
    struct Arguments {
        std::string project;
        std::int64_t batch = 0;
        bool json = false;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.number("--rows", given->batch, 1, largestNumber, "Print this batch's rows, as select did");
    command.json(given->json);
    command.run([given](Progress&) {
        const Project project = openProject(given->project);
        given->batch == 0 ? listBatches(project, given->json) : printBatch(required(openBatch(project, given->batch)));
    });
}

void declareDiscard(const Command& command) {
    struct Arguments {
        std::string project;
        std::int64_t batch = 0;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.batch(given->batch);
    command.run([given](Progress&) { required(discardBatch(openProject(given->project), given->batch)); });
}

} // namespace gleaner::cli

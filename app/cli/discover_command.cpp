#include "app/cli/commands.h"
#include "app/cli/limit_options.h"
#include "app/cli/terminal.h"
#include "core/formats/json_writer.h"
#include "core/formats/output_file.h"
#include "core/project/discovering.h"
#include "core/project/selecting.h"
#include "core/project/tagging.h"
#include "core/select/explanation.h"
#include "core/task/tr.h"
#include "core/text/figures.h"
#include "core/text/tokenizer.h"

namespace gleaner::cli {
namespace {

struct Arguments {
    std::string project;
    std::int64_t top = Discovery::usualTopics;
    bool json = false;
    std::string take;
    Adoption adoption;
    LimitOptions limits;
};

std::string objectOf(const Topic& topic) {
    const std::string nearest = JsonObject().meaning(topic.nearest).number("likeness", topic.likeness).json();
    return JsonObject()
        .text("name", topic.name)
        .text("domain", topic.domain)
        .count("utterances", topic.utterances)
        .count("occurrences", topic.occurrences)
        .number("share", topic.share)
        .count("unsupported", topic.unsupported)
        .number("novelty", topic.novelty)
        .raw("nearest", topic.nearest.isLabelled() ? nearest : "null")
        .raw("phrases", jsonOf(topic.phrases))
        .raw("examples", jsonOf(topic.examples))
        .json();
}

void list(const Discovery& discovery, bool json) {
    constexpr std::size_t mostExamples = 3;
    say(summaryOf(discovery));
    if (json) {
        std::vector<std::string> objects(discovery.topics.size());
        std::ranges::transform(discovery.topics, objects.begin(), objectOf);
        printLine(jsonArray(objects));
        return;
    }
    for (const Topic& topic : discovery.topics) {
        printLine("");
        std::vector<QStringList> table{
            {Tr::tr("Name"), qt(topic.name)},
            {Tr::tr("Size"), Tr::tr("%Ln utterance(s), %1 of the traffic", nullptr, static_cast<int>(topic.utterances))
                                 .arg(asPercent(topic.share))},
            {Tr::tr("Phrases"), phrasesOf(topic)},
            {Tr::tr("Nearest"), nearestIntentOf(topic)}};
        if (topic.unsupported > 0) {
            table.push_back({Tr::tr("Unsupported"), counted(topic.unsupported)});
        }
        for (std::size_t example = 0; example < std::min(mostExamples, topic.examples.size()); ++example) {
            table.push_back({example == 0 ? Tr::tr("Examples") : QString(), qt(topic.examples[example])});
        }
        printTable(table);
    }
}

void take(const Project& project, const Arguments& given, Progress& progress) {
    const Discovery discovery =
        required(discoverTopics(project, Discovery::mostTopics, progress, given.limits.filter()));
    const auto topic = std::ranges::find(discovery.topics, twinKeyOf(given.take),
                                         [](const Topic& found) { return twinKeyOf(found.name); });
    if (topic == discovery.topics.end()) {
        fail(Tr::tr("No cluster is named “%1”. The clusters follow the pool and the labels, so list them again.")
                 .arg(qt(given.take)));
    }
    Adoption adoption = given.adoption;
    adoption.intent = adoption.intent.empty() ? topic->name : adoption.intent;
    adoption.domain = adoption.domain.empty() ? topic->domain : adoption.domain;
    const BatchContents contents = required(openBatch(project, required(adoptTopic(project, *topic, adoption)).batch));
    const Batch& batch = contents.batch;
    say(Tr::tr("Batch %1 for %2: %3").arg(QString::number(batch.id), targetTitle(batch), explain(batch)));
    OutputFile output(QStringLiteral("-"));
    for (const BatchItem& item : contents.items) {
        output.writeLine(JsonObject()
                             .text("text", item.text)
                             .text("domain", batch.domain)
                             .count("batch", batch.id)
                             .merge(item.metadata)
                             .json());
    }
    output.commit();
}

} // namespace

void declareDiscover(const Command& command) {
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.number("--top", given->top, 1, Discovery::mostTopics, "List at most so many clusters; 20 by default");
    command.json(given->json);
    command.text("--take", given->take,
                 "Make an intent and a batch of the cluster with this name, and print the batch");
    command.text("--intent", given->adoption.intent, "With --take: the intent, instead of the cluster's name");
    command.text("--domain", given->adoption.domain, "With --take: its domain, instead of the proposed one");
    command.number("--size", given->adoption.size, 1, SelectRequest::largestSize,
                   "With --take: at most so many utterances; 30 by default");
    given->limits.declare(command);
    command.run([given](Progress& progress) {
        const Project project = openProject(given->project);
        const Adoption& adoption = given->adoption;
        if (!given->take.empty()) {
            take(project, *given, progress);
        } else if (!adoption.intent.empty() || !adoption.domain.empty() || adoption.size != Adoption::usualSize) {
            fail(Tr::tr("--intent, --domain and --size go with --take, which names a cluster."));
        } else {
            list(required(discoverTopics(project, given->top, progress, given->limits.filter())), given->json);
        }
    });
}

} // namespace gleaner::cli

#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/formats/json_writer.h"
#include "core/formats/output_file.h"
#include "core/project/predicting.h"
#include "core/task/tr.h"
#include "core/text/counted.h"

#include <QLocale>

namespace gleaner::cli {
namespace {

JsonObject& addReading(JsonObject& object, const Reading& reading) {
    return object.meaning(reading.guess)
        .number("confidence", reading.confidence)
        .number("slot_confidence", reading.slotConfidence);
}

std::string predictedRow(const Row& row, std::span<const Reading> readings, bool withList) {
    JsonObject object;
    addReading(object.text("text", row.text), readings.front());
    if (withList) {
        std::vector<std::string> items;
        for (const Reading& reading : readings) {
            JsonObject item;
            items.push_back(addReading(item, reading).json());
        }
        object.raw("n_best", jsonArray(items));
    }
    return object.merge(row.metadata).json();
}

JsonObject jsonOf(const Scores& scores) {
    JsonObject object;
    object.number("ser", scores.slotErrorRate())
        .number("intent_accuracy", scores.intentAccuracy())
        .number("slot_f1", scores.slotF1())
        .count("rows", scores.rows);
    return object;
}

QStringList tableRow(const QString& name, const Scores& scores) {
    const auto percent = [](double share) { return QLocale().toString(100 * share, 'f', 1); };
    return {name, counted(scores.rows), percent(scores.slotErrorRate()),
            scores.intents.wanted > 0 ? percent(scores.intentAccuracy()) : QString(),
            scores.spans.wanted > 0 ? percent(scores.slotF1()) : QString()};
}

void printEvaluation(const Evaluation& evaluation, bool json) {
    JsonObject domains;
    std::vector<QStringList> table{
        {Tr::tr("Domain"), Tr::tr("Test rows"), Tr::tr("SER %"), Tr::tr("Intent accuracy %"), Tr::tr("Slot F1 %")}};
    for (const auto& [name, scores] : evaluation.domains) {
        domains.raw(name, jsonOf(scores).json());
        table.push_back(tableRow(qt(name), scores));
    }
    table.push_back(tableRow(Tr::tr("All domains"), evaluation.overall));
    json ? printLine(jsonOf(evaluation.overall)
                         .count("trained_on", evaluation.trainedOn)
                         .raw("domains", domains.json())
                         .json())
         : printTable(table);
}

} // namespace

void declarePredict(const Command& command) {
    struct Arguments {
        std::string project;
        std::string file;
        std::string format;
        std::int64_t readings = 0;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.text("FILE", given->file, "The utterances, in any format that import reads", Command::required);
    command.format(given->format, "By default, what the file's name and first lines imply");
    command.number("--n-best", given->readings, 1, 100, "Also list this many readings under n_best");
    command.run([given](Progress& progress) {
        const PredictRequest request{
            .file = qt(given->file), .format = given->format, .readings = std::max<std::size_t>(1, given->readings)};
        OutputFile output(QStringLiteral("-"));
        const auto print = [&](const Row& row, std::span<const Reading> readings) {
            output.writeLine(predictedRow(row, readings, given->readings > 0));
        };
        required(predictFile(openProject(given->project), request, print, progress));
        output.commit();
    });
}

void declareEvaluate(const Command& command) {
    struct Arguments {
        std::string project;
        bool json = false;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.json(given->json);
    command.run([given](Progress& progress) {
        printEvaluation(required(evaluate(openProject(given->project), progress)), given->json);
    });
}

} // namespace gleaner::cli

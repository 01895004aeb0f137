#include "app/cli/commands.h"

#include "core/formats/json_writer.h"
#include "core/formats/output_file.h"
#include "core/project/predicting.h"
#include "core/task/tr.h"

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

} // namespace gleaner::cli

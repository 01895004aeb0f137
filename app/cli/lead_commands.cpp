#include "app/cli/commands.h"
#include "app/cli/measuring_options.h"
#include "app/cli/showing.h"
#include "app/cli/terminal.h"
#include "core/project/costing.h"
#include "core/project/lead_report.h"
#include "core/project/other_models.h"
#include "core/project/round_history.h"
#include "core/project/tagging.h"
#include "core/project/test_set.h"
#include "core/report/payoff_panels.h"
#include "core/report/round_panels.h"
#include "core/select/explanation.h"
#include "core/task/tr.h"

#include <cmath>

namespace gleaner::cli {
namespace {

std::string jsonOf(const RoundRecord& record) {
    const Batch& batch = record.batch;
    JsonObject votes;
    for (std::size_t count = 0; count < record.tally.byVotes.size(); ++count) {
        votes.raw(std::to_string(count), JsonObject()
                                             .count("passed", batch.facts.tally.byVotes.at(count))
                                             .count("picked", record.tally.byVotes.at(count))
                                             .json());
    }
    return JsonObject()
        .count("batch", batch.id)
        .text("target", targetTitle(batch).toStdString())
        .count("round", record.round)
        .text("strategy", batch.strategy)
        .count("pool", batch.facts.open)
        .count("passed", batch.facts.passed)
        .count("picked", batch.size)
        .number("seconds", static_cast<double>(batch.milliseconds) / 1000)
        .raw("votes", votes.json())
        .count("in_target", record.count(Fate::inTarget))
        .count("elsewhere", record.count(Fate::elsewhere))
        .count("unusable", record.count(Fate::unusable))
        .count("untagged", record.count(Fate::untagged))
        .number("hours", record.hours)
        .json();
}

std::string jsonOf(const Payoff& payoff) {
    std::vector<std::string> steps;
    for (std::size_t index = 0; index < payoff.steps.size(); ++index) {
        JsonObject step;
        step.count("round", payoff.steps[index].round)
            .count("labels", std::llround(payoff.steps[index].labels))
            .number("hours", payoff.steps[index].hours);
        if (payoff.testRows > 0) {
            step.raw("ser", cli::jsonOf(payoff.inTarget.rate(index)))
                .raw("delta_ser", cli::jsonOf(payoff.inTarget.reduction(0, index)))
                .number("p_value", payoff.inTarget.pValue(0, index));
        }
        if (payoff.otherRows > 0) {
            step.raw("ser_elsewhere", cli::jsonOf(payoff.elsewhere.rate(index)));
        }
        steps.push_back(step.json());
    }
    JsonObject object;
    object.count("test_rows", payoff.testRows).raw("rounds", jsonArray(steps));
    if (payoff.forecast) {
        constexpr std::array advice{"go_on", "unsure", "stop"};
        object.raw("expected_gain", cli::jsonOf(payoff.forecast->gain))
            .text("advice", advice.at(static_cast<std::size_t>(payoff.forecast->advice)));
    }
    return object.json();
}

} // namespace

void declareRounds(const Command& command) {
    struct Arguments {
        std::string project;
        std::int64_t batch = 0;
        Showing showing;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.number("--batch", given->batch, 1, std::numeric_limits<std::int64_t>::max(),
                   "The one to show in detail; the latest by default");
    given->showing.declare(command);
    command.run([given](Progress& progress) {
        given->showing.check();
        const std::vector<RoundRecord> records =
            required(roundsOf(openProject(given->project), given->batch, progress));
        if (given->batch != 0 &&
            std::ranges::none_of(records, [&](const RoundRecord& one) { return one.batch.id == given->batch; })) {
            fail(Tr::tr("No batch %1 was selected for training.").arg(given->batch));
        }
        const auto json = [&] {
            std::vector<std::string> objects(records.size());
            std::ranges::transform(records, objects.begin(), [](const RoundRecord& record) { return jsonOf(record); });
            return jsonArray(objects);
        };
        given->showing.show(qt(given->project), [&] { return std::vector{roundSection(records)}; }, json);
    });
}

void declareProgress(const Command& command) {
    struct Arguments {
        MeasuringOptions source;
        Showing showing;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->source.file);
    given->source.declareRows(command);
    given->showing.declare(command);
    command.run([given](Progress& progress) {
        given->showing.check();
        const Payoffs payoffs =
            required(payoffsOf(openProject(given->source.file), given->source.whole().basis, progress));
        const auto json = [&] {
            JsonObject targets;
            for (const Payoff& payoff : payoffs.targets) {
                targets.raw(payoff.target.toStdString(), jsonOf(payoff));
            }
            return JsonObject()
                .text("model", "gleaner")
                .text("measured_on", nameOf(payoffs.basis))
                .raw("targets", targets.json())
                .json();
        };
        given->showing.show(qt(given->source.file), [&] { return payoffSections(payoffs); }, json);
    });
}

void declareTestSet(const Command& command) {
    struct Arguments {
        std::string project;
        TestSetRequest request;
        std::int64_t seed = 0;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.number("--size", given->request.size, TestSetRequest::smallestSize, TestSetRequest::largestSize,
                   "Distinct utterances; 500 by default");
    command.number("--seed", given->seed, 0, std::numeric_limits<std::int64_t>::max(),
                   "The same project and seed give the same sample");
    command.run([given](Progress& progress) {
        const Project project = openProject(given->project);
        given->request.seed = static_cast<std::uint64_t>(given->seed);
        const Edited built = required(buildTestSet(project, given->request, progress));
        built.batch != 0 ? printBatch(required(openBatch(project, built.batch))) : say(aboutTestSet(built));
    });
}

void declareModels(const Command& command) {
    struct Arguments {
        std::string project;
        std::string file;
        std::string remove;
        PredictionImport request;
        bool json = false;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.text("--import", given->file, "A table, rows, or the folder of Rasa's test results");
    command.text("--name", given->request.name, "The model's; by default the file's");
    command.flag("--force", given->request.replaces, "Replace the predictions of that name");
    command.text("--remove", given->remove, "Remove the predictions of this name");
    command.json(given->json);
    command.run([given](Progress& progress) {
        const Project project = openProject(given->project);
        if (!given->file.empty()) {
            given->request.files = {qt(given->file)};
            say(required(importPredictions(project, given->request, progress)).sentence());
        }
        if (!given->remove.empty()) {
            required(removeOtherModel(project, given->remove));
        }
        TextTable table{{Tr::tr("Model"), Tr::tr("Predictions")}};
        std::vector<std::string> objects;
        for (const OtherModel& model : required(otherModelsOf(project))) {
            table.push_back({qt(model.name), counted(model.rows)});
            objects.push_back(JsonObject().text("name", model.name).count("rows", model.rows).json());
        }
        given->json ? printLine(jsonArray(objects)) : printTable(table);
    });
}

void declareReport(const Command& command) {
    struct Arguments {
        MeasuringOptions source;
        CostOptions costs;
        bool skipsCurves = false;
        Showing showing;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->source.file);
    command.text("FILE", given->showing.report, "The .html file to write", Command::required);
    given->source.declareModel(command);
    given->costs.declare(command);
    command.flag("--no-curves", given->skipsCurves, "Leave out the learning curves, which take longest");
    given->showing.declareCharts(command);
    command.run([given](Progress& progress) {
        given->showing.check();
        const Project project = openProject(given->source.file);
        const ReportRequest request{
            .measured = given->source.whole(),
            .costs = given->costs.model(required(costModelsOf(project)), required(schemaOf(project))),
            .hasLearningCurves = !given->skipsCurves};
        given->showing.write(required(reportOn(project, request, progress)));
        say(Tr::tr("Wrote %1.").arg(qt(given->showing.report)));
    });
}

} // namespace gleaner::cli

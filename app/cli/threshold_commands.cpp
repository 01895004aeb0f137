#include "app/cli/commands.h"
#include "app/cli/measuring_options.h"
#include "app/cli/showing.h"
#include "app/cli/terminal.h"
#include "core/evaluate/cost_models.h"
#include "core/evaluate/intent_thresholds.h"
#include "core/formats/json_arrays.h"
#include "core/project/corpus_loading.h"
#include "core/project/costing.h"
#include "core/project/tagging.h"
#include "core/report/curve_panels.h"
#include "core/report/result_words.h"
#include "core/report/threshold_panels.h"
#include "core/task/tr.h"

#include <cmath>

namespace gleaner::cli {
namespace {

/// Whole unless the rows have weights.
JsonObject& addReplies(JsonObject& object, const Replies& replies) {
    for (const auto& [key, rows] : {std::pair("correct", replies.correct),
                                    {"incorrect", replies.incorrect},
                                    {"unknown", replies.unknown},
                                    {"rightly_rejected", replies.rightlyRejected}}) {
        rows == std::round(rows) ? object.count(key, std::llround(rows)) : object.number(key, rows);
    }
    return object;
}

JsonObject jsonOf(const Cheapest& cheapest) {
    JsonObject object;
    addReplies(object.exact("threshold", cheapest.threshold).exact("cost", cheapest.cost), cheapest.replies)
        .exact("round_threshold", cheapest.roundThreshold)
        .exact("as_good_from", cheapest.asGood.low)
        .exact("as_good_to", cheapest.asGood.high);
    return object;
}

JsonObject& addCosts(JsonObject& object, const Costs& costs) {
    return object.exact("cost_of_incorrect", costs.incorrect).exact("cost_of_unknown", costs.unknown);
}

std::string jsonOfBars(const Sweep& sweep, std::optional<IntentId> intent) {
    return jsonObjects(barThresholds, [&](JsonObject& bar, double threshold) {
        addReplies(bar.number("threshold", threshold), sweep.repliesAt(threshold, intent));
    });
}

std::string jsonByIntent(const Sweep& sweep, const CostModel& costs, const Schema& schema, const Progress& progress) {
    const IntentNames names(schema);
    JsonObject own;
    for (const auto& [intent, one] : thresholdsByIntent(sweep, costs).own) {
        own.exact(names(intent).toStdString(), one.cheapest.roundThreshold);
    }
    const HeldOutSaving heldOut = heldOutSaving(sweep, costs, progress);
    return JsonObject()
        .raw("thresholds", own.json())
        .number("held_out_cost", heldOut.sharedCost)
        .raw("held_out_saving", cli::jsonOf(heldOut.saving))
        .json();
}

JsonObject jsonOf(const Results& results, const Sweep& sweep, const ThresholdChoices& choices, bool isByIntent,
                  const Progress& progress) {
    if (sweep.calls().empty()) {
        fail(Tr::tr("No row states an intent, so there is nothing to weigh."));
    }
    JsonObject object = jsonOf(sweep.cheapest(choices.costs));
    addCosts(addSource(object, results), choices.costs.costs).raw("bars", jsonOfBars(sweep, choices.intent));
    return isByIntent ? object.raw("by_intent", jsonByIntent(sweep, choices.costs, results.schema, progress)) : object;
}

std::string jsonOf(const LearningCurve& curve, std::span<const CostModel> costModels, std::optional<IntentId> intent) {
    std::vector<std::string> sizes;
    for (const LearningCurve::Step& step : curve.steps) {
        std::vector<std::string> cheapest;
        for (const CostModel& costs : costModels) {
            JsonObject object = jsonOf(step.sweep.cheapest(costs));
            cheapest.push_back(addCosts(object.text("name", costs.name), costs.costs).json());
        }
        const auto [lowest, highest] = std::ranges::minmax(step.accuracies);
        sizes.push_back(JsonObject()
                            .count("size", step.size)
                            .count("repeats", std::ssize(step.accuracies))
                            .raw("accuracy", cli::jsonOf({step.accuracy(), {lowest, highest}}))
                            .raw("bars", jsonOfBars(step.sweep, intent))
                            .raw("cheapest", jsonArray(cheapest))
                            .json());
    }
    return JsonObject()
        .text("model", "gleaner")
        .count("test_rows", curve.testRows)
        .truth("held_out", curve.heldOutOwnRows)
        .raw("sizes", jsonArray(sizes))
        .json();
}

void listCostModels(const Project& project, bool json) {
    const IntentNames names(required(schemaOf(project)));
    TextTable table{{Tr::tr("Cost model"), Tr::tr("Incorrect"), Tr::tr("Unknown")}};
    std::vector<std::string> objects;
    for (const CostModel& model : required(costModelsOf(project))) {
        table.push_back({qt(model.name), asAmount(model.costs.incorrect), asAmount(model.costs.unknown)});
        JsonObject intents;
        for (const auto& [intent, costs] : model.byIntent) {
            table.push_back({QStringLiteral("  ") + names(intent), asAmount(costs.incorrect), asAmount(costs.unknown)});
            JsonObject own;
            intents.raw(names(intent).toStdString(), addCosts(own, costs).json());
        }
        JsonObject object;
        objects.push_back(addCosts(object.text("name", model.name), model.costs).raw("intents", intents.json()).json());
    }
    json ? printLine(jsonArray(objects)) : printTable(table);
}

std::optional<IntentId> chosenIntent(const Schema& schema, const std::string& name) {
    return name.empty() ? std::nullopt : std::optional(intentNamed(schema, name));
}

} // namespace

void declareThreshold(const Command& command) {
    struct Arguments {
        MeasuringOptions source;
        CostOptions costs;
        std::string intent;
        bool byIntent = false;
        Showing showing;
    };
    const auto given = std::make_shared<Arguments>();
    given->source.declareFile(command);
    given->costs.declare(command);
    command.text("--intent", given->intent, "Give the stacked bars for this true intent");
    command.flag("--by-intent", given->byIntent, "Add thresholds by intent, and what they save, to the JSON");
    given->showing.declare(command);
    command.run([given](Progress& progress) {
        given->showing.check();
        const std::vector<CostModel> known = costModelsFor(given->source.file);
        const auto choicesIn = [&](const Schema& schema) {
            return ThresholdChoices{.costs = given->costs.model(known, schema),
                                    .others = known,
                                    .intent = chosenIntent(schema, given->intent)};
        };
        if (given->source.isOfFile() && given->showing.wantsOnlyJson()) {
            const auto [results, sweep] = required(sweepFile(qt(given->source.file), given->source.request, progress));
            sayCaveatsOf(results);
            printLine(jsonOf(results, sweep, choicesIn(results.schema), given->byIntent, progress).json());
            return;
        }
        const Comparison comparison = comparisonOf(given->source.measure(progress));
        const ThresholdChoices choices = choicesIn(comparison.front()->results.schema);
        const auto json = [&] {
            return jsonOfBoth(comparison, [&](const Measured& model) {
                return jsonOf(model.results, model.sweep, choices, given->byIntent, progress);
            });
        };
        given->showing.show(
            qt(given->source.file), [&] { return std::vector{thresholdSection(comparison, choices, progress)}; }, json);
    });
}

void declareCurves(const Command& command) {
    struct Arguments {
        MeasuringOptions source;
        CostOptions costs;
        std::string intent;
        std::int64_t repeats = LearningCurve::usualRepeats;
        Showing showing;
    };
    const auto given = std::make_shared<Arguments>();
    command.text("FILE", given->source.file, "A project, or labelled rows in any format that import reads",
                 Command::required);
    given->source.declareRows(command);
    command.number("--repeats", given->repeats, 1, 20, "The most training sets of each size; 5 by default");
    command.text("--intent", given->intent, "Give the stacked bars for this true intent");
    given->costs.declare(command);
    given->showing.declare(command);
    command.run([given](Progress& progress) {
        given->showing.check();
        const std::string& file = given->source.file;
        const auto repeats = static_cast<int>(given->repeats);
        const LabelledCorpus corpus = isProject(file) ? LabelledCorpus{.schema = required(schemaOf(openProject(file)))}
                                                      : required(loadCorpus(qt(file), progress));
        const std::vector<CostModel> known = costModelsFor(file);
        const std::vector<CostModel> costModels = withFirst(given->costs.model(known, corpus.schema), known);
        const std::optional<IntentId> intent = chosenIntent(corpus.schema, given->intent);
        const LearningCurve curve =
            isProject(file)
                ? required(learningCurveOf(openProject(file), given->source.whole().basis, repeats, progress))
                : learningCurveOf(corpus, {}, repeats, progress);
        given->showing.show(
            qt(file), [&] { return std::vector{curveSection(curve, costModels, intent)}; },
            [&] { return jsonOf(curve, costModels, intent); });
    });
}

void declareCosts(const Command& command) {
    struct Arguments {
        std::string project;
        std::string save;
        std::string remove;
        CostOptions costs;
        bool json = false;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.text("--save", given->save, "Store the costs under this name");
    command.text("--remove", given->remove, "Remove the cost model of this name");
    given->costs.declare(command);
    command.json(given->json);
    command.run([given](Progress&) {
        const Project project = openProject(given->project);
        const std::vector<CostModel> known = required(costModelsOf(project));
        if (given->costs.name.empty() && costModelNamed(known, given->save)) {
            given->costs.name = given->save;
        }
        CostModel model = given->costs.model(known, required(schemaOf(project)));
        if (!given->save.empty()) {
            model.name = given->save;
            required(saveCostModel(project, model));
        } else if (model.name.empty()) {
            fail(Tr::tr("Add --save and a name to store these costs."));
        }
        if (!given->remove.empty()) {
            required(removeCostModel(project, given->remove));
        }
        listCostModels(project, given->json);
    });
}

} // namespace gleaner::cli

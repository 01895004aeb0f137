#include "app/cli/commands.h"
#include "app/cli/showing.h"
#include "core/formats/json_arrays.h"
#include "core/project/corpus_loading.h"
#include "core/report/simulation_panels.h"
#include "core/task/tr.h"

namespace gleaner::cli {
namespace {

template <class Item, class ValueOf = std::identity>
std::string jsonNumbers(const std::vector<Item>& items, const ValueOf& valueOf = {}) {
    return jsonArray(
        items, [&](const Item& item) { return QString::number(std::invoke(valueOf, item), 'g', 7).toStdString(); });
}

JsonObject jsonOf(const SimulationOutcome& outcome) {
    JsonObject object;
    object.raw("ser", jsonNumbers(outcome.ser, &Estimate::value))
        .raw("ser_low", jsonNumbers(outcome.ser, [](const Estimate& ser) { return ser.interval.low; }))
        .raw("ser_high", jsonNumbers(outcome.ser, [](const Estimate& ser) { return ser.interval.high; }))
        .raw("labels", jsonNumbers(outcome.labels))
        .raw("delta_ser", cli::jsonOf(outcome.reduction))
        .raw("lead", cli::jsonOf(outcome.lead))
        .number("p_value", outcome.pValue)
        .number("saving", outcome.saving.value_or(0))
        .number("in_target", outcome.picks.inTarget)
        .number("elsewhere", outcome.picks.elsewhere)
        .number("noise", outcome.picks.noise)
        .number("words", outcome.picks.words)
        .number("false_accepts", outcome.falseAccepts);
    return object;
}

std::string jsonOf(const Simulation& simulation) {
    JsonObject inRounds;
    JsonObject inOneRound;
    for (const Simulation::Arm& arm : simulation.arms) {
        JsonObject byTarget;
        for (std::size_t target = 0; target < simulation.targets.size(); ++target) {
            byTarget.raw(simulation.targets[target].name, jsonOf(arm.byTarget[target]).json());
        }
        (arm.isInOneRound ? inOneRound : inRounds)
            .raw(arm.strategy, jsonOf(arm.overall)
                                   .truth("lacked_boundary", arm.lackedBoundary)
                                   .raw("targets", byTarget.json())
                                   .json());
    }
    JsonObject targets;
    for (const Simulation::Target& target : simulation.targets) {
        targets.raw(target.name,
                    JsonObject().count("pool_rows", target.poolRows).count("test_rows", target.testRows).json());
    }
    const SimulationSettings& settings = simulation.settings;
    return JsonObject()
        .raw("strategies", inRounds.json())
        .raw("in_one_round", inOneRound.json())
        .text("baseline", settings.strategies.front())
        .raw("targets", targets.json())
        .count("start", settings.start)
        .count("size", settings.size)
        .count("rounds", settings.rounds)
        .count("seeds", settings.seeds)
        .number("noise", settings.noise)
        .count("training_rows", simulation.trainingRows)
        .truth("held_out", simulation.heldOutTestRows)
        .json();
}

} // namespace

void declareSimulate(const Command& command) {
    using Settings = SimulationSettings;
    struct Arguments {
        std::string corpus;
        Settings settings;
        std::optional<double> noise;
        Showing showing;
    };
    const auto given = std::make_shared<Arguments>();
    Settings& settings = given->settings;
    command.text("CORPUS", given->corpus, "Labelled rows in any format that import reads, or a project",
                 Command::required);
    command.list("--domain", settings.targets,
                 "Each is new in turn; DOMAIN/INTENT for an intent. By default the three largest");
    command.list("--strategy", settings.strategies,
                 "The first is the baseline. By default rand-uniform and that of select");
    command.number("--start", settings.start, 1, Settings::mostLabels, "A target's first labels; 100 by default");
    command.number("--size", settings.size, 1, Settings::mostLabels, "Labels a batch; 100 by default");
    command.number("--rounds", settings.rounds, 1, Settings::mostRounds, "Batches to pick; 6 by default");
    command.number("--seeds", settings.seeds, 1, Settings::mostSeeds, "Runs with other first labels; 1 by default");
    command.amount("--noise", given->noise, 1, "Sentence fragments to add, as a share of the rows; 1% by default");
    command.flag("--one-round", settings.alsoInOneRound, "Also spend each strategy's whole budget in one round");
    given->showing.declare(command);
    command.run([given](Progress& progress) {
        given->showing.check();
        given->settings.noise = given->noise.value_or(given->settings.noise);
        const Simulation simulation =
            required(simulate(required(loadCorpus(qt(given->corpus), progress)), given->settings, progress));
        given->showing.show(
            qt(given->corpus), [&] { return std::vector{simulationSection(simulation)}; },
            [&] { return jsonOf(simulation); });
    });
}

} // namespace gleaner::cli

#include "core/report/simulation_panels.h"

#include "core/evaluate/resamples.h"
#include "core/evaluate/scores.h"
#include "core/evaluate/simulation_outcomes.h"
#include "core/select/strategies.h"
#include "core/task/tr.h"

#include <cmath>

namespace gleaner {
namespace {

using Arm = Simulation::Arm;
using Picks = SimulationOutcome::Picks;
/// An arm's outcome overall, or in one target.
using OutcomeOf = std::function<const SimulationOutcome&(const Arm&)>;

QString titleOf(const Arm& arm) {
    const QString title = QString::fromUtf8(findStrategy(arm.strategy)->title);
    return arm.isInOneRound ? Tr::tr("%1 in one round").arg(title) : title;
}

QString asCount(double mean) {
    return counted(std::llround(mean));
}

const Arm& bestArm(const Simulation& simulation) {
    return *std::ranges::min_element(simulation.arms, {}, [](const Arm& arm) { return arm.overall.ser.back().value; });
}

/// By the whole curve, since the last points of all are often close.
const Arm& fastestArm(const Simulation& simulation, const OutcomeOf& outcomeOf) {
    return *std::ranges::min_element(simulation.arms, {}, [&](const Arm& arm) {
        double area = 0;
        for (const Estimate& ser : outcomeOf(arm).ser) {
            area += ser.value;
        }
        return std::pair(arm.isInOneRound, area);
    });
}

QString noteOn(const Simulation& simulation) {
    const SimulationSettings& settings = simulation.settings;
    QStringList targets;
    std::int64_t testRows = 0;
    for (const Simulation::Target& target : simulation.targets) {
        targets << qt(target.name);
        testRows += target.testRows;
    }
    QStringList sentences{
        Tr::tr("Targets: %1. First labels: %2. Rounds: %3, of %4 each. Seeds: %5. Noise: %6.")
            .arg(targets.join(QStringLiteral(", ")), counted(settings.start), counted(settings.rounds),
                 counted(settings.size), counted(settings.seeds), asPercent(settings.noise)),
        Tr::tr("The judge is the model of one domain from the paper by Peshterliev et al., a maximum-entropy intent "
               "classifier with an "
               "out-of-domain class and a CRF, trained anew after every round."),
        (simulation.heldOutTestRows ? Tr::tr("It is measured on the targets’ rows (%1) in a fifth of the corpus that "
                                             "was held out.")
                                    : Tr::tr("It is measured on the targets’ test rows (%1)."))
            .arg(counted(testRows))};
    if (std::ranges::any_of(simulation.arms, &Arm::lackedBoundary)) {
        sentences << Tr::tr("With hardly any rows outside a target there is no boundary to learn, so the strategies "
                            "with a committee all picked as Gleaner then does. To tell them apart, take intents as "
                            "the targets.");
    }
    return sentences.join(u' ');
}

Panel curves(const Simulation& simulation, std::string id, const QString& title, const OutcomeOf& outcomeOf) {
    Plot plot{.x = {.title = Tr::tr("Labels picked"), .unit = Axis::Unit::count},
              .y = {.title = Tr::tr("Slot error rate"), .unit = Axis::Unit::share}};
    const std::size_t strategies = simulation.settings.strategies.size();
    for (const Arm& arm : simulation.arms) {
        const SimulationOutcome& outcome = outcomeOf(arm);
        Series series{.name = titleOf(arm),
                      .shape = arm.isInOneRound ? Series::Shape::dots : Series::Shape::line,
                      .tone = toneNumber(plot.series.size() % strategies)};
        for (std::size_t round = arm.isInOneRound ? 1 : 0; round < outcome.ser.size(); ++round) {
            series.points.push_back(
                {.x = outcome.labels[round], .y = outcome.ser[round].value, .interval = outcome.ser[round].interval});
        }
        plot.series.push_back(std::move(series));
    }
    const Arm& best = fastestArm(simulation, outcomeOf);
    const SimulationOutcome& outcome = outcomeOf(best);
    const QString sentence =
        simulation.arms.size() == 1
            ? Tr::tr("With %2 more labels, %1 takes the slot error rate from %3 to %4.")
            : Tr::tr("%1 learns fastest: with %2 more labels, it takes the slot error rate from %3 to %4.");
    return {.id = std::move(id),
            .title = title,
            .sentence = sentence.arg(titleOf(best), asCount(outcome.labels.back()),
                                     asPercent(outcome.ser.front().value), asPercent(outcome.ser.back().value)),
            .picture = std::move(plot)};
}

QString reductionCell(const SimulationOutcome& outcome) {
    return outcome.pValue < significanceLevel ? Tr::tr("%1*").arg(asPercent(outcome.reduction.value))
                                              : asPercent(outcome.reduction.value);
}

QString verdictOn(const Simulation& simulation) {
    const Arm& best = bestArm(simulation);
    const Arm& baseline = simulation.arms.front();
    const QString reduction = asPercent(best.overall.reduction.value);
    if (simulation.arms.size() == 1) {
        return Tr::tr("%1 removes %2 of the errors.").arg(titleOf(best), reduction);
    }
    if (&best == &baseline) {
        return Tr::tr("After the last round, nothing is below %1, which removes %2 of the errors; a star marks a "
                      "difference from it by the paper’s test.")
            .arg(titleOf(best), reduction);
    }
    return (best.overall.lead.interval.low > 0
                ? Tr::tr("%1 removes %2 of the errors, clearly more than the %3 of %4; a star marks a difference from "
                         "that by the paper’s test.")
                : Tr::tr("%1 removes %2 of the errors, but its lead over the %3 of %4 may be chance, even where the "
                         "paper’s lenient test gives it a star."))
        .arg(titleOf(best), reduction, asPercent(baseline.overall.reduction.value), titleOf(baseline));
}

Panel reductions(const Simulation& simulation) {
    const bool hasSeveral = simulation.targets.size() > 1;
    TextTable table{{Tr::tr("Strategy")}};
    for (const Simulation::Target& target : simulation.targets) {
        table[0] << qt(target.name);
    }
    if (hasSeveral) {
        table[0] << Tr::tr("All targets");
    }
    table[0] << Tr::tr("95% interval") << Tr::tr("Last SER");
    for (const Arm& arm : simulation.arms) {
        QStringList& line = table.emplace_back(titleOf(arm));
        for (const SimulationOutcome& outcome : arm.byTarget) {
            line << reductionCell(outcome);
        }
        if (hasSeveral) {
            line << reductionCell(arm.overall);
        }
        const Interval& interval = arm.overall.reduction.interval;
        line << Tr::tr("%1 to %2").arg(asPercent(interval.low), asPercent(interval.high))
             << asPercent(arm.overall.ser.back().value);
    }
    return {.id = "simulation-table",
            .title = Tr::tr("Errors removed (ΔSER)"),
            .sentence = verdictOn(simulation),
            .picture = std::move(table)};
}

Panel savings(const Simulation& simulation) {
    const Arm& baseline = simulation.arms.front();
    const double budget = simulation::labelsToReach(baseline.overall, baseline.overall.ser.back().value).value_or(0);
    const QString goal = asPercent(baseline.overall.ser.back().value);
    Panel panel{.id = "simulation-savings", .title = Tr::tr("Labels saved")};
    if (!baseline.overall.saving) {
        panel.sentence =
            Tr::tr("%1 ends no better than it starts, so it sets no mark to reach.").arg(titleOf(baseline));
        return panel;
    }
    TextTable table{{Tr::tr("Strategy"), Tr::tr("Labels to reach %1").arg(goal), Tr::tr("Saved"), Tr::tr("Factor")}};
    for (const Arm& arm : simulation.arms) {
        const std::optional<double> saving = arm.overall.saving;
        table.push_back({titleOf(arm), saving ? asCount(budget / *saving) : dash(),
                         saving ? asPercent(1 - (1 / *saving)) : dash(), asCoefficient(saving)});
    }
    const auto savingOf = [](const Arm& arm) { return arm.overall.saving.value_or(0); };
    const Arm& best = *std::ranges::max_element(simulation.arms, {}, savingOf);
    panel.sentence =
        &best == &baseline
            ? Tr::tr("No other strategy reaches the %1 of %2 with fewer labels.").arg(goal, titleOf(best))
            : Tr::tr("%1 needs about %2 labels to get as far as %3 does with %4.")
                  .arg(titleOf(best), asCount(budget / savingOf(best)), titleOf(baseline), asCount(budget));
    panel.picture = std::move(table);
    return panel;
}

Panel picks(const Simulation& simulation) {
    const auto share = [](const Arm& arm, double Picks::* part) {
        return asPercent(shareOf(arm.overall.picks.*part, arm.overall.picks.count()));
    };
    TextTable table{{Tr::tr("Strategy"), Tr::tr("Picks"), Tr::tr("In the target"), Tr::tr("Elsewhere"), Tr::tr("Noise"),
                     Tr::tr("Words read"), Tr::tr("False accepts")}};
    for (const Arm& arm : simulation.arms) {
        table.push_back({titleOf(arm), asCount(arm.overall.picks.count()), share(arm, &Picks::inTarget),
                         share(arm, &Picks::elsewhere), share(arm, &Picks::noise), asCount(arm.overall.picks.words),
                         asPercent(arm.overall.falseAccepts)});
    }
    const Arm& best = bestArm(simulation);
    return {.id = "simulation-picks",
            .title = Tr::tr("What was picked"),
            .sentence = Tr::tr("Of what %1 picks, %2 is in the target, %3 belongs elsewhere and %4 is noise.")
                            .arg(titleOf(best), share(best, &Picks::inTarget), share(best, &Picks::elsewhere),
                                 share(best, &Picks::noise)),
            .picture = std::move(table)};
}

} // namespace

Section simulationSection(const Simulation& simulation) {
    Section section{.title = Tr::tr("Simulation"), .note = noteOn(simulation)};
    section.panels.push_back(curves(simulation, "simulation-curves", Tr::tr("Errors by labels"), &Arm::overall));
    section.panels.push_back(reductions(simulation));
    if (simulation.arms.size() > 1) {
        section.panels.push_back(savings(simulation));
    }
    section.panels.push_back(picks(simulation));
    for (std::size_t target = 0; simulation.targets.size() > 1 && target < simulation.targets.size(); ++target) {
        section.panels.push_back(
            curves(simulation, "simulation-curves-" + std::to_string(target + 1),
                   Tr::tr("Errors by labels in “%1”").arg(qt(simulation.targets[target].name)),
                   [&](const Arm& arm) -> const SimulationOutcome& { return arm.byTarget[target]; }));
    }
    return section;
}

} // namespace gleaner

#include "core/report/curve_panels.h"

#include "core/report/result_words.h"
#include "core/report/threshold_panels.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

Axis sizeAxis() {
    return {.title = Tr::tr("Training rows"), .unit = Axis::Unit::count, .isLogarithmic = true};
}

QString noteOn(const LearningCurve& curve) {
    QStringList sentences{
        (curve.heldOutOwnRows
             ? Tr::tr("Gleaner’s intent model is measured on %1 labelled rows that were held out, balanced by intent.")
             : Tr::tr("Gleaner’s intent model is measured on the test rows (%1)."))
            .arg(counted(curve.testRows)),
        Tr::tr("The training sets are balanced by intent and double in size, with up to %1 of each size.")
            .arg(curve.steps.front().accuracies.size())};
    if (curve.balancedUpTo < curve.steps.back().size) {
        sentences << Tr::tr("Above %1 rows, the small intents have no more to give.").arg(counted(curve.balancedUpTo));
    }
    return (sentences << aboutFewRows(curve.testRows)).join(u' ').trimmed();
}

Panel accuracyPanel(const LearningCurve& curve, std::optional<IntentId> intent) {
    Series all{.name = Tr::tr("Gleaner, with the range of its repeats")};
    Series own{.name = intent ? IntentNames(curve.schema)(*intent) : QString(), .tone = toneNumber(1)};
    for (const LearningCurve::Step& step : curve.steps) {
        const auto [lowest, highest] = std::ranges::minmax(step.accuracies);
        all.points.push_back(
            {.x = static_cast<double>(step.size), .y = step.accuracy(), .interval = Interval{lowest, highest}});
        const Replies replies = step.sweep.repliesAt(0, intent);
        own.points.push_back({.x = static_cast<double>(step.size), .y = shareOf(replies.correct, replies.total())});
    }
    Plot plot{.x = sizeAxis(),
              .y = {.title = Tr::tr("Intents right"), .unit = Axis::Unit::share, .most = 1},
              .series = {all}};
    if (intent) {
        plot.series.push_back(std::move(own));
    }
    const LearningCurve::Step& last = curve.steps.back();
    const LearningCurve::Step& before =
        curve.steps.at(curve.steps.size() - std::min<std::size_t>(2, curve.steps.size()));
    const bool helps = std::ranges::min(last.accuracies) > std::ranges::max(before.accuracies);
    const QString change =
        helps
            ? Tr::tr("Yes: going from %1 rows to %2 takes Gleaner’s model from %3 of the intents right to %4.")
            : Tr::tr("Not clearly: going from %1 rows to %2 takes Gleaner’s model from %3 of the intents right to %4.");
    return {.id = "learning-curve",
            .title = Tr::tr("Do more rows still help?"),
            .sentence = &before == &last ? Tr::tr("With %1 rows, Gleaner’s model gets %2 of the intents right.")
                                               .arg(counted(last.size), asPercent(last.accuracy()))
                                         : change.arg(counted(before.size), counted(last.size),
                                                      asPercent(before.accuracy()), asPercent(last.accuracy())),
            .picture = std::move(plot)};
}

Panel cheapestPanel(const LearningCurve& curve, std::span<const CostModel> costModels) {
    Plot plot{.x = sizeAxis(), .y = {.title = Tr::tr("Cheapest threshold"), .least = 0, .most = 1}};
    for (const CostModel& costs : costModels) {
        // Every other line is dashed, since those of two cost models often lie on each other at 0.
        Series series{.name = titleOf(costs),
                      .shape = plot.series.size() % 2 == 0 && !plot.series.empty() ? Series::Shape::dashes
                                                                                   : Series::Shape::line,
                      .tone = toneNumber(plot.series.size())};
        for (const LearningCurve::Step& step : curve.steps) {
            series.points.push_back(
                {.x = static_cast<double>(step.size), .y = step.sweep.cheapest(costs).roundThreshold});
        }
        plot.series.push_back(std::move(series));
    }
    const Series& first = plot.series.front();
    const QString sentence =
        Tr::tr(
            "With “%1”, the cheapest threshold for Gleaner’s model is %2 at the smallest size, and %3 at the largest.")
            .arg(first.name, asThreshold(first.points.front().y), asThreshold(first.points.back().y));
    return {.id = "threshold-by-size",
            .title = Tr::tr("Does the threshold move?"),
            .sentence = sentence,
            .picture = std::move(plot)};
}

Panel repliesPanel(const LearningCurve& curve, const LearningCurve::Step& step, std::optional<IntentId> intent) {
    constexpr double middle = 0.5;
    const Replies replies = step.sweep.repliesAt(middle, intent);
    const auto share = [&](double part) { return asPercent(shareOf(part, replies.total())); };
    const QString title = Tr::tr("Gleaner with %1 rows").arg(counted(step.size));
    return {.id = "replies-at-" + std::to_string(step.size),
            .title = intent ? Tr::tr("%1, “%2”").arg(title, IntentNames(curve.schema)(*intent)) : title,
            .sentence =
                Tr::tr("At a threshold of %1, %2 are correct, %3 incorrect and %4 unknown.")
                    .arg(asThreshold(middle), share(replies.correct), share(replies.incorrect), share(replies.unknown)),
            .picture = repliesPlot(step.sweep, intent)};
}

} // namespace

Section curveSection(const LearningCurve& curve, std::span<const CostModel> costModels,
                     std::optional<IntentId> intent) {
    Section section{.title = Tr::tr("Learning curves"),
                    .note = noteOn(curve),
                    .panels = {accuracyPanel(curve, intent), cheapestPanel(curve, costModels)}};
    for (const LearningCurve::Step& step : curve.steps) {
        section.panels.push_back(repliesPanel(curve, step, intent));
    }
    return section;
}

} // namespace gleaner

#include "core/report/threshold_panels.h"

#include "core/agree/statistics.h"
#include "core/evaluate/cost_models.h"
#include "core/evaluate/intent_thresholds.h"
#include "core/report/result_words.h"
#include "core/task/tr.h"

#include <cmath>

namespace gleaner {
namespace {

using Shape = Series::Shape;
using Model = std::shared_ptr<const Measured>;

constexpr std::array allReplies{Reply::correct, Reply::incorrect, Reply::unknown};

QString nameOf(Reply reply) {
    return QStringList{Tr::tr("Correct"), Tr::tr("Incorrect"), Tr::tr("Unknown")}.at(static_cast<int>(reply));
}

/// Rounded inwards, with a third digit only where it is narrow.
QString rangeOf(const Cheapest& cheapest) {
    const double scale = cheapest.asGood.high - cheapest.asGood.low < 0.05 ? 1000 : 100;
    const double low = std::min(cheapest.roundThreshold, std::ceil(cheapest.asGood.low * scale) / scale);
    const double high = std::max(cheapest.roundThreshold, std::floor((cheapest.asGood.high * scale) + 1e-9) / scale);
    return Tr::tr("%1 to %2").arg(asThreshold(low), asThreshold(high));
}

QString adviceOn(const Measured& model, const Cheapest& cheapest, double costWithout) {
    const QString name = modelName(model.results);
    if (cheapest.threshold == 0) {
        return Tr::tr("Ship %1 without a threshold: that costs %2, and turning answers down saves nothing.")
            .arg(name, asAmount(cheapest.cost));
    }
    if (cheapest.threshold > 1) {
        return Tr::tr("At these costs it is cheapest to turn down every answer of %1: that costs %2, against %3 "
                      "without a threshold.")
            .arg(name, asAmount(cheapest.cost), asAmount(costWithout));
    }
    return Tr::tr("Ship %1 with a threshold of %2: that costs %3 against %4 without one, and anything from %5 is "
                  "statistically as good.")
        .arg(name, asThreshold(cheapest.roundThreshold), asAmount(cheapest.cost), asAmount(costWithout),
             rangeOf(cheapest));
}

Panel repliesPanel(const Model& model, std::optional<IntentId> intent, std::string id) {
    const Results& results = model->results;
    const Replies first = model->sweep.repliesAt(barThresholds.front(), intent);
    const Replies last = model->sweep.repliesAt(barThresholds.back(), intent);
    const auto share = [](const Replies& replies, Reply reply) {
        return asPercent(shareOf(replies.of(reply), replies.total()));
    };
    const QString whose = intent ? Tr::tr("%1, “%2”").arg(modelTitle(results), IntentNames(results.schema)(*intent))
                                 : modelTitle(results);
    const auto open = [model, intent](int series, int bar) {
        const Reply reply = allReplies.at(series);
        const double threshold = barThresholds.at(bar);
        return listingOf(model->results, Tr::tr("%1 at %2").arg(nameOf(reply), asThreshold(threshold)),
                         [&](const Outcome& row) {
                             const Call call = model->results.callOf(row);
                             return Results::statesIntent(row.truth) && (!intent || call.truth == intent) &&
                                    replyTo(call, threshold) == reply;
                         });
    };
    return {.id = std::move(id),
            .title = Tr::tr("What users get: %1").arg(whose),
            .sentence = Tr::tr("From the lowest threshold to the highest, incorrect answers go from %1 to %2, and "
                               "unknowns from %3 to %4.")
                            .arg(share(first, Reply::incorrect), share(last, Reply::incorrect),
                                 share(first, Reply::unknown), share(last, Reply::unknown)),
            .picture = repliesPlot(model->sweep, intent),
            .open = open};
}

QString aboutConfidence(const Measured& model) {
    const ConfidenceQuality& quality = model.confidence;
    if (!quality.error) {
        return Tr::tr("%1 names no intent for any row.").arg(modelName(model.results));
    }
    constexpr double closeEnough = 0.03;
    const QString off = quality.overconfidence > 0
                            ? Tr::tr("The confidence of %1 is too high (calibration error %2, AUROC %3).")
                            : Tr::tr("The confidence of %1 is too low (calibration error %2, AUROC %3).");
    return (std::abs(quality.overconfidence) <= closeEnough
                ? Tr::tr("On average, %1 is right about as often as it says (calibration error %2, AUROC %3).")
                : off)
        .arg(modelName(model.results), asPercent(quality.error), asCoefficient(quality.auroc));
}

Panel reliabilityPanel(const Comparison& comparison) {
    Plot plot{.x = {.title = Tr::tr("Confidence"), .least = 0, .most = 1},
              .y = {.title = Tr::tr("Answers that are right"), .unit = Axis::Unit::share, .least = 0, .most = 1}};
    QStringList sentences;
    for (const Model& model : comparison) {
        Series series{.name = modelTitle(model->results), .shape = Shape::dots, .tone = toneNumber(plot.series.size())};
        for (const ConfidenceQuality::Bin& bin : model->confidence.bins) {
            const auto [low, high] =
                Proportion{std::llround(bin.accuracy * static_cast<double>(bin.rows)), bin.rows}.interval();
            series.points.push_back({.x = bin.confidence, .y = bin.accuracy, .interval = Interval{low, high}});
        }
        plot.series.push_back(std::move(series));
        sentences << aboutConfidence(*model);
    }
    plot.series.push_back({.name = Tr::tr("Perfectly calibrated"),
                           .shape = Shape::dashes,
                           .tone = quietTone,
                           .points = {{0, 0}, {1, 1}}});
    const auto open = [comparison](int series, int point) {
        if (series >= std::ssize(comparison)) {
            return Listing();
        }
        const Results& results = comparison.at(series)->results;
        const Interval range = comparison.at(series)->confidence.bins.at(point).range;
        return listingOf(results,
                         Tr::tr("Confidence from %1 to %2").arg(asThreshold(range.low), asThreshold(range.high)),
                         [&](const Outcome& row) {
                             return Results::statesIntent(row.truth) && results.intentOf(row.guess) != noId &&
                                    range.contains(row.confidence) && (row.confidence < range.high || range.high == 1);
                         });
    };
    return {.id = "reliability",
            .title = Tr::tr("Can the confidence be trusted?"),
            .sentence = sentences.join(u' '),
            .picture = std::move(plot),
            .open = open};
}

QString aboutSaving(const Measured& model, const HeldOutSaving& heldOut) {
    const auto [saving, interval] = heldOut.saving;
    const double whole = heldOut.sharedCost;
    const QString share =
        withInterval({shareOf(saving, whole), {shareOf(interval.low, whole), shareOf(interval.high, whole)}});
    return (interval.low > 0
                ? Tr::tr("For %1, thresholds by intent save %2 of the cost, on rows that were not used to choose them.")
                : Tr::tr("Keep one threshold for %1: on rows that were not used to choose them, thresholds by intent "
                         "save %2, which is no clear gain."))
        .arg(modelName(model.results), share);
}

Panel byIntentPanel(const Model& model, const CostModel& costs, const Progress& progress) {
    const IntentThresholds thresholds = thresholdsByIntent(model->sweep, costs);
    Panel panel{.id = "thresholds-by-intent", .title = Tr::tr("Do thresholds by intent pay?")};
    if (thresholds.own.empty()) {
        panel.sentence =
            Tr::tr("Keep one threshold for %1: no intent clearly needs its own.").arg(modelName(model->results));
        return panel;
    }
    panel.sentence = aboutSaving(*model, heldOutSaving(model->sweep, costs, progress));
    std::vector<IntentId> intents;
    intents.reserve(thresholds.own.size());
    for (const auto& [intent, own] : thresholds.own) {
        intents.push_back(intent);
    }
    const auto saved = [&](IntentId intent) {
        return thresholds.own.at(intent).sharedCost - thresholds.own.at(intent).cheapest.cost;
    };
    std::ranges::stable_sort(intents, std::greater(), saved);
    const IntentNames names(model->results.schema);
    TextTable table{{Tr::tr("Predicted intent"), Tr::tr("Threshold"), Tr::tr("As good"), Tr::tr("Saves here")}};
    for (const IntentId intent : intents) {
        const Cheapest& own = thresholds.own.at(intent).cheapest;
        table.push_back({names(intent), asThreshold(own.roundThreshold), rangeOf(own), asAmount(saved(intent))});
    }
    table.push_back({Tr::tr("(all others)"), asThreshold(thresholds.shared), dash(), dash()});
    panel.picture = std::move(table);
    panel.open = [model, intents, names](int line, int) {
        if (line >= std::ssize(intents)) {
            return Listing();
        }
        return listingOf(model->results, Tr::tr("Predicted: %1").arg(names(intents.at(line))),
                         [&](const Outcome& row) { return row.guess.intent == intents.at(line); });
    };
    return panel;
}

Panel costModelsPanel(const Measured& model, const ThresholdChoices& choices) {
    TextTable table{{Tr::tr("Costs of an error and an unknown"), Tr::tr("Threshold"), Tr::tr("As good"), Tr::tr("Cost"),
                     nameOf(Reply::correct), nameOf(Reply::incorrect), nameOf(Reply::unknown)}};
    std::optional<Replies> chosen;
    for (const CostModel& costs : withFirst(choices.costs, choices.others)) {
        const Cheapest cheapest = model.sweep.cheapest(costs);
        QStringList& line = table.emplace_back(QStringList{titleOf(costs), asThreshold(cheapest.roundThreshold),
                                                           rangeOf(cheapest), asAmount(cheapest.cost)});
        for (const Reply reply : allReplies) {
            line << counted(std::llround(cheapest.replies.of(reply)));
        }
        chosen = chosen.value_or(cheapest.replies);
    }
    const Replies replies = chosen.value_or(Replies());
    QString sentence = Tr::tr("At its cheapest threshold, %1 answers %2 of the requests correctly and %3 incorrectly.")
                           .arg(modelName(model.results), asPercent(shareOf(replies.correct, replies.total())),
                                asPercent(shareOf(replies.incorrect, replies.total())));
    if (const double outside = model.breakdown.falseAccepts.outside; outside > 0) {
        sentence += u' ' + Tr::tr("It turns down %1 of those that are out of scope, which counts as correct.")
                               .arg(asPercent(replies.rightlyRejected / outside));
    }
    return {
        .id = "cost-models", .title = Tr::tr("Cheapest thresholds"), .sentence = sentence, .picture = std::move(table)};
}

} // namespace

QString asThreshold(double threshold) {
    return QLocale().toString(threshold, 'f', QLocale::FloatingPointShortest);
}

QString titleOf(const CostModel& costs) {
    const QString figures = (costs.byIntent.empty() ? Tr::tr("%1 and %2") : Tr::tr("%1 and %2, or by intent"))
                                .arg(asAmount(costs.costs.incorrect), asAmount(costs.costs.unknown));
    return costs.name.empty() ? figures : Tr::tr("%1 (%2)").arg(qt(costs.name), figures);
}

Plot repliesPlot(const Sweep& sweep, std::optional<IntentId> intent) {
    Plot plot{.x = {.title = Tr::tr("Threshold")},
              .y = {.title = Tr::tr("Requests"), .unit = Axis::Unit::share, .least = 0, .most = 1}};
    for (const auto& [reply, tone] :
         {std::pair(Reply::correct, accentTone), {Reply::incorrect, faultTone}, {Reply::unknown, paleTone}}) {
        plot.series.push_back({.name = nameOf(reply), .shape = Shape::bars, .tone = tone});
    }
    for (const double threshold : barThresholds) {
        const Replies replies = sweep.repliesAt(threshold, intent);
        for (const Reply reply : allReplies) {
            plot.series.at(static_cast<std::size_t>(reply))
                .points.push_back({.x = static_cast<double>(plot.x.categories.size()),
                                   .y = shareOf(replies.of(reply), replies.total())});
        }
        plot.x.categories << asThreshold(threshold);
    }
    return plot;
}

Panel costPanel(const Comparison& comparison, const CostModel& costs) {
    constexpr int steps = 200;
    Panel panel{.id = "cost", .title = Tr::tr("Which threshold do we ship?"), .isHeadline = true};
    Plot plot{.x = {.title = Tr::tr("Threshold (above 1, everything is turned down)"), .least = 0, .most = 1},
              .y = {.title = Tr::tr("Total cost"), .least = 0}};
    double firstTotal = 0;
    for (std::size_t index = 0; index < comparison.size(); ++index) {
        const Measured& model = *comparison[index];
        const Cheapest cheapest = model.sweep.cheapest(costs);
        std::set<double> distinct{cheapest.roundThreshold, Cheapest::rejectingAll};
        for (int step = 0; step <= steps; ++step) {
            distinct.insert(static_cast<double>(step) / steps);
        }
        const std::vector<double> thresholds(distinct.begin(), distinct.end());
        const std::vector<double> totals = model.sweep.costsAt(thresholds, costs);
        firstTotal = index == 0 ? cheapest.replies.total() : firstTotal;
        const double scale = shareOf(firstTotal, cheapest.replies.total()); // For a model on other rows.
        Series line{.name = modelTitle(model.results), .tone = toneNumber(index)};
        for (std::size_t step = 0; step < thresholds.size(); ++step) {
            line.points.push_back({.x = thresholds[step], .y = scale * totals[step]});
        }
        plot.series.push_back(std::move(line));
        plot.series.push_back({.name = Tr::tr("Cheapest, at %1").arg(asThreshold(cheapest.roundThreshold)),
                               .shape = Shape::dots,
                               .tone = toneNumber(index),
                               .points = {{.x = cheapest.roundThreshold, .y = scale * cheapest.cost}}});
        if (index == 0) {
            plot.stretches.push_back({.name = Tr::tr("Statistically as good"), .range = cheapest.asGood});
            panel.sentence = adviceOn(model, cheapest, totals.front());
        } else {
            panel.sentence += u' ' + Tr::tr("On as many requests, Gleaner’s model would cost %1 at its own threshold.")
                                         .arg(asAmount(scale * cheapest.cost));
        }
    }
    panel.picture = std::move(plot);
    return panel;
}

Section thresholdSection(const Comparison& comparison, const ThresholdChoices& choices, const Progress& progress) {
    const Model& first = comparison.front();
    Section section{.title = Tr::tr("Threshold"),
                    .note = noteOn(comparison) + u' ' + Tr::tr("A threshold does not carry over to another model.")};
    if (first->sweep.calls().empty()) {
        section.panels.push_back({.id = "cost",
                                  .title = Tr::tr("Which threshold do we ship?"),
                                  .sentence = Tr::tr("No row states an intent, so there is nothing to weigh.")});
        return section;
    }
    section.panels = {costPanel(comparison, choices.costs), reliabilityPanel(comparison)};
    for (const Model& model : comparison) {
        progress.checkCancelled();
        if (model->results.schema.intents.contains(choices.intent.value_or(noId)) ||
            choices.intent.value_or(noId) == noId) {
            section.panels.push_back(
                repliesPanel(model, choices.intent, model == first ? "replies" : "replies-gleaner"));
        }
    }
    section.panels.push_back(byIntentPanel(first, choices.costs, progress));
    section.panels.push_back(costModelsPanel(*first, choices));
    return section;
}

} // namespace gleaner

#include "core/report/round_panels.h"

#include "core/evaluate/scores.h"
#include "core/select/explanation.h"
#include "core/task/tr.h"

#include <numeric>
#include <ranges>

namespace gleaner {
namespace {

using Shape = Series::Shape;

QString nameOf(Fate fate) {
    return QStringList{Tr::tr("In the target"), Tr::tr("Elsewhere"), Tr::tr("Unusable"), Tr::tr("Not tagged")}.at(
        static_cast<int>(fate));
}

double share(std::int64_t part, std::int64_t whole) {
    return shareOf(static_cast<double>(part), static_cast<double>(whole));
}

std::int64_t sumOf(std::span<const std::int64_t> counts) {
    return std::reduce(counts.begin(), counts.end());
}

std::string idOf(const char* name, const RoundRecord& record) {
    return name + std::to_string(record.batch.id);
}

Panel allRounds(std::span<const RoundRecord> records) {
    TextTable table{{Tr::tr("Target"), Tr::tr("Strategy"), Tr::tr("Round"), Tr::tr("Batch"), Tr::tr("Pool"),
                     Tr::tr("Passed"), Tr::tr("Picked"), Tr::tr("Seconds"), nameOf(Fate::inTarget),
                     nameOf(Fate::elsewhere), nameOf(Fate::unusable)}};
    std::int64_t milliseconds = 0;
    std::int64_t picked = 0;
    for (const RoundRecord& record : records) {
        const Batch& batch = record.batch;
        QStringList& line = table.emplace_back(
            QStringList{targetTitle(batch), strategyTitle(batch), QString::number(record.round),
                        QString::number(batch.id), counted(batch.facts.open), counted(batch.facts.passed),
                        counted(batch.size), asCoefficient(static_cast<double>(batch.milliseconds) / 1000)});
        const std::int64_t tagged = batch.size - record.count(Fate::untagged);
        for (const Fate fate : {Fate::inTarget, Fate::elsewhere, Fate::unusable}) {
            line << (tagged > 0 ? asPercent(share(record.count(fate), tagged)) : dash());
        }
        milliseconds += batch.milliseconds;
        picked += batch.size;
    }
    return {.id = "rounds",
            .title = Tr::tr("All rounds"),
            .sentence = Tr::tr("Picking these %1 utterances took %2 seconds in all.")
                            .arg(counted(picked), asCoefficient(static_cast<double>(milliseconds) / 1000)),
            .picture = std::move(table)};
}

Panel fates(std::span<const RoundRecord> records) {
    constexpr std::size_t mostBars = 40;
    Plot plot{.x = {.title = Tr::tr("Batch")},
              .y = {.title = Tr::tr("Picks"), .unit = Axis::Unit::share, .least = 0, .most = 1}};
    std::array<std::int64_t, allFates.size()> totals{};
    for (const auto& [fate, tone] : {std::pair(Fate::inTarget, accentTone),
                                     {Fate::elsewhere, toneNumber(2)},
                                     {Fate::unusable, faultTone},
                                     {Fate::untagged, paleTone}}) {
        Series& series = plot.series.emplace_back(Series{.name = nameOf(fate), .shape = Shape::bars, .tone = tone});
        for (const RoundRecord& record : records.last(std::min(mostBars, records.size()))) {
            series.points.push_back(
                {.x = static_cast<double>(series.points.size()), .y = share(record.count(fate), record.batch.size)});
            totals.at(static_cast<std::size_t>(fate)) += record.count(fate);
        }
    }
    for (const RoundRecord& record : records.last(std::min(mostBars, records.size()))) {
        plot.x.categories << QString::number(record.batch.id);
    }
    const auto [inTarget, elsewhere, unusable, untagged] = totals;
    const std::int64_t tagged = inTarget + elsewhere + unusable;
    return {.id = "picks-by-batch",
            .title = Tr::tr("What did the picks turn out to be?"),
            .sentence =
                tagged == 0
                    ? Tr::tr("None is tagged yet.")
                    : Tr::tr("Of those that are tagged, %1 lie in their target, %2 elsewhere, and %3 are unusable.")
                          .arg(asPercent(share(inTarget, tagged)), asPercent(share(elsewhere, tagged)),
                               asPercent(share(unusable, tagged))),
            .picture = std::move(plot)};
}

Panel funnel(const RoundRecord& record) {
    const Batch& batch = record.batch;
    Plot plot{.x = {.title = Tr::tr("Stage")},
              .y = {.title = Tr::tr("Utterances"), .unit = Axis::Unit::count, .isLogarithmic = true, .least = 1},
              .series = {{.name = titleOf(record), .shape = Shape::bars}},
              .isSideways = true};
    for (const auto& [stage, rows] : {std::pair(Tr::tr("Open in the pool"), batch.facts.open),
                                      {Tr::tr("Passed the filter"), batch.facts.passed},
                                      {Tr::tr("Picked"), batch.size},
                                      {Tr::tr("Tagged"), batch.size - record.count(Fate::untagged)},
                                      {nameOf(Fate::inTarget), record.count(Fate::inTarget)}}) {
        plot.series.front().points.push_back(
            {.x = static_cast<double>(plot.x.categories.size()), .y = static_cast<double>(rows)});
        plot.x.categories << stage;
    }
    return {.id = idOf("funnel-", record),
            .title = Tr::tr("From the pool to batch %1").arg(batch.id),
            .sentence = explain(batch),
            .picture = std::move(plot)};
}

Panel votes(const RoundRecord& record) {
    Plot plot{.x = {.title = Tr::tr("Rows")},
              .y = {.title = Tr::tr("Share of them"), .unit = Axis::Unit::share, .least = 0, .most = 1},
              .isSideways = true};
    for (const auto& [count, tone] : {std::pair(1, toneNumber(1)), {2, toneNumber(2)}, {3, accentTone}}) {
        plot.series.push_back({.name = Tr::tr("%1 of 3 votes").arg(count), .shape = Shape::bars, .tone = tone});
    }
    for (const auto& [name, rows] : {std::pair(Tr::tr("Passed the filter"), record.batch.facts.tally.byVotes),
                                     {Tr::tr("Picked"), record.tally.byVotes}}) {
        if (sumOf(rows) > 0) {
            for (std::size_t count = 1; count < rows.size(); ++count) {
                plot.series[count - 1].points.push_back(
                    {.x = static_cast<double>(plot.x.categories.size()), .y = share(rows.at(count), sumOf(rows))});
            }
            plot.x.categories << name;
        }
    }
    const auto& picked = record.tally.byVotes;
    return {.id = idOf("votes-", record),
            .title = Tr::tr("The committee’s votes in batch %1").arg(record.batch.id),
            .sentence = Tr::tr("The three classifiers disagree on %1 of the picks.")
                            .arg(asPercent(share(picked[1] + picked[2], sumOf(picked)))),
            .picture = std::move(plot)};
}

Panel scores(const RoundRecord& record) {
    constexpr int mostBars = 24;
    const auto& picked = record.tally.byScore;
    const bool knowsPassed = sumOf(record.batch.facts.tally.byScore) > 0;
    const auto& all = knowsPassed ? record.batch.facts.tally.byScore : picked;
    const auto isUsed = [](std::int64_t rows) { return rows > 0; };
    const auto first = static_cast<int>(std::ranges::find_if(all, isUsed) - all.begin());
    const auto end = static_cast<int>(std::ranges::find_if(all | std::views::reverse, isUsed).base() - all.begin());
    const int width = (end - first + mostBars - 1) / mostBars;
    Plot plot{.x = {.title = Tr::tr("Score (the lowest are picked)")},
              .y = {.title = Tr::tr("Utterances"), .unit = Axis::Unit::count, .isLogarithmic = true, .least = 1},
              .series = {{.name = Tr::tr("Picked"), .shape = Shape::bars},
                         {.name = Tr::tr("Passed, but not picked"), .shape = Shape::bars, .tone = paleTone}}};
    for (int bin = first; bin < end; bin += width) {
        const auto sumIn = [&](std::span<const std::int64_t> counts) {
            return static_cast<double>(sumOf(counts.subspan(bin, std::min(width, end - bin))));
        };
        const auto x = static_cast<double>(plot.x.categories.size());
        plot.series[0].points.push_back({.x = x, .y = sumIn(picked)});
        plot.series[1].points.push_back({.x = x, .y = std::max(0.0, sumIn(all) - sumIn(picked))});
        plot.x.categories << QLocale().toString(bin == 0 ? 0 : ScoreTally::startOf(bin), 'g', 2);
    }
    plot.series.resize(knowsPassed ? 2 : 1);
    return {.id = idOf("scores-", record),
            .title = Tr::tr("The scores in batch %1").arg(record.batch.id),
            .sentence = Tr::tr("The batch takes the lowest %1 of those that passed the filter.")
                            .arg(asPercent(share(sumOf(picked), record.batch.facts.passed))),
            .picture = std::move(plot)};
}

Panel picks(const RoundRecord& record) {
    TextTable table{
        {Tr::tr("Utterance"), Tr::tr("Turned out"), Tr::tr("Score"), Tr::tr("Votes"), Tr::tr("Sure of slots")}};
    for (const RoundRecord::Pick& pick : record.picks) {
        const QString intent = qt(pick.label.intent);
        table.push_back({qt(pick.text),
                         intent.isEmpty() ? nameOf(pick.fate) : Tr::tr("%1: %2").arg(nameOf(pick.fate), intent),
                         QLocale().toString(pick.scores.score, 'g', 3),
                         pick.scores.committee ? Tr::tr("%1 of 3").arg(pick.scores.committee->votes()) : dash(),
                         asPercent(pick.scores.crfConfidence)});
    }
    const auto open = [batch = record.batch, all = record.picks, table](int line, int) {
        return Listing{.title = Tr::tr("Why it was picked"),
                       .note = explain(batch, all.at(line).scores),
                       .table = {table.front(), table.at(line + 1)},
                       .utterances = {all.at(line).utterance}};
    };
    return {.id = idOf("picks-", record),
            .title = Tr::tr("The picks of batch %1").arg(record.batch.id),
            .sentence = Tr::tr("Why the first was picked: %1").arg(explain(record.batch, record.picks.front().scores)),
            .picture = std::move(table),
            .open = open};
}

} // namespace

QString titleOf(const RoundRecord& record) {
    return Tr::tr("Batch %1: %2, round %3")
        .arg(QString::number(record.batch.id), targetTitle(record.batch), QString::number(record.round));
}

Section roundSection(std::span<const RoundRecord> records) {
    Section section{.title = Tr::tr("Selection")};
    if (records.empty()) {
        section.panels.push_back({.id = "rounds",
                                  .title = Tr::tr("What was picked, and why?"),
                                  .sentence = Tr::tr("No batch has been selected for training yet.")});
        return section;
    }
    section.panels.push_back(allRounds(records));
    section.panels.push_back(fates(records));
    for (const RoundRecord& record : records) {
        if (record.picks.empty()) {
            continue;
        }
        section.panels.push_back(funnel(record));
        if (sumOf(record.tally.byVotes) > 0) {
            section.panels.push_back(votes(record));
        }
        const Approach approach = record.batch.facts.approach;
        if (sumOf(record.tally.byScore) > 0 && approach != Approach::keywords && approach != Approach::spread &&
            !isByOwnStrategy(record.batch)) {
            section.panels.push_back(scores(record));
        }
        section.panels.push_back(picks(record));
    }
    return section;
}

} // namespace gleaner

#include "core/report/payoff_panels.h"

#include "core/report/result_words.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

using Shape = Series::Shape;

QString noteOn(const Payoffs& payoffs, const Payoff& payoff) {
    const QString rows = payoffs.basis == Basis::crossValidation
                             ? Tr::tr("Gleaner’s model is measured on a fifth of the labels, for lack of test rows: %1 "
                                      "in the target, and %2 elsewhere.")
                             : Tr::tr("Gleaner’s model is measured on %1 test rows in the target, and %2 elsewhere.");
    QStringList sentences{rows.arg(counted(payoff.testRows), counted(payoff.otherRows)), aboutBasis(payoffs.basis)};
    sentences << Tr::tr("The start has every label that no batch brought. Bands and brackets are 95% intervals.")
              << payoffs.notes;
    return sentences.join(u' ').simplified();
}

Series seriesOf(const Payoff& payoff, const Resamples& models, double Payoff::Step::* along, Series series) {
    for (std::size_t step = 0; step < payoff.steps.size(); ++step) {
        const Estimate rate = models.rate(step);
        series.points.push_back({.x = payoff.steps[step].*along, .y = rate.value, .interval = rate.interval});
    }
    return series;
}

Plot ratesPlot(const Payoff& payoff, double Payoff::Step::* along, Axis x) {
    Plot plot{.x = std::move(x), .y = {.title = Tr::tr("Slot error rate"), .unit = Axis::Unit::share, .least = 0}};
    plot.series.push_back(seriesOf(payoff, payoff.inTarget, along, {.name = payoff.target}));
    if (payoff.otherRows > 0) {
        plot.series.push_back(
            seriesOf(payoff, payoff.elsewhere, along, {.name = Tr::tr("Everything else"), .tone = quietTone}));
    }
    return plot;
}

Panel byLabels(const Payoff& payoff) {
    const std::size_t last = payoff.steps.size() - 1;
    const Estimate reduction = payoff.inTarget.reduction(0, last);
    QString sentence =
        Tr::tr("Not clearly: with %1 labels, the error rate in “%2” went from %3 to %4, which may be chance.");
    if (reduction.interval.low > 0) {
        sentence = Tr::tr("Yes: %1 labels cut the error rate in “%2” from %3 to %4.");
    } else if (reduction.interval.high < 0) {
        sentence = Tr::tr("No: with %1 labels, the error rate in “%2” rose from %3 to %4.");
    }
    return {.id = "payoff",
            .title = Tr::tr("Is the labelling paying off?"),
            .sentence =
                sentence.arg(asAmount(payoff.steps.back().labels), payoff.target,
                             asPercent(payoff.inTarget.rate(0).value), asPercent(payoff.inTarget.rate(last).value)),
            .picture = ratesPlot(payoff, &Payoff::Step::labels, {.title = Tr::tr("Labels"), .unit = Axis::Unit::count}),
            .isHeadline = true};
}

Panel byHours(const Payoff& payoff) {
    const Payoff::Step& end = payoff.steps.back();
    Panel panel{.id = "payoff-by-hours", .title = Tr::tr("What did it take?")};
    if (end.hours == 0) {
        panel.sentence = Tr::tr("These labels came from files, so there are no working hours to show.");
        return panel;
    }
    panel.sentence = Tr::tr("The annotators spent %1 hours, or %2 seconds for a label.")
                         .arg(asAmount(end.hours), asAmount(3600 * end.hours / end.labels));
    panel.picture = ratesPlot(payoff, &Payoff::Step::hours, {.title = Tr::tr("Annotator hours")});
    return panel;
}

QString adviceOn(const Payoff& payoff, const Forecast& forecast) {
    const auto points = [](double share) {
        return QLocale().toString(std::abs(share) < 0.0005 ? 0.0 : 100 * share, 'f', 1);
    };
    const QString gain =
        Tr::tr("another %1 labels should lower the error rate in “%5” by %2 points (90% interval: %3 to %4)")
            .arg(asAmount(payoff.nextLabels), points(forecast.gain.value), points(forecast.gain.interval.low),
                 points(forecast.gain.interval.high), payoff.target);
    switch (forecast.advice) {
    case Forecast::Advice::goOn:
        return Tr::tr("Go on: %1.").arg(gain);
    case Forecast::Advice::stop:
        return Tr::tr("Consider stopping: %1, which is little.").arg(gain);
    default:
        return Tr::tr("It could go either way: %1.").arg(gain);
    }
}

Panel nextBatch(const Payoff& payoff, const Forecast& forecast) {
    Plot plot{.x = {.title = Tr::tr("Round")},
              .y = {.title = Tr::tr("Fall in the slot error rate"), .unit = Axis::Unit::share, .least = 0}};
    Series measured{.name = Tr::tr("Measured"), .shape = Shape::dots};
    for (std::size_t step = 1; step < payoff.steps.size(); ++step) {
        const Estimate fall = payoff.inTarget.fall(step - 1, step);
        measured.points.push_back({.x = static_cast<double>(step - 1), .y = fall.value, .interval = fall.interval});
        const int first = payoff.steps[step - 1].round + 1;
        const int last = payoff.steps[step].round;
        plot.x.categories << (first == last ? QString::number(last) : QStringLiteral("%1–%2").arg(first).arg(last));
    }
    const Point next{
        .x = static_cast<double>(measured.points.size()), .y = forecast.gain.value, .interval = forecast.gain.interval};
    plot.x.categories << Tr::tr("Next");
    plot.series = {std::move(measured),
                   {.name = Tr::tr("Expected"), .shape = Shape::dots, .tone = toneNumber(1), .points = {next}}};
    return {.id = "next-batch",
            .title = Tr::tr("Should we go on?"),
            .sentence = adviceOn(payoff, forecast),
            .picture = std::move(plot),
            .isHeadline = true};
}

QString asPValue(double p) {
    return p < 0.001 ? Tr::tr("< %L1").arg(0.001) : QLocale().toString(p, 'f', 3);
}

Panel byRound(const Payoff& payoff) {
    const Resamples& own = payoff.inTarget;
    TextTable table{{Tr::tr("Round"), Tr::tr("Labels"), Tr::tr("Hours"), Tr::tr("SER"), Tr::tr("ΔSER"),
                     Tr::tr("p, against the start"), Tr::tr("p, against the last"), Tr::tr("SER elsewhere")}};
    for (std::size_t index = 0; index < payoff.steps.size(); ++index) {
        const Payoff::Step& step = payoff.steps[index];
        const bool isStart = index == 0;
        table.push_back({isStart ? Tr::tr("Start") : QString::number(step.round), asAmount(step.labels),
                         step.hours > 0 ? asAmount(step.hours) : dash(), withInterval(own.rate(index)),
                         isStart ? dash() : withInterval(own.reduction(0, index)),
                         isStart ? dash() : asPValue(own.pValue(0, index)),
                         isStart ? dash() : asPValue(own.pValue(index - 1, index)),
                         payoff.otherRows > 0 ? asPercent(payoff.elsewhere.rate(index).value) : dash()});
    }
    const std::size_t last = payoff.steps.size() - 1;
    const QString sentence =
        own.pValue(0, last) < significanceLevel
            ? Tr::tr("The rounds removed %1 of the errors, which the selection paper’s test finds significant; that "
                     "test is lenient, so trust the interval more.")
            : Tr::tr(
                  "The rounds removed %1 of the errors, which the selection paper’s test does not find significant.");
    return {.id = "payoff-by-round",
            .title = Tr::tr("Round by round"),
            .sentence = sentence.arg(withInterval(own.reduction(0, last))),
            .picture = std::move(table)};
}

Panel otherDomains(const Payoff& payoff) {
    std::vector<std::pair<Estimate, const Payoff::OtherDomain*>> domains;
    domains.reserve(payoff.otherDomains.size());
    for (const Payoff::OtherDomain& domain : payoff.otherDomains) {
        domains.emplace_back(domain.startAndEnd.fall(1, 0), &domain);
    }
    std::ranges::stable_sort(domains, std::greater(), [](const auto& domain) { return domain.first.value; });
    TextTable table{{Tr::tr("Domain"), Tr::tr("Rows"), Tr::tr("SER before"), Tr::tr("After"), Tr::tr("Rise")}};
    QStringList worse;
    for (const auto& [rise, domain] : domains) {
        table.push_back({qt(domain->name), counted(domain->rows), asPercent(domain->startAndEnd.rate(0).value),
                         asPercent(domain->startAndEnd.rate(1).value), withInterval(rise)});
        if (rise.interval.low > 0) {
            worse << Tr::tr("“%1”").arg(qt(domain->name));
        }
    }
    return {.id = "other-domains",
            .title = Tr::tr("Did anything else get worse?"),
            .sentence = worse.isEmpty()
                            ? Tr::tr("No other domain got clearly worse.")
                            : Tr::tr("Yes: the error rate rose in %1.").arg(worse.join(QStringLiteral(", "))),
            .picture = std::move(table)};
}

} // namespace

Section payoffSection(const Payoffs& payoffs, std::size_t target) {
    const auto lacking = [](const QString& title, const QString& sentence) {
        return Section{
            .title = title,
            .panels = {{.id = "payoff", .title = Tr::tr("Is the labelling paying off?"), .sentence = sentence}}};
    };
    if (target >= payoffs.targets.size()) {
        return lacking(
            Tr::tr("Progress"),
            Tr::tr("No selected batch has labels yet. Select one and tag it, and this shows what it brought."));
    }
    const Payoff& payoff = payoffs.targets[target];
    const QString title = Tr::tr("Progress in “%1”").arg(payoff.target);
    if (payoff.testRows == 0) {
        return lacking(
            title,
            Tr::tr(
                "No test row lies in “%1”, so there is nothing to measure on. Build a test set, or import test rows.")
                .arg(payoff.target));
    }
    Section section{.title = title, .note = noteOn(payoffs, payoff), .panels = {byLabels(payoff)}};
    if (payoff.forecast) {
        section.panels.push_back(nextBatch(payoff, *payoff.forecast));
    }
    section.panels.push_back(byRound(payoff));
    section.panels.push_back(byHours(payoff));
    if (!payoff.otherDomains.empty()) {
        section.panels.push_back(otherDomains(payoff));
    }
    return section;
}

std::vector<Section> payoffSections(const Payoffs& payoffs) {
    std::vector<Section> sections;
    for (std::size_t target = 0; target < std::max<std::size_t>(1, payoffs.targets.size()); ++target) {
        for (Panel& panel : sections.emplace_back(payoffSection(payoffs, target)).panels) {
            panel.id += '-' + std::to_string(target + 1);
        }
    }
    return sections;
}

} // namespace gleaner

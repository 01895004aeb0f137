#include "core/report/acceptance_plots.h"

#include "core/agree/threshold_text.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

Plot plotOver(Outlooks outlooks, Threshold chosen, Axis y) {
    Plot plot{.x = {.title = Tr::tr("Threshold, as a share of the votes")}, .y = std::move(y)};
    for (const auto& [threshold, outlook] : outlooks) {
        if (const auto place = static_cast<double>(plot.x.categories.size()); threshold == chosen) {
            plot.stretches.push_back({.name = inVotes(threshold), .range = {place - 0.5, place + 0.5}});
        }
        plot.x.categories << qt(asFraction(threshold));
    }
    return plot;
}

} // namespace

Plot acceptancePlot(Outlooks outlooks, Threshold chosen) {
    Plot plot = plotOver(outlooks, chosen, {.title = Tr::tr("Rows"), .unit = Axis::Unit::count, .least = 0});
    for (const auto& [state, name, tone] : {std::tuple(Acceptance::accepted, Tr::tr("Accepted"), accentTone),
                                            {Acceptance::intentOnly, Tr::tr("Intent only"), toneNumber(2)},
                                            {Acceptance::disputed, Tr::tr("Rejected"), faultTone},
                                            {Acceptance::pending, Tr::tr("Pending"), paleTone}}) {
        Series& series = plot.series.emplace_back(Series{.name = name, .shape = Series::Shape::bars, .tone = tone});
        for (const auto& [threshold, outlook] : outlooks) {
            series.points.push_back(
                {.x = static_cast<double>(series.points.size()), .y = static_cast<double>(outlook.count(state))});
        }
    }
    return plot;
}

Plot validationPlot(Outlooks outlooks, Threshold chosen) {
    Plot plot =
        plotOver(outlooks, chosen, {.title = Tr::tr("Labels that are right"), .unit = Axis::Unit::share, .most = 1});
    for (const auto& [part, name, shape, tone] :
         {std::tuple(&Outlook::before, Tr::tr("Before validation"), Series::Shape::dashes, quietTone),
          {&Outlook::after, Tr::tr("After"), Series::Shape::dots, accentTone}}) {
        Series& series = plot.series.emplace_back(Series{.name = name, .shape = shape, .tone = tone});
        for (double place = 0; const auto& [threshold, outlook] : outlooks) {
            const auto [low, high] = (outlook.*part).interval();
            if (const std::optional<double> share = (outlook.*part).share()) {
                series.points.push_back({.x = place, .y = *share, .interval = Interval{low, high}});
            }
            ++place;
        }
    }
    return plot;
}

} // namespace gleaner

#include "core/project/lead_report.h"

#include "core/evaluate/cost_models.h"
#include "core/project/costing.h"
#include "core/project/round_history.h"
#include "core/report/curve_panels.h"
#include "core/report/error_panels.h"
#include "core/report/payoff_panels.h"
#include "core/report/round_panels.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

/// Whether there is a value. If not, the report says why.
template <class Value>
bool isReady(const Result<Value>& result, const QString& title, Report& report, const Progress& progress) {
    progress.checkCancelled();
    if (!result) {
        report.sections.push_back({.title = title, .note = result.error().message});
    }
    return result.has_value();
}

} // namespace

Result<Report> reportOn(const Project& project, const ReportRequest& request, Progress& progress) {
    return guarded([&] {
        Report report{.title = titleOfProject(project.path())};
        const std::vector<CostModel> costModels = required(costModelsOf(project));
        const CostModel costs = request.costs.value_or(usualCostModel(costModels));
        const Result<Comparison> results = compare(project, request.measured, progress);
        if (!results && (!request.measured.model.empty() || request.measured.basis)) { // Then it was asked for by name.
            fail(results.error());
        }
        if (const Result<Payoffs> payoffs = payoffsOf(project, request.measured.basis, progress);
            isReady(payoffs, Tr::tr("Progress"), report, progress)) {
            report.sections = payoffSections(*payoffs);
        }
        if (isReady(results, Tr::tr("Errors"), report, progress)) {
            const Comparison& comparison = *results;
            report.sections.push_back(errorSection(comparison));
            report.sections.push_back(thresholdSection(comparison, {.costs = costs, .others = costModels}, progress));
        }
        if (request.hasLearningCurves) {
            const Result<LearningCurve> curve =
                learningCurveOf(project, request.measured.basis, LearningCurve::usualRepeats, progress);
            if (isReady(curve, Tr::tr("Learning curves"), report, progress)) {
                report.sections.push_back(curveSection(*curve, withFirst(costs, costModels), {}));
            }
        }
        Section& rounds = report.sections.emplace_back(roundSection(required(roundsOf(project, 0, progress))));
        // A report travels further than the project, so it holds no utterances.
        std::erase_if(rounds.panels, [](const Panel& panel) { return panel.open != nullptr; });
        return report;
    });
}

} // namespace gleaner

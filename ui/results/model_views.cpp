#include "ui/results/model_views.h"

#include "core/evaluate/cost_models.h"
#include "core/report/curve_panels.h"
#include "core/report/error_panels.h"
#include "core/report/threshold_panels.h"
#include "ui/results/cost_editor.h"
#include "ui/results/section_view.h"
#include "ui/widgets/parts.h"

namespace gleaner::ui {
namespace {

std::set<IntentId> trueIntentsOf(const Sweep& sweep) {
    std::set<IntentId> intents;
    for (const Call& call : sweep.calls()) {
        intents.insert(call.truth);
    }
    return intents;
}

} // namespace

ComparisonView::ComparisonView(Session& session, const char* name, bool needsCosts, Shared& shared)
    : ResultView(session, name, {.model = true, .rows = true, .costs = needsCosts}), m_shared(shared) {}

void ComparisonView::forget() {
    ResultView::forget();
    discardLater(std::make_shared<const Comparison>(std::exchange(m_comparison, {})));
}

void ComparisonView::load() {
    if (m_shared.inputs == inputs()) {
        job().abandon();
        adopt(m_shared.comparison);
        return;
    }
    session().run(
        job(),
        [request = inputs().request](const Project& project, Progress& progress) {
            return compare(project, request, progress);
        },
        [this](Result<Comparison> comparison) {
            if (isLoaded(comparison)) {
                m_shared.inputs = inputs();
                discardLater(std::make_shared<const Comparison>(std::exchange(m_shared.comparison, *comparison)));
                adopt(std::move(*comparison));
            } else {
                discardLater(std::make_shared<const Comparison>(std::exchange(m_comparison, {})));
            }
        });
}

void ComparisonView::adopt(Comparison comparison) {
    discardLater(std::make_shared<const Comparison>(std::exchange(m_comparison, std::move(comparison))));
    showComparison();
}

ErrorsView::ErrorsView(Session& session, Shared& shared)
    : ComparisonView(session, "errorsView", false, shared), m_scope(addChoice("matrixScope", tr("Matrix of"))) {
    connect(m_scope, &QComboBox::activated, this, &ErrorsView::showErrors);
}

void ErrorsView::showComparison() {
    const Measured& model = *comparison().front();
    const QString chosen = m_scope->currentText();
    const auto offer = [this](const QString& title, ConfusionScope scope) {
        m_scope->addItem(title, QPoint(scope.kind, scope.domain));
    };
    m_scope->clear();
    offer(tr("The most confused intents"), {});
    offer(tr("Every intent"), {.kind = ConfusionScope::everyIntent});
    if (model.breakdown.domains.size() > 1) {
        offer(tr("The domains"), {.kind = ConfusionScope::byDomain});
        for (const auto& [id, domain] : model.breakdown.domains) {
            offer(tr("The intents of %1").arg(oneLine(model.results.schema.domains.at(id).name)),
                  {.kind = ConfusionScope::oneDomain, .domain = id});
        }
    }
    m_scope->setCurrentIndex(std::max(0, m_scope->findText(chosen)));
    showErrors();
}

void ErrorsView::showErrors() {
    if (const QPoint scope = m_scope->currentData().toPoint(); !comparison().empty()) {
        sectionView()->setSection(
            errorSection(comparison(), {.kind = static_cast<ConfusionScope::Kind>(scope.x()), .domain = scope.y()}));
    }
}

ThresholdView::ThresholdView(Session& session, Shared& shared, const CostEditor& costs)
    : ComparisonView(session, "thresholdView", true, shared), m_costs(costs),
      m_intent(addChoice("barsOf", tr("Bars for"))) {
    connect(m_intent, &QComboBox::activated, this, &ThresholdView::weigh);
    connect(&costs, &CostEditor::changed, this, &ThresholdView::weigh);
}

void ThresholdView::showEvent(QShowEvent* /*event*/) {
    weigh();
}

void ThresholdView::showComparison() {
    const Measured& model = *comparison().front();
    std::set<IntentId> intents;
    for (const auto& [pair, rows] : model.breakdown.confusion) {
        intents.insert(pair.first);
    }
    offerIntents(m_intent, model.results.schema, intents);
    weigh();
}

// The curve comes first, since the rest takes ten times as long.
void ThresholdView::weigh() {
    if (comparison().empty() || !isVisible()) {
        return;
    }
    const ThresholdChoices choices{
        .costs = m_costs.current(), .others = m_costs.all(), .intent = chosenIntent(m_intent)};
    const auto weighAll = [models = comparison(), choices](const Progress& progress) {
        return guarded([&] { return thresholdSection(models, choices, progress); });
    };
    const auto showAll = [this, models = comparison()](Result<Section> section) {
        if (section && models == comparison()) {
            sectionView()->setSection(std::move(*section));
        }
    };
    m_weighing.start([models = comparison(),
                      choices](const Progress&) { return guarded([&] { return costPanel(models, choices.costs); }); },
                     [=, this, models = comparison()](Result<Panel> panel) {
                         if (panel && models == comparison() && !models.front()->sweep.calls().empty()) {
                             sectionView()->replacePanel(std::move(*panel));
                         }
                         m_weighing.start(weighAll, showAll);
                     });
}

CurvesView::CurvesView(Session& session, const CostEditor& costs)
    : ResultView(session, "curvesView", {.rows = true, .costs = true}), m_costs(costs),
      m_intent(addChoice("curveOf", tr("Bars for"))) {
    connect(m_intent, &QComboBox::activated, this, &CurvesView::weigh);
    connect(&costs, &CostEditor::changed, this, &CurvesView::weigh);
}

void CurvesView::forget() {
    ResultView::forget();
    discardLater(std::exchange(m_curve, {}));
}

void CurvesView::showEvent(QShowEvent* /*event*/) {
    weigh();
}

void CurvesView::load() {
    session().run(
        job(),
        [basis = inputs().request.basis](const Project& project, Progress& progress) {
            return learningCurveOf(project, basis, LearningCurve::usualRepeats, progress);
        },
        [this](Result<LearningCurve> curve) {
            discardLater(std::exchange(m_curve, {}));
            if (isLoaded(curve)) {
                m_curve = std::make_shared<const LearningCurve>(std::move(*curve));
                offerIntents(m_intent, m_curve->schema, trueIntentsOf(m_curve->steps.back().sweep));
                weigh();
            }
        });
}

void CurvesView::weigh() {
    if (m_curve == nullptr || !isVisible()) {
        return;
    }
    m_weighing.start(
        [curve = m_curve, costs = withFirst(m_costs.current(), m_costs.all()), intent = chosenIntent(m_intent)](
            const Progress&) { return guarded([&] { return curveSection(*curve, costs, intent); }); },
        [this, curve = m_curve](Result<Section> section) {
            if (section && curve == m_curve) {
                sectionView()->setSection(std::move(*section));
            }
        });
}

} // namespace gleaner::ui

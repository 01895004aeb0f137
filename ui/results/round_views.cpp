#include "ui/results/round_views.h"

#include "core/project/round_history.h"
#include "core/report/payoff_panels.h"
#include "core/report/round_panels.h"
#include "ui/results/section_view.h"
#include "ui/widgets/parts.h"

namespace gleaner::ui {

ProgressView::ProgressView(Session& session)
    : ResultView(session, "progress", {.rows = true}), m_target(addChoice("target", tr("Target"))) {
    connect(m_target, &QComboBox::activated, this, &ProgressView::showTarget);
}

void ProgressView::forget() {
    ResultView::forget();
    m_payoffs = {};
}

void ProgressView::load() {
    session().run(
        job(),
        [basis = inputs().request.basis, memo = m_memo](const Project& project, Progress& progress) {
            return payoffsOf(project, basis, progress, memo.get());
        },
        [this](Result<Payoffs> payoffs) {
            const QString chosen = m_target->currentText();
            m_target->clear();
            if (isLoaded(payoffs)) {
                m_payoffs = std::move(*payoffs);
                for (const Payoff& payoff : m_payoffs.targets) {
                    m_target->addItem(drawable(payoff.target));
                }
                const int earlier = m_target->findText(chosen);
                m_target->setCurrentIndex(earlier >= 0 ? earlier : m_target->count() - 1);
                showTarget();
            }
        });
}

void ProgressView::showTarget() {
    if (!job().isRunning() || !m_payoffs.targets.empty()) {
        sectionView()->setSection(payoffSection(m_payoffs, std::max(0, m_target->currentIndex())));
    }
}

SelectionView::SelectionView(Session& session)
    : ResultView(session, "selection", {}), m_batch(addChoice("batch", tr("In detail"))) {
    connect(m_batch, &QComboBox::activated, this, &SelectionView::load);
}

void SelectionView::load() {
    const BatchId batch = m_batch->currentData().toLongLong();
    session().run(
        job(), [batch](const Project& project, Progress& progress) { return roundsOf(project, batch, progress); },
        [this](const Result<std::vector<RoundRecord>>& records) {
            m_batch->clear();
            if (isLoaded(records)) {
                for (const RoundRecord& record : *records) {
                    m_batch->insertItem(0, drawable(titleOf(record)), static_cast<qlonglong>(record.batch.id));
                    m_batch->setCurrentIndex(record.picks.empty() ? m_batch->currentIndex() : 0);
                }
                sectionView()->setSection(roundSection(*records));
            }
        });
}

} // namespace gleaner::ui

#include "ui/results/result_view.h"

#include "core/report/result_words.h"
#include "ui/results/section_view.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

namespace gleaner::ui {

ResultView::ResultView(Session& session, const char* name, Needs needs)
    : m_session(session), m_needs(needs), m_controls(new QWidget),
      m_notice(new NoticeBar("lack", NoticeBar::Closing::byOwner)), m_sections(new SectionView) {
    setObjectName(QLatin1String(name));
    auto* row = new QHBoxLayout(m_controls);
    row->setContentsMargins({});
    row->addWidget(new JobBar(m_job, "resultBar", tr("Measuring")), 1);
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gap);
    column->addWidget(m_notice);
    column->addWidget(m_sections, 1);
}

void ResultView::follow(ResultInputs inputs) {
    if (!m_needs.model) {
        inputs.request.model.clear();
    }
    if (!m_needs.rows) {
        inputs.request.basis.reset();
    }
    if (inputs.request != m_inputs.request) { // Figures must never stand under another model's name.
        forget();
    }
    if (std::exchange(m_inputs, inputs) != inputs) {
        m_notice->post({});
        load();
    }
}

void ResultView::forget() {
    m_job.abandon();
    m_inputs = {};
    m_sections->setSection({});
}

QComboBox* ResultView::addChoice(const char* name, const QString& title) {
    auto* row = qobject_cast<QHBoxLayout*>(m_controls->layout());
    auto* choice = new QHBoxLayout;
    row->insertLayout(row->count() - 2, choice);
    return addComboBox(choice, name, title);
}

void ResultView::explain(const Error& error) {
    m_sections->setSection({});
    if (error.kind != Error::Kind::cancelled) {
        m_notice->post({.text = error.message});
        return;
    }
    m_notice->post({.text = tr("Cancelled."), .action = tr("Start again"), .act = [this] {
                        m_notice->hide();
                        restart();
                    }});
}

void offerIntents(QComboBox* box, const Schema& schema, const std::set<IntentId>& intents) {
    const IntentNames names(schema);
    std::vector<IntentId> sorted(intents.begin(), intents.end());
    std::ranges::sort(sorted, {}, std::cref(names));
    const QVariant chosen = box->currentData();
    box->clear();
    box->addItem(ResultView::tr("All intents"));
    for (const IntentId intent : sorted) {
        box->addItem(drawable(names(intent)), intent);
    }
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
}

std::optional<IntentId> chosenIntent(const QComboBox* box) {
    return box->currentIndex() > 0 ? std::optional(box->currentData().toInt()) : std::nullopt;
}

} // namespace gleaner::ui

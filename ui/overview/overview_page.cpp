#include "ui/overview/overview_page.h"

#include "core/text/counted.h"
#include "ui/overview/batch_panel.h"
#include "ui/overview/discovery_dialog.h"
#include "ui/overview/selection_panel.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

namespace gleaner::ui {

OverviewPage::OverviewPage(Session& session)
    : m_session(session), m_advice(new NoticeBar("advice", NoticeBar::Closing::byOwner)),
      m_selection(new SelectionPanel(session)), m_batches(new BatchPanel(session)) {
    const std::array<std::pair<const char*, QString>, 4> titles{{{"poolCount", tr("Open in the pool")},
                                                                 {"trainCount", tr("Training rows")},
                                                                 {"testCount", tr("Test rows")},
                                                                 {"negativeCount", tr("Negatives")}}};
    auto* counts = new QHBoxLayout;
    for (std::size_t index = 0; index < titles.size(); ++index) {
        m_counts.at(index) = addFigure(counts, titles.at(index).first, titles.at(index).second);
    }

    auto* panels = new QHBoxLayout;
    panels->addWidget(m_selection, 1);
    panels->addWidget(m_batches, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gap);
    column->addLayout(counts);
    column->addWidget(m_advice);
    column->addLayout(panels, 1);

    connect(&session, &Session::statusChanged, this, [this] {
        m_isStale = true;
        if (isVisible()) { // Otherwise it would only take the desk's time.
            showStatus();
        }
    });
    m_selection->setVisible(session.user().isLead);
    connect(m_selection, &SelectionPanel::discoveryRequested, this, &OverviewPage::findNewIntents);
    connect(m_batches, &BatchPanel::tagRequested, this, &OverviewPage::tagRequested);
}

void OverviewPage::select() {
    showStatus();
    m_selection->select();
}

void OverviewPage::findNewIntents() {
    auto* dialog = new DiscoveryDialog(this, m_session);
    connect(dialog, &DiscoveryDialog::adopted, this, &OverviewPage::tagRequested);
    dialog->open();
}

void OverviewPage::showEvent(QShowEvent* /*event*/) {
    showStatus();
}

void OverviewPage::showStatus() {
    if (!std::exchange(m_isStale, false)) {
        return;
    }
    m_selection->setVisible(m_session.user().isLead);
    m_selection->showStatus();
    m_batches->showBatches();
    const Status& status = m_session.status();
    const std::array numbers{status.pool, status.total.train, status.total.test, status.negatives};
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        m_counts.at(index)->setText(counted(numbers.at(index)));
        m_counts.at(index)->parentWidget()->setVisible(numbers.at(index) >= 0);
    }
    m_advice->post(nextStep());
}

Notice OverviewPage::nextStep() {
    const Status& status = m_session.status();
    const auto offerImport = [this](const QString& text) {
        return Notice{.text = text, .action = tr("Import…"), .act = [this] { Q_EMIT importRequested(); }};
    };
    if (!m_session.user().isLead) {
        return {};
    }
    if (status.toDecide > 0) {
        return {.text = tr("%Ln disputed or flagged row(s) wait for your decision.", nullptr,
                           static_cast<int>(status.toDecide)),
                .action = tr("Review"),
                .act = [this] { Q_EMIT reviewRequested(); }};
    }
    if (status.pool == 0) {
        return offerImport(status.batches.empty() ? tr("Start with the utterances to choose from: a bot's logs, a "
                                                       "table or plain lines. You can also drop files on this window.")
                                                  : tr("The pool is used up. Import more utterances to select again."));
    }
    if (status.total.train == 0 && status.batches.empty()) {
        return offerImport(tr("If you have labelled rows, import them too. A few dozen for the new domain are enough "
                              "to aim the first batch."));
    }
    return {};
}

} // namespace gleaner::ui

#include "ui/team/agreement_panel.h"

#include "core/project/team_tables.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_table.h"
#include "ui/widgets/theme.h"

namespace gleaner::ui {

AgreementPanel::AgreementPanel()
    : m_verdict(hintLabel()), m_confusions(new TextTableView("confusions", tr("Confused labels"))),
      m_pairs(new TextTableView("pairs", tr("Agreement by pair"))),
      m_intents(new TextTableView("intents", tr("Agreement by intent"))),
      m_slots(new TextTableView("slots", tr("Agreement by slot"))) {
    auto* figures = new QHBoxLayout;
    m_figures = {addFigure(figures, "sharedRows", tr("Rows annotated twice or more")),
                 addFigure(figures, "alpha", tr("Krippendorff's alpha, intents")),
                 addFigure(figures, "kappa", tr("Cohen's kappa, intents")),
                 addFigure(figures, "spanF1", tr("Span F1, slots")),
                 addFigure(figures, "judges", tr("Alpha of the judges"))};
    m_verdict->setObjectName(QStringLiteral("verdict"));
    m_confusions->setToolTip(tr("Click a pair, or press Enter on it, to see its rows."));
    m_confusions->viewport()->setCursor(Qt::PointingHandCursor);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gap);
    column->addLayout(figures);
    column->addWidget(m_verdict);
    for (const auto& [left, right] : {std::pair(m_confusions, m_pairs), {m_intents, m_slots}}) {
        auto* row = new QHBoxLayout;
        addCard(row, 1)->addWidget(left);
        addCard(row, 1)->addWidget(right);
        column->addLayout(row, 1);
    }
    setFocusProxy(m_confusions);
    connect(m_confusions, &TextTableView::cellOpened, this, &AgreementPanel::openConfusion);
}

void AgreementPanel::showReport(std::shared_ptr<const TeamReport> report) {
    m_report = std::move(report);
    const Agreement& overall = m_report->agreement.overall;
    const std::array figures{counted(overall.rows), asCoefficient(overall.alpha), asCoefficient(overall.kappa),
                             asCoefficient(overall.spanF1), asCoefficient(m_report->agreement.ofJudges.alpha)};
    for (std::size_t figure = 0; figure < figures.size(); ++figure) {
        m_figures.at(figure)->setText(figures.at(figure));
    }
    m_verdict->setText(aboutAgreement(*m_report));
    m_confusions->setTable(tableOfConfusions(*m_report));
    m_pairs->setTable(tableOfPairs(*m_report));
    m_intents->setTable(tableOfIntents(*m_report));
    m_slots->setTable(tableOfSlots(*m_report));
}

void AgreementPanel::openConfusion() {
    if (const int line = m_confusions->currentLine(); line >= 0) {
        Q_EMIT reviewRequested(*confusionsIn(*m_report).at(line).rows, m_confusions->currentItem()->text(0));
    }
}

} // namespace gleaner::ui

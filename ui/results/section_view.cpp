#include "ui/results/section_view.h"

#include "ui/charts/pictures.h"
#include "ui/results/panel_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QGridLayout>

namespace gleaner::ui {

SectionView::SectionView() : m_note(hintLabel()), m_grid(new QGridLayout) {
    m_note->setObjectName(QStringLiteral("note"));
    m_note->setMinimumWidth(1);
    m_grid->setSpacing(gap);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 1);
    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(0, 0, gap / 2, 0);
    column->setSpacing(2 * gap / 3);
    column->addWidget(m_note);
    column->addLayout(m_grid);
    column->addStretch(1);
    makeScrolling(this, contents);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void SectionView::setSection(Section section) {
    m_note->setText(section.note);
    m_note->setVisible(!section.note.isEmpty());
    for (; m_cards.size() > section.panels.size(); m_cards.pop_back()) {
        m_cards.back()->hide();
        m_cards.back()->setObjectName({});
        m_cards.back()->deleteLater();
    }
    while (m_cards.size() < section.panels.size()) {
        PanelView* card = m_cards.emplace_back(new PanelView);
        card->setParent(widget());
        connect(card, &PanelView::opened, this, &SectionView::opened);
        connect(card, &PanelView::saved, this, &SectionView::saved);
    }
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        m_cards[index]->setPanel(std::move(section.panels[index]));
        m_cards[index]->show();
    }
    arrange();
}

void SectionView::replacePanel(gleaner::Panel panel) {
    const auto card = std::ranges::find(m_cards, panel.id, [](const PanelView* one) { return one->panel().id; });
    if (card != m_cards.end()) {
        (*card)->setPanel(std::move(panel));
    }
}

void SectionView::resizeEvent(QResizeEvent* event) {
    const bool hasRoom = width() >= 60 * fontMetrics().height();
    if (std::exchange(m_hasTwoColumns, hasRoom) != hasRoom) {
        arrange();
    }
    QScrollArea::resizeEvent(event);
}

// A narrow card fills the gap beside an earlier one.
void SectionView::arrange() {
    while (const QLayoutItem* item = m_grid->takeAt(0)) {
        delete item;
    }
    int rows = 0;
    int rowWithGap = -1;
    for (PanelView* card : m_cards) {
        if (!m_hasTwoColumns || m_cards.size() == 1 || isWide(card->panel().picture)) {
            m_grid->addWidget(card, rows++, 0, 1, 2);
        } else if (rowWithGap >= 0) {
            m_grid->addWidget(card, std::exchange(rowWithGap, -1), 1);
        } else {
            m_grid->addWidget(card, rowWithGap = rows++, 0);
        }
    }
}

} // namespace gleaner::ui

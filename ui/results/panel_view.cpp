#include "ui/results/panel_view.h"

#include "core/task/tr.h"
#include "ui/charts/pictures.h"
#include "ui/widgets/chart_view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_table.h"

#include <QHeaderView>
#include <QPointer>

namespace gleaner::ui {

PanelView::PanelView()
    : m_title(clipped(headingLabel())), m_sentence(plainLabel()), m_save(button("savePanel", tr("Save…"))),
      m_chart(new ChartView), m_table(new TextTableView("table", {})) {
    m_sentence->setObjectName(QStringLiteral("sentence"));
    m_sentence->setWordWrap(true);
    m_sentence->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_sentence->setMinimumWidth(1); // A long name must not widen the card.
    m_save->setProperty("role", QStringLiteral("link"));
    m_save->setFocusPolicy(Qt::TabFocus);
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->setAllColumnsShowFocus(false);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_table->setSizeAdjustPolicy(QAbstractScrollArea::AdjustIgnored);
    auto* header = new QHBoxLayout;
    header->addWidget(m_title, 1);
    header->addWidget(m_save);
    QVBoxLayout* column = makeCard(this);
    column->addLayout(header);
    column->addWidget(m_sentence);
    column->addWidget(m_chart, 1);
    column->addWidget(m_table, 1);
    column->addStretch();

    connect(m_save, &QPushButton::clicked, this, &PanelView::save);
    connect(m_chart, &ChartView::opened, this, &PanelView::open);
    connect(m_table, &TextTableView::cellOpened, this, &PanelView::open);
}

void PanelView::setPanel(gleaner::Panel panel) {
    constexpr std::size_t mostShown = 12;
    m_panel = std::move(panel);
    setObjectName(qt(m_panel.id));
    m_title->setText(drawable(m_panel.title));
    m_sentence->setText(m_panel.sentence);
    const auto* table = std::get_if<TextTable>(&m_panel.picture);
    const bool hasChart = isChart(m_panel.picture);
    m_chart->setChart(hasChart ? m_panel.picture : gleaner::Panel::Picture(), m_panel.open != nullptr);
    m_chart->setAccessibleName(m_panel.title);
    m_chart->setVisible(hasChart);
    m_table->setVisible(table != nullptr);
    m_save->setVisible(hasChart || table != nullptr);
    if (table != nullptr) {
        showIn(*m_table, *table);
        m_table->setAccessibleName(m_panel.title);
        m_table->setLinesShown(static_cast<int>(std::min(table->size() - 1, mostShown)));
        m_table->viewport()->setCursor(m_panel.open ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
}

void PanelView::open(int first, int second) {
    if (const Listing listing = m_panel.open ? m_panel.open(first, second) : Listing(); !listing.table.empty()) {
        Q_EMIT opened(listing);
    }
}

void PanelView::save() {
    QStringList filters{tr("Its figures as a table (*.csv)")};
    if (isChart(m_panel.picture)) {
        filters = QStringList{tr("Picture (*.png)"), tr("Vector drawing (*.svg)")} + filters;
    }
    // The window's, since this card may be gone by the time that a file is chosen.
    saveDialog(window(), tr("Save"), filters, qt(m_panel.id),
               [panel = m_panel, parent = window(), self = QPointer(this)](const QString& path) {
                   if (const Result<void> result = exportPanel(panel, path, parent->palette()); !result) {
                       showError(parent, result.error().message);
                   } else if (self) {
                       Q_EMIT self->saved(path);
                   }
               })
        ->open();
}

void showIn(TextTableView& view, TextTable table) {
    const int words = wordColumnsOf(table);
    for (QStringList& line : table) {
        std::for_each_n(line.begin(), words, [](QString& cell) { cell = oneLine(cell.toStdString()); });
    }
    view.setWordColumns(words);
    view.setTable(table);
    // Figures are hard to follow across a wide gap.
    const bool isTerse =
        words == 1 && std::ranges::all_of(table, [](const QStringList& line) { return line.front().size() <= 6; });
    for (int column = 0; column < view.columnCount(); ++column) {
        view.header()->setSectionResizeMode(column, column < words && !isTerse ? QHeaderView::Stretch
                                                                               : QHeaderView::ResizeToContents);
    }
}

} // namespace gleaner::ui

#include "ui/browser/data_page.h"

#include "ui/browser/filter_bar.h"
#include "ui/browser/row_dialog.h"
#include "ui/browser/rows_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QLineEdit>

namespace gleaner::ui {

DataPage::DataPage(Session& session)
    : m_session(session), m_model(session), m_commands(session, this), m_filters(new FilterBar),
      m_view(new RowsView(m_model, session.vocabulary())), m_count(clipped(hintLabel(tr("Reading the rows…")))) {
    m_count->setObjectName(QStringLiteral("rowCount"));
    leadInto(m_filters->field(), m_view);
    setFocusProxy(m_filters);
    QVBoxLayout* column = makeCard(this);
    column->addWidget(m_filters);
    column->addWidget(m_view, 1);
    column->addLayout(makeCommands());
    m_view->addActions(actions());
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);

    const auto refresh = [this] {
        if (isVisible()) {
            m_model.refresh();
        }
    };
    connect(&session, &Session::statusChanged, this, refresh);
    connect(&session, &Session::edited, this, refresh);
    connect(&m_model, &RowsModel::catalogueChanged, this,
            [this] { m_filters->offer(*m_model.catalogue(), m_session.vocabulary()); });
    connect(m_filters, &FilterBar::changed, this, [this] { m_model.setFilter(m_filters->filter()); });
    connect(m_view, &RowsView::selectionSettled, this, &DataPage::showCount);
    connect(m_view, &RowsView::activated, this, &DataPage::editCurrent);
    connect(&m_model, &RowsModel::catalogueChanged, this,
            [this] { m_commands.setReadAt(m_model.catalogue() != nullptr ? m_model.catalogue()->revision() : 0); });
    connect(&m_commands, &RowCommands::tagRequested, this, &DataPage::tagRequested);
    showCount();
}

DataPage::~DataPage() {
    delete m_view; // It uses the model, which would otherwise go first.
}

QLayout* DataPage::makeCommands() {
    const auto add = [&](const char* id, auto command, auto... more) {
        return m_session.keys().add(this, id, [=, this] { (m_commands.*command)(m_view->selectedRows(), more...); });
    };
    QAction* edit = m_session.keys().add(this, "editRow", [this] { editCurrent(); });
    QAction* relabel = add("relabelRows", &RowCommands::relabel);
    const QList moves{
        add("moveToTrain", &RowCommands::move, Role::train), add("moveToTest", &RowCommands::move, Role::test),
        add("moveToNegatives", &RowCommands::move, Role::negatives), add("moveToPool", &RowCommands::move, Role::pool)};
    QAction* send = m_session.keys().add(this, "sendRows",
                                         [this] { m_commands.send(m_view->selectedRows(), hasLabelledSelection()); });
    const QList more{
        m_session.keys().add(this, "reviewRows",
                             [this] { Q_EMIT reviewRequested(m_view->selectedRows(), tr("Chosen on the data page")); }),
        add("markGold", &RowCommands::markGold, true),
        add("unmarkGold", &RowCommands::markGold, false),
        add("flagRows", &RowCommands::flag),
        add("unflagRows", &RowCommands::unflag),
        add("deleteRows", &RowCommands::remove),
        add("restoreRows", &RowCommands::restore),
        add("purgeRows", &RowCommands::purge)};
    m_menuButtons = {menuButton("move", tr("Move"), moves), menuButton("more", tr("More"), more)};

    auto* row = new QHBoxLayout;
    row->setSpacing(gap / 2);
    row->addWidget(m_count, 1);
    row->addWidget(buttonFor(edit));
    row->addWidget(buttonFor(relabel));
    row->addWidget(buttonFor(send));
    for (QWidget* menu : std::as_const(m_menuButtons)) {
        row->addWidget(menu);
    }
    return row;
}

void DataPage::focusSearch() {
    m_filters->field()->setFocus();
    m_filters->field()->selectAll();
}

void DataPage::showRowsOf(NameId label) {
    m_filters->showOnly(label, m_session.vocabulary());
}

void DataPage::showEvent(QShowEvent* /*event*/) {
    m_model.refresh();
    showCount();
}

void DataPage::hideEvent(QHideEvent* /*event*/) {
    for (QAction* action : actions()) {
        action->setEnabled(false);
    }
}

void DataPage::editCurrent() {
    if (const QModelIndex current = m_view->currentIndex(); current.isValid()) {
        // Read anew, since the table may be a moment behind an edit.
        const auto rows = listRows(m_session.project(), m_model.matches().subspan(current.row(), 1));
        if (m_session.succeeded(rows) && !rows->empty()) {
            (new RowDialog(this, m_session, rows->front()))->open();
        }
    }
}

void DataPage::showCount() {
    const int selected = m_view->selectedCount();
    const auto found = static_cast<int>(m_model.matches().size());
    for (QAction* action : actions()) {
        action->setEnabled(selected > 0 && isVisible());
    }
    for (QWidget* menu : std::as_const(m_menuButtons)) {
        menu->setEnabled(selected > 0);
    }
    if (m_model.catalogue() == nullptr) {
        return;
    }
    if (!m_model.isComplete()) {
        m_count->setText(tr("Counting…"));
    } else if (found == 0) {
        m_count->setText(m_model.filter() == RowFilter() ? tr("There are no rows yet. Import some.")
                                                         : tr("No row matches. Try fewer words or filters."));
    } else {
        m_count->setText(selected > 0 ? tr("%L1 of %Ln row(s) selected", nullptr, found).arg(selected)
                                      : tr("%Ln row(s)", nullptr, found));
    }
}

// By a sample, since it only decides what a dialog starts with.
bool DataPage::hasLabelledSelection() const {
    constexpr std::size_t sampled = 200;
    const std::vector<UtteranceId> rows = m_view->selectedRows();
    std::vector<UtteranceId> sample;
    for (std::size_t place = 0; place < rows.size(); place += 1 + (rows.size() / sampled)) {
        sample.push_back(rows[place]);
    }
    return std::ranges::any_of(listRows(m_session.project(), sample).value_or(std::vector<ListedRow>()),
                               [](const ListedRow& row) { return annotationOf(row).has_value(); });
}

} // namespace gleaner::ui

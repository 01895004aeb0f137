#include "ui/results/listing_dialog.h"

#include "ui/results/panel_view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_table.h"

#include <QDialogButtonBox>

namespace gleaner::ui {

ListingDialog::ListingDialog(QWidget* parent, const Listing& listing) : QDialog(parent) {
    setWindowTitle(tr("Utterances"));
    auto* table = new TextTableView("listing", listing.title);
    showIn(*table, listing.table);
    QLabel* title = clipped(headingLabel(drawable(listing.title)));
    title->setObjectName(QStringLiteral("title"));
    QLabel* note = hintLabel(listing.note);
    note->setObjectName(QStringLiteral("note"));
    auto* column = new QVBoxLayout(this);
    column->addWidget(title);
    column->addWidget(note);
    column->addWidget(table, 1);
    addDialogButtons(this, {});
    const int line = fontMetrics().height();
    const auto lines = static_cast<int>(listing.table.size());
    resize(parent->window()->width() * 9 / 10,
           std::min(parent->window()->height() * 8 / 10, (12 + (2 * lines)) * line));

    std::vector<UtteranceId> rows = listing.utterances;
    std::erase(rows, 0);
    if (!rows.empty()) {
        QPushButton* review = button("review", tr("&Review their labels"));
        review->setAutoDefault(false);
        findChild<QDialogButtonBox*>()->addButton(review, QDialogButtonBox::AcceptRole);
        connect(this, &QDialog::accepted, this,
                [this, rows, name = listing.title] { Q_EMIT reviewRequested(rows, name); });
    }
}

} // namespace gleaner::ui

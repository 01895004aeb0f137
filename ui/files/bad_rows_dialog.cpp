#include "ui/files/bad_rows_dialog.h"

#include "core/text/counted.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QTreeWidget>

namespace gleaner::ui {

BadRowsDialog::BadRowsDialog(QWidget* parent, const QString& title, const QString& summary, const BadRows& rows,
                             const QString& action)
    : QDialog(parent) {
    setWindowTitle(title);
    auto* table = new QTreeWidget;
    table->setHeaderLabels({tr("File"), tr("Line"), tr("Cause")});
    makeFlat(table, "badRows", 2);
    for (const BadRow& row : rows.listed) {
        table->addTopLevelItem(
            new QTreeWidgetItem({QFileInfo(row.file).fileName(), counted(row.line), oneLine(row.cause.toStdString())}));
    }
    QLabel* label = plainLabel(summary);
    label->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->addWidget(label);
    column->addWidget(table);
    if (rows.count > std::ssize(rows.listed)) {
        column->addWidget(hintLabel(tr("These are the first %L1.").arg(rows.listed.size())));
    }
    addDialogButtons(this, action);
    resize(820, 420);
}

} // namespace gleaner::ui

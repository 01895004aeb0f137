#include "ui/shell/about_dialog.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_table.h"

#include <QFile>

namespace gleaner::ui {

AboutDialog::AboutDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("About Gleaner"));
    TextTable table{{tr("Library"), tr("Licence")}};
    if (QFile list(QStringLiteral(":/libraries.tsv")); list.open(QIODevice::ReadOnly | QIODevice::Text)) {
        while (!list.atEnd()) {
            table.push_back(QString::fromUtf8(list.readLine()).trimmed().split(u'\t').mid(0, 2));
        }
    }
    auto* libraries = new TextTableView("libraries", tr("Libraries"), 2);
    libraries->setTable(table);
    libraries->setLinesShown(11);

    auto* column = new QVBoxLayout(this);
    column->addWidget(titleLabel(QStringLiteral("Gleaner " GLEANER_VERSION)));
    column->addWidget(hintLabel(tr("A workbench for the training data of voice assistants and chatbots, under the MIT "
                                   "licence. Its translations were made by a language model, and no native speaker has "
                                   "reviewed them.")));
    column->addWidget(libraries, 1);
    addDialogButtons(this, {});
    resize(28 * fontMetrics().height(), 28 * fontMetrics().height());
}

} // namespace gleaner::ui

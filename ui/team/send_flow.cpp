#include "ui/team/send_flow.h"

#include "core/task/tr.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace gleaner::ui {

void SendFlow::ask(BatchId batch) {
    auto* dialog = new QDialog(m_window);
    dialog->setWindowTitle(tr("Send batch %1 as a file").arg(batch));
    auto* person = new QComboBox;
    person->setObjectName(QStringLiteral("recipient"));
    person->setEditable(true);
    for (const Person& one : m_session.status().people) {
        person->addItem(qt(one.name));
    }
    person->setCurrentIndex(-1);
    person->lineEdit()->setPlaceholderText(tr("A known or a new name"));
    QCheckBox* metadata = checkBox("metadata", tr("Include the rows' &metadata"));
    auto* form = new QFormLayout(dialog);
    form->addRow(hintLabel(tr(
        "The file holds the rows that are open to this person: to open in Gleaner, with the schema and its guidelines, "
        "or as a table to fill in. When it comes back, import it.")));
    form->addRow(tr("&For"), person);
    form->addRow(QString(), metadata);
    QPushButton* proceed = addDialogButtons(dialog, tr("Choose a file…"));
    proceed->setEnabled(false);
    dialog->setMinimumWidth(26 * dialog->fontMetrics().height());
    connect(person, &QComboBox::editTextChanged, proceed,
            [proceed](const QString& name) { proceed->setEnabled(!name.trimmed().isEmpty()); });
    connect(dialog, &QDialog::accepted, this, [this, batch, person, metadata] {
        chooseFile({.batch = batch,
                    .person = person->currentText().trimmed().toStdString(),
                    .withMetadata = metadata->isChecked()});
    });
    dialog->open();
}

void SendFlow::chooseFile(const SendRequest& request) {
    const QStringList filters{tr("To open in Gleaner (*.gleaner)"), tr("A table to fill in (*.csv)"),
                              tr("JSON Lines (*.jsonl)")};
    QString person = qt(request.person);
    person.replace(QRegularExpression(QStringLiteral(R"([^\p{L}\p{N}]+)")), QStringLiteral("-"));
    QFileDialog* dialog = saveDialog(m_window, tr("Send a batch"), filters,
                                     tr("batch-%1-for-%2").arg(QString::number(request.batch), person),
                                     [this, named = request](const QString& file) mutable {
                                         named.file = file;
                                         start(named);
                                     });
    dialog->setOption(QFileDialog::DontConfirmOverwrite); // It never replaces a file.
    dialog->open();
}

void SendFlow::start(const SendRequest& request) {
    m_session.run(
        m_job, [request](const Project& project, Progress& progress) { return sendBatch(project, request, progress); },
        [this, request](const Result<std::int64_t>& rows) {
            m_session.refresh();
            if (m_session.succeeded(rows)) {
                Q_EMIT m_session.noticed(
                    {.text = tr("Wrote %Ln row(s) for %1 to %2.", nullptr, static_cast<int>(*rows))
                                 .arg(qt(request.person), QDir::toNativeSeparators(request.file))});
            }
        });
}

} // namespace gleaner::ui

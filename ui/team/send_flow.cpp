#include "ui/team/send_flow.h"

#include "core/formats/known_formats.h"
#include "core/project/labelling_config.h"
#include "core/task/tr.h"
#include "ui/files/fields.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSettings>

namespace gleaner::ui {

namespace {

/// The first is a project of its own.
constexpr std::array<const Format*, 7> formatsToSend{
    nullptr, &csvFormat, &xlsxFormat, &jsonLinesFormat, &labelStudioFormat, &doccanoFormat, &prodigyFormat};

constexpr QLatin1String formatSetting("sendFormat");

QString helpFor(const Format* format) {
    if (format == nullptr) {
        return SendFlow::tr(
            "It opens on their desk, with the schema and its guidelines. Import it when it comes back.");
    }
    if (format->kind == Format::Kind::rows) {
        return SendFlow::tr("They fill in an answer for each row. Import the file when it comes back.");
    }
    return SendFlow::tr("Load it into a project of that tool, with the same names for intents and slots. Then import "
                        "the tool's export.");
}

} // namespace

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
    form->addRow(hintLabel(tr("The file holds the rows that are open to this person.")));
    form->addRow(tr("&For"), person);
    auto* format = new QComboBox;
    format->setObjectName(QStringLiteral("format"));
    for (const Format* one : formatsToSend) {
        format->addItem(one != nullptr ? titleOf(*one) : tr("To open in Gleaner"),
                        one != nullptr ? qt(one->name) : QString());
    }
    format->setCurrentIndex(std::max(0, format->findData(QSettings().value(formatSetting).toString())));
    form->addRow(tr("&As"), format);
    QLabel* help = hintLabel();
    help->setMinimumWidth(24 * help->fontMetrics().height());
    help->setFixedHeight(2 * help->fontMetrics().lineSpacing());
    help->setAlignment(Qt::AlignTop);
    const auto showHelp = [=] { help->setText(helpFor(formatsToSend.at(format->currentIndex()))); };
    connect(format, &QComboBox::currentIndexChanged, help, showHelp);
    showHelp();
    form->addRow(QString(), help);
    form->addRow(QString(), metadata);
    QPushButton* proceed = addDialogButtons(dialog, tr("Choose a file…"));
    proceed->setEnabled(false);
    form->setSizeConstraint(QLayout::SetFixedSize);
    connect(person, &QComboBox::editTextChanged, proceed,
            [proceed](const QString& name) { proceed->setEnabled(!name.trimmed().isEmpty()); });
    connect(dialog, &QDialog::accepted, this, [this, batch, person, format, metadata] {
        QSettings().setValue(formatSetting, format->currentData());
        chooseFile({.batch = batch,
                    .person = person->currentText().trimmed().toStdString(),
                    .withMetadata = metadata->isChecked()},
                   formatsToSend.at(format->currentIndex()));
    });
    dialog->open();
}

void SendFlow::chooseFile(SendRequest request, const Format* format) {
    const QStringList filters{format != nullptr ? filterToWrite(*format) : tr("To open in Gleaner (*.gleaner)")};
    if (format != nullptr && format->kind != Format::Kind::rows) { // Otherwise the name that is typed decides.
        request.format = format->name;
    }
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
                announce(request, *rows);
            }
        });
}

void SendFlow::announce(const SendRequest& request, std::int64_t rows) {
    Notice notice{.text = tr("Wrote %Ln row(s) for %1 to %2.", nullptr, static_cast<int>(rows))
                              .arg(qt(request.person), QDir::toNativeSeparators(request.file))};
    if (request.format == labelStudioFormat.name) {
        const Status& status = m_session.status();
        const bool hasJudgments = std::ranges::any_of(status.batches, [&](const Batch& batch) {
            return batch.id == request.batch && batch.policy.judgments > 0;
        });
        notice.text += u' ' + tr("Label Studio also needs a labelling config with your intents and slots.");
        notice.action = tr("Copy the config");
        notice.act = [this, config = labelStudioConfig(status.schema, hasJudgments)] {
            QGuiApplication::clipboard()->setText(config);
            Q_EMIT m_session.noticed(
                {.text = tr("Copied. In Label Studio, paste it under Settings → Labeling Interface → Code.")});
        };
    }
    Q_EMIT m_session.noticed(notice);
}

} // namespace gleaner::ui

#include "ui/files/export_dialog.h"

#include "core/formats/formats.h"
#include "core/formats/known_formats.h"
#include "core/task/tr.h"
#include "ui/files/fields.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QSettings>

namespace gleaner::ui {
namespace {

constexpr QLatin1String formatSetting("exportFormat");

// The places in the list of packings.
constexpr int asArchive = 0;
constexpr int asFolder = 1;

} // namespace

ExportDialog::ExportDialog(QWidget* parent, Session& session, Job& job, ExportRequest what)
    : QDialog(parent), m_session(session), m_job(job), m_what(std::move(what)), m_form(newForm(nullptr)),
      m_summary(plainLabel()), m_losses(warningLabel("losses")) {
    const QStringList titles{tr("The training data"),
                             tr("The test rows"),
                             tr("The open pool"),
                             tr("The negatives"),
                             tr("The annotations"),
                             tr("The judgments"),
                             tr("The untested training data")};
    setWindowTitle(tr("Export"));
    auto* column = new QVBoxLayout(this);
    column->setSpacing(gap);
    const ExportPart part = m_what.part;
    column->addWidget(headingLabel(m_what.snapshot.empty() ? titles.at(static_cast<int>(part))
                                                           : tr("The snapshot “%1”").arg(oneLine(m_what.snapshot))));
    column->addLayout(m_form);
    m_format = addChoice(m_form, "format", tr("&Format"));
    m_packing = addChoice(m_form, "packing", tr("&As"));
    m_packing->addItems({tr("A zip archive"), tr("A folder")});
    const bool suitsBots = part != ExportPart::annotations && part != ExportPart::judgments;
    addFormats(m_format,
               [&](const Format& one) { return one.write != nullptr && (suitsBots || one.kind != Format::Kind::bot); });
    const int last = m_format->findData(QSettings().value(formatSetting).toString());
    m_format->setCurrentIndex(last >= 0 ? last : m_format->findData(qt(jsonLinesFormat.name)));
    auto* card = new QFrame;
    QVBoxLayout* inside = makeScrollingCard(card);
    m_summary->setObjectName(QStringLiteral("summary"));
    m_summary->setWordWrap(true);
    inside->addWidget(m_summary);
    inside->addWidget(m_losses);
    inside->addStretch();
    column->addWidget(card, 1);
    m_proceed = addDialogButtons(this, tr("Choose a file…"));
    resize(40 * fontMetrics().height(), 24 * fontMetrics().height());

    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::showFormat);
    connect(m_packing, &QComboBox::currentIndexChanged, this, &ExportDialog::nameButton);
    connect(this, &QDialog::finished, &job, &Job::abandon);
    connect(this, &QDialog::accepted, this, [this] { QSettings().setValue(formatSetting, m_format->currentData()); });
    showFormat();
}

const Format& ExportDialog::format() const {
    return formatNamed(choiceIn(m_format));
}

bool ExportDialog::makesFolder() const {
    return hasSeveralFiles(format()) && m_packing->currentIndex() == asFolder;
}

void ExportDialog::showFormat() {
    m_form->setRowVisible(m_packing, hasSeveralFiles(format()));
    m_packing->setCurrentIndex(format().extensions.starts_with('/') ? asFolder : asArchive); // As its tool expects it.
    nameButton();
    check();
}

void ExportDialog::nameButton() {
    m_proceed->setText(makesFolder() ? tr("Choose a place…") : tr("Choose a file…"));
}

void ExportDialog::check() {
    m_summary->setText(tr("Checking what this format would lose…"));
    m_losses->hide();
    m_proceed->setEnabled(true);
    m_session.run(
        m_job,
        [request =
             ExportRequest{.file = {}, .part = m_what.part, .format = choiceIn(m_format), .snapshot = m_what.snapshot}](
            const Project& project, Progress& progress) { return previewExport(project, request, progress); },
        std::bind_front(&ExportDialog::showPreview, this));
}

// A failed preview stops nothing: it needs room beside the project, which the export does not.
void ExportDialog::showPreview(const Result<Exported>& exported) {
    if (!exported) {
        m_summary->setText(tr("The check failed."));
        showOrHide(m_losses, exported.error().message);
        return;
    }
    const QStringList losses = exported->losses.sentences();
    QStringList sentences{tr("%Ln row(s) will be written.", nullptr, static_cast<int>(exported->rows))};
    sentences << exported->remarks();
    if (losses.isEmpty() && exported->rows > 0) {
        sentences << tr("The format holds all that they have.");
    }
    m_summary->setText(sentences.join(u' '));
    const QString bullet = QStringLiteral("• ");
    showOrHide(m_losses, losses.isEmpty() ? QString() : bullet + losses.join(u'\n' + bullet));
}

} // namespace gleaner::ui

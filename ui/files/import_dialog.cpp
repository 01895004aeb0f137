#include "ui/files/import_dialog.h"

#include "ui/files/fields.h"
#include "ui/files/import_findings.h"
#include "ui/files/import_forms.h"
#include "ui/files/preview_rows.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QScreen>
#include <QSplitter>

namespace gleaner::ui {

ImportDialog::ImportDialog(QWidget* parent, const Session& session, ImportCheck& check, ImportRequest request,
                           QString refusal)
    : QDialog(parent), m_session(session), m_check(check), m_request(std::move(request)), m_refusal(std::move(refusal)),
      m_forms{new PurposeForm(m_request), new ReadingForm(m_request.reading), new MaskForm(m_request.masks)},
      m_counts(plainLabel(tr("Reading…"))), m_remarks(hintLabel()), m_complaint(warningLabel("complaint")),
      m_rows(new PreviewRows), m_findings(new ImportFindings) {
    setWindowTitle(tr("Import"));
    m_request.skipBad = false;
    auto* column = new QVBoxLayout(this);
    column->setSpacing(gap);
    auto* halves = new QHBoxLayout;
    column->addLayout(halves, 1);
    halves->addWidget(makeSettings());
    halves->addWidget(makePreview(), 1);
    m_import = addDialogButtons(this, tr("Import"));
    m_forms.front()->setFocus();
    const int em = fontMetrics().height();
    resize(QSize(78 * em, 42 * em).boundedTo(screen()->availableSize() - QSize(4 * gap, 6 * gap)));

    m_pause.setSingleShot(true);
    m_pause.setInterval(120); // Longer than between two keys of a word.
    connect(&m_pause, &QTimer::timeout, this, [this] { m_check.start(ImportDialog::request()); });
    connect(&check, &ImportCheck::found, this, &ImportDialog::showOutlook);
    connect(this, &QDialog::finished, this, [this] {
        m_pause.stop();
        std::ranges::for_each(m_forms, [](ImportForm* form) { form->blockSignals(true); });
        m_check.retire();
    });
    check.start(m_request);
}

QWidget* ImportDialog::makeSettings() {
    auto* card = new QFrame;
    card->setFixedWidth(23 * fontMetrics().height());
    QVBoxLayout* column = makeScrollingCard(card);
    column->setSpacing(gap);
    for (ImportForm* form : m_forms) {
        column->addWidget(form);
        connect(form, &ImportForm::changed, this, &ImportDialog::noteChange);
    }
    column->addStretch(1);
    return card;
}

QWidget* ImportDialog::makePreview() {
    auto* card = new QFrame;
    QVBoxLayout* column = makeCard(card);
    column->addWidget(clipped(headingLabel(titleOf(m_request.files))));
    m_counts->setObjectName(QStringLiteral("counts"));
    m_counts->setWordWrap(true);
    m_remarks->setObjectName(QStringLiteral("remarks"));
    m_remarks->hide();
    m_complaint->setTextInteractionFlags(Qt::TextSelectableByMouse);
    column->addWidget(m_counts);
    column->addWidget(m_remarks);
    column->addWidget(m_complaint);
    m_halves = splitter("importSplit", Qt::Vertical, {m_rows, 3}, {m_findings, 2});
    column->addWidget(m_halves, 1);
    return card;
}

ImportRequest ImportDialog::request() const {
    ImportRequest request = m_request;
    for (const ImportForm* form : m_forms) {
        form->fill(request);
    }
    return request;
}

void ImportDialog::noteChange() {
    m_check.job().abandon();
    m_pause.start();
    m_hasShownAll = false;
    m_refusal.clear();
    m_import->setEnabled(true); // The change may have mended it, and the import checks for itself.
}

void ImportDialog::showOutlook(const ImportOutlook& outlook) {
    for (ImportForm* form : m_forms) {
        form->fitTo(outlook);
    }
    const ImportPreview none;
    const ImportPreview& preview = outlook.preview ? *outlook.preview : none;
    const ImportReport& report = preview.report;
    m_rows->showRows(preview, m_session.vocabulary().schema());
    m_findings->showReport(report);
    if (hasBotChanges(report) && !std::exchange(m_hasMadeRoom, true)) { // They matter more than the first rows.
        m_halves->setSizes({height(), 3 * height()});
    }
    showOrHide(m_counts,
               outlook.preview ? (QStringList{countsOf(preview)} + aboutBots(report)).join(u'\n') : QString());
    showOrHide(m_remarks, otherRemarks(report).join(u' '));

    const bool needsRole = !preview.doubt.isEmpty() && !request().role;
    m_request.skipBad = report.skipped.count > 0;
    QString complaint = m_refusal;
    if (!outlook.preview) {
        complaint = outlook.preview.error().message;
        complaint +=
            outlook.lacksTextColumn() ? u'\n' + tr("You can choose the column with the text on the left.") : QString();
    } else if (needsRole) {
        complaint = tr("Choose a role. %1.").arg(preview.doubt);
    } else if (m_request.skipBad && (preview.isWhole || m_refusal.isEmpty())) {
        complaint = tr("%Ln row(s) cannot be used.", nullptr, static_cast<int>(report.skipped.count));
    }
    showOrHide(m_complaint, complaint);
    const bool isHopeless = preview.isWhole && m_request.skipBad && report.read == 0;
    m_import->setText(m_request.skipBad && !isHopeless ? tr("Import the other rows") : tr("Import"));
    m_import->setEnabled(outlook.preview && !needsRole && !isHopeless);
    m_hasShownAll = preview.isWhole && !m_pause.isActive();
}

QString ImportDialog::countsOf(const ImportPreview& preview) {
    const ImportReport& report = preview.report;
    QStringList parts{report.isWork ? tr("%Ln answer(s)", nullptr, static_cast<int>(report.read))
                                    : tr("%Ln row(s)", nullptr, static_cast<int>(report.read))};
    if (report.intents > 0) {
        parts << tr("%Ln intent(s)", nullptr, static_cast<int>(report.intents));
    }
    if (report.spans > 0) {
        parts << tr("%Ln span(s)", nullptr, static_cast<int>(report.spans));
    }
    if (report.toPool > 0 && report.toPool + report.repeatedTurns < report.read) {
        parts << tr("%L1 for the pool").arg(report.toPool);
    }
    if (report.unanswered > 0) {
        parts << tr("%L1 without an answer").arg(report.unanswered);
    }
    if (report.purged > 0) {
        parts << tr("%L1 left out as purged").arg(report.purged);
    }
    const QString counts = parts.join(tr(", "));
    return preview.isWhole ? counts : tr("%1 so far. Checking the rest…").arg(counts);
}

} // namespace gleaner::ui

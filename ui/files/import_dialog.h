#pragma once

#include "ui/files/import_check.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QPushButton;
class QSplitter;

namespace gleaner::ui {

class ImportFindings;
class ImportForm;
class PreviewRows;

/// Shows what an import would store and lose, beside its settings. It stores nothing.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// It retires the check when it closes. A `refusal` is why this request has just failed.
    ImportDialog(QWidget* parent, const Session& session, ImportCheck& check, ImportRequest request, QString refusal);

    /// It skips bad rows if the dialog's button says so.
    [[nodiscard]] ImportRequest request() const;
    /// Whether it shows the whole check of that request.
    [[nodiscard]] bool hasShownAll() const { return m_hasShownAll; }

private:
    QWidget* makeSettings();
    QWidget* makePreview();
    void noteChange();
    void showOutlook(const ImportOutlook& outlook);
    [[nodiscard]] static QString countsOf(const ImportPreview& preview);

    const Session& m_session;
    ImportCheck& m_check;
    ImportRequest m_request;
    QString m_refusal;
    std::vector<ImportForm*> m_forms;
    QLabel* m_counts;
    QLabel* m_remarks;
    QLabel* m_complaint;
    PreviewRows* m_rows;
    ImportFindings* m_findings;
    QSplitter* m_halves = nullptr;
    QPushButton* m_import = nullptr;
    QTimer m_pause;
    bool m_hasShownAll = false;
    bool m_hasMadeRoom = false;
};

} // namespace gleaner::ui

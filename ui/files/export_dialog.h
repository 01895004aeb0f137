#pragma once

#include "core/formats/format.h"
#include "core/project/exporting.h"
#include "ui/session/session.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;

namespace gleaner::ui {

/// Asks for an export's format, and shows what that would lose. It remembers the format that was last accepted.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// The job is for its previews. It is not the dialog's own, so that closing need not wait for it.
    ExportDialog(QWidget* parent, Session& session, Job& job, ExportRequest what);

    [[nodiscard]] const Format& format() const;
    [[nodiscard]] bool makesFolder() const;

private:
    void showFormat();
    void nameButton();
    void check();
    void showPreview(const Result<Exported>& exported);

    Session& m_session;
    Job& m_job;
    ExportRequest m_what;
    QFormLayout* m_form;
    QComboBox* m_format = nullptr;
    QComboBox* m_packing = nullptr;
    QLabel* m_summary;
    QLabel* m_losses;
    QPushButton* m_proceed = nullptr;
};

} // namespace gleaner::ui

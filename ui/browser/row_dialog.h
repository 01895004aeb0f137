#pragma once

#include "core/model/listed_row.h"
#include "ui/session/session.h"

#include <QDialog>

namespace gleaner::ui {

class AnnotationEditor;

/// The desk's editor, for one row of the data browser.
class RowDialog : public QDialog {
    Q_OBJECT

public:
    RowDialog(QWidget* parent, Session& session, const ListedRow& row);

    void reject() override;

private:
    AnnotationEditor* m_editor = nullptr;
    UndoHistory m_edits; ///< Of the draft. The project's history gets only the answer.
};

} // namespace gleaner::ui

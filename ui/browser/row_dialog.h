#pragma once

#include "core/model/listed_row.h"
#include "ui/session/session.h"

#include <QDialog>

namespace gleaner::ui {

class AnnotationEditor;

/// The desk's editor, for one row of the data browser or the review queue.
class RowDialog : public QDialog {
    Q_OBJECT

public:
    /// Returns whether the answer is stored.
    using Save = std::function<bool(const Annotation&)>;

    /// Stores the answer as an edit of the row.
    RowDialog(QWidget* parent, Session& session, const ListedRow& row);
    /// The digits take the rivals instead of the model's readings, and it starts from the first.
    RowDialog(QWidget* parent, Session& session, const ListedRow& row, std::span<const Annotation> rivals,
              const Save& store);

    void reject() override;

private:
    AnnotationEditor* m_editor = nullptr;
    UndoHistory m_edits; ///< Of the draft. The project's history gets only the answer.
};

} // namespace gleaner::ui

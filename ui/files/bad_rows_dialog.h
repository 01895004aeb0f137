#pragma once

#include "core/task/error.h"

#include <QDialog>

namespace gleaner::ui {

/// Lists rows with their file, line and cause.
class BadRowsDialog : public QDialog {
    Q_OBJECT

public:
    /// With an `action`, the user can accept the dialog.
    BadRowsDialog(QWidget* parent, const QString& title, const QString& summary, const BadRows& rows,
                  const QString& action = {});
};

} // namespace gleaner::ui

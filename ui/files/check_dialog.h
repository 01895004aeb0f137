#pragma once

#include "ui/session/session.h"

#include <QDialog>

namespace gleaner::ui {

/// Verifies the stored data in the background, and says what is damaged.
class CheckDialog : public QDialog {
    Q_OBJECT

public:
    CheckDialog(QWidget* parent, Session& session);

private:
    Job m_job;
};

} // namespace gleaner::ui

#pragma once

#include "core/project/importing.h"

#include <QDialog>

class QButtonGroup;
class QLineEdit;

namespace gleaner::ui {

/// Asks what the rows of some files are for.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// With a `doubt`, which it shows, the user must choose a role.
    ImportDialog(QWidget* parent, ImportRequest request, const QString& doubt);

    [[nodiscard]] ImportRequest request() const;

private:
    ImportRequest m_request;
    QButtonGroup* m_roles;
    QLineEdit* m_domain;
    QLineEdit* m_annotator;
};

} // namespace gleaner::ui

#pragma once

#include "core/project/project.h"

#include <QDialog>

#include <functional>

class QComboBox;
class QLineEdit;

namespace gleaner::ui {

/// Asks for a name, a folder and a language, and stays open until the project is created.
class NewProjectDialog : public QDialog {
    Q_OBJECT

public:
    NewProjectDialog(QWidget* parent, std::function<void(Project)> created);

    void accept() override;

private:
    std::function<void(Project)> m_created;
    QLineEdit* m_name;
    QLineEdit* m_folder;
    QComboBox* m_language;
};

} // namespace gleaner::ui

#pragma once

#include "core/project/job.h"
#include "core/project/project.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace gleaner::ui {

/// Asks for the address of a project on a server and for the password, and stays until the work on it has succeeded.
class ServerDialog : public QDialog {
    Q_OBJECT

public:
    struct Task {
        QString title;
        QString hint;
        QString action;
        /// In the background. The address has no password in it.
        std::function<Result<Project>(const QString& address, Progress&)> work;
        std::function<void(Project)> done;
    };

    ServerDialog(QWidget* parent, Task task, const QString& address = {});

    /// To open a project.
    static Task opening(std::function<void(Project)> done);

    void accept() override;

private:
    Task m_task;
    QLineEdit* m_address;
    QLineEdit* m_password;
    QLabel* m_failure;
    QPushButton* m_proceed = nullptr;
    Job m_job;
};

} // namespace gleaner::ui

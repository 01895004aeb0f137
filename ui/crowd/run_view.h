#pragma once

#include <QWidget>

class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;
class QVBoxLayout;

namespace gleaner::ui {

class JobCommands;
class JobKeeper;
class Serving;

/// Starts and stops the job, and gets its tasks to workers: through the server, or through files.
class RunView : public QWidget {
    Q_OBJECT

public:
    RunView(JobKeeper& keeper, Serving& serving, const JobCommands& commands);

private:
    void fillJobCard(QVBoxLayout* card, const JobCommands& commands);
    void fillServerCard(QVBoxLayout* card, const JobCommands& commands);
    void addPlatformLink(QFormLayout* form, const char* name, const QString& platform, const QString& query);
    void showJob();
    void showServer();

    JobKeeper& m_keeper;
    Serving& m_serving;
    QLabel* m_state;
    QLabel* m_outlook;
    QLabel* m_fault;
    QPushButton* m_start;
    QPushButton* m_resume;
    QLineEdit* m_host;
    QSpinBox* m_port;
    QLineEdit* m_publicAddress;
    QPushButton* m_startServer;
    QPushButton* m_stopServer;
    QLabel* m_listening;
    std::vector<std::pair<QLineEdit*, QString>> m_links; ///< Each with what follows the job's link.
};

} // namespace gleaner::ui

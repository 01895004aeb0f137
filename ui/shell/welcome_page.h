#pragma once

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace gleaner {
class Job;
}

namespace gleaner::ui {

/// What the window shows while no project is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(Job& demoJob);

Q_SIGNALS:
    void newRequested();
    void openRequested();
    void serverRequested();
    void demoRequested();
    void recentChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLabel* m_recentTitle;
    QTreeWidget* m_recent;
};

} // namespace gleaner::ui

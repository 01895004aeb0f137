#pragma once

#include <QWidget>

namespace gleaner {
class Job;
}

namespace gleaner::ui {

/// A job's stage, progress and Cancel button. It shows only while the job runs.
class JobBar : public QWidget {
    Q_OBJECT

public:
    JobBar(Job& job, const char* name, const QString& title);
};

} // namespace gleaner::ui

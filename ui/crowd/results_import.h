#pragma once

#include "core/project/job_exchange.h"
#include "ui/crowd/job_keeper.h"

namespace gleaner::ui {

/// From a platform's file to the open job: its columns are mapped beside a preview, and then it is imported.
class ResultsImport : public QObject {
    Q_OBJECT

public:
    ResultsImport(JobKeeper& keeper, QWidget* page);

    void askForFile();

private:
    void preview(const QString& file);
    void start(const ResultImport& request);
    void finish(ResultImport request, const Result<ImportedResults>& result);

    JobKeeper& m_keeper;
    QWidget* m_page;
    Job m_job;
};

} // namespace gleaner::ui

#pragma once

#include "ui/crowd/job_keeper.h"

namespace gleaner::ui {

/// The three ways in which intents join the open job. Where there is none, they make one.
class IntentSources : public QObject {
    Q_OBJECT

public:
    IntentSources(JobKeeper& keeper, QWidget* page);

    void askForApi();
    void readApi(const QString& path);
    void askForDomain();
    void askForName();

    Job& job() { return m_job; }
    /// By its extension.
    static bool mayBeApi(const QString& path);

Q_SIGNALS:
    void added();

private:
    void readDomain(const std::string& domain);
    /// The domain is for a job that has none.
    void offer(const QString& title, const std::string& domain, std::vector<IntentDesign> intents,
               const QStringList& notes);
    void add(const std::string& domain, const std::vector<IntentDesign>& intents);

    JobKeeper& m_keeper;
    QWidget* m_page;
    Job m_job;
};

} // namespace gleaner::ui

#pragma once

#include "core/project/team_report.h"
#include "ui/session/session.h"

#include <QWidget>

class QComboBox;
class QStackedWidget;

namespace gleaner::ui {

class AgreementPanel;
class PeoplePanel;
class ThresholdExplorer;

/// The lead's view of the votes: the people, their agreement, and the threshold.
class TeamPage : public QWidget {
    Q_OBJECT

public:
    explicit TeamPage(Session& session);

Q_SIGNALS:
    void reviewRequested(const std::vector<UtteranceId>& rows, const QString& title);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void build();
    void refresh();
    void showReport(std::shared_ptr<const TeamReport> report, std::optional<BatchId> batch);
    [[nodiscard]] std::optional<BatchId> scope() const;

    Session& m_session;
    QComboBox* m_scope = nullptr;
    PeoplePanel* m_people = nullptr;
    AgreementPanel* m_agreement = nullptr;
    ThresholdExplorer* m_explorer = nullptr;
    std::shared_ptr<const TeamReport> m_report;
    std::pair<Revision, std::optional<BatchId>> m_asked{-1, std::nullopt};
    bool m_isStale = false;
    Job m_job;
};

} // namespace gleaner::ui

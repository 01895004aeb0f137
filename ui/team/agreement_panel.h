#pragma once

#include "core/project/team_report.h"

#include <QWidget>

class QLabel;

namespace gleaner::ui {

class TextTableView;

/// How far people agree: overall, by pair and by label, and which labels they confuse.
class AgreementPanel : public QWidget {
    Q_OBJECT

public:
    AgreementPanel();

    void showReport(std::shared_ptr<const TeamReport> report);

Q_SIGNALS:
    void reviewRequested(const std::vector<UtteranceId>& rows, const QString& title);

private:
    void openConfusion();

    std::shared_ptr<const TeamReport> m_report;
    std::array<QLabel*, 5> m_figures{};
    QLabel* m_verdict;
    TextTableView* m_confusions;
    TextTableView* m_pairs;
    TextTableView* m_intents;
    TextTableView* m_slots;
};

} // namespace gleaner::ui

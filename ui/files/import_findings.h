#pragma once

#include "core/project/importing.h"

#include <QTabWidget>

class QListWidget;

namespace gleaner::ui {

class TextTableView;

/// What an import would skip, lose, contradict, change or mask: a tab for each that it has. Without any it is hidden.
class ImportFindings : public QTabWidget {
    Q_OBJECT

public:
    ImportFindings();

    void showReport(const ImportReport& report);

private:
    void showLosses(const Losses& losses);
    void showChanges(const std::vector<BotChanges>& bots);
    void showMasked(const std::vector<MaskFinding>& findings);
    void showTab(QWidget* page, const QString& title, std::int64_t count);

    TextTableView* m_badRows;
    QListWidget* m_losses;
    TextTableView* m_conflicts;
    TextTableView* m_changes;
    TextTableView* m_masked;
};

bool hasBotChanges(const ImportReport& report);
// The report's remarks in two parts, since what has changed in a bot is the news of its import.
QStringList aboutBots(const ImportReport& report);
QStringList otherRemarks(const ImportReport& report);

} // namespace gleaner::ui

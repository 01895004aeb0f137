#pragma once

#include "ui/crowd/intent_sources.h"
#include "ui/crowd/results_import.h"

class QPushButton;

namespace gleaner::ui {

class Serving;

enum class CrowdTab : std::uint8_t { design, preview, run, monitor, workers, enrich };

/// The crowd page's actions, which the menu, the palette and its buttons share. They become the page's `actions()`.
class JobCommands : public QObject {
    Q_OBJECT

public:
    JobCommands(QWidget* page, JobKeeper& keeper, Serving& serving);

    [[nodiscard]] QAction* action(const char* id) const;
    [[nodiscard]] QList<QAction*> actions(std::initializer_list<const char*> ids) const;
    /// One that the keyboard reaches.
    [[nodiscard]] QPushButton* button(const char* id, bool isPrimary = false) const;

    IntentSources& sources() { return m_sources; }

Q_SIGNALS:
    /// Before a command acts. Without a tab, any will do.
    void tabWanted(std::optional<CrowdTab> tab);
    void sampleWanted();

private:
    void add(const char* id, std::optional<CrowdTab> tab, const std::function<bool()>& isPossible,
             const std::function<void()>& act);
    void addDesigning();
    void addRunning();
    void addServing();
    void addExchanging();
    void addSeparator();
    void refresh();
    [[nodiscard]] bool isIn(std::initializer_list<JobState> states) const;
    [[nodiscard]] bool hasStarted() const;

    QWidget* m_page;
    JobKeeper& m_keeper;
    Serving& m_serving;
    IntentSources m_sources;
    ResultsImport m_results;
    std::vector<std::pair<QAction*, std::function<bool()>>> m_actions;
};

} // namespace gleaner::ui

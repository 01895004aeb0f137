#pragma once

#include "core/project/bot_comparison.h"

namespace gleaner {

/// The part of an import that remembers a bot, and follows what has changed in one that is imported again.
class BotSync {
public:
    BotSync(const Project& project, const ImportRequest& request);

    /// Once the domains are settled, and before `compareWithStored`. It stores nothing, fills in `report.bots`, and
    /// removes the labels that must not become new rows.
    void compare(IncomingLabels& labels, ImportReport& report);
    /// Even if no label is left.
    [[nodiscard]] bool hasNews() const;
    /// In the change that publishes the import and its names, so that undoing the import undoes this too.
    void store(const store::Change& change, ImportId import, const IncomingLabels& labels, Progress& progress);

private:
    const Project& m_project;
    const ImportRequest& m_request;
    std::vector<BotSource> m_sources;
    std::optional<ProjectSide> m_side;
    std::deque<BotUpdate> m_updates; ///< They point into the two above.
    std::vector<UtteranceId> m_toDelete;
    Revision m_comparedAt = 0;
};

} // namespace gleaner

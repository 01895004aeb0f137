#pragma once

#include "core/pool/key_index.h"
#include "core/project/incoming_work.h"

#include <map>
#include <set>

namespace gleaner {

/// Finds the row that work from a file is about. Of several twins, that is the one which others have worked on.
class RowFinder {
public:
    struct Place {
        UtteranceId row = 0;
        BatchId batch = 0; ///< That it was picked for, or 0.
    };

    RowFinder(const Project& project, const std::deque<IncomingWork>& work, Progress& progress);

    [[nodiscard]] bool has(TwinKey twin) const { return m_best[m_texts.find(twin)].row != 0; }
    void add(TwinKey twin, UtteranceId row) { m_best[m_texts.find(twin)] = {.row = row}; }

    /// Every twin in the batch that the work names. Failing that, the one row that fits best, if there is any. A
    /// judgment outside a batch is of the text's label, and so for every twin that may have it.
    [[nodiscard]] std::vector<Place> placesOf(const IncomingWork& work) const;

private:
    void findInPool(const Project& project, Progress& progress);

    KeyIndex<TwinKey> m_texts;
    std::vector<Place> m_best;
    std::multimap<std::pair<BatchId, TwinKey>, UtteranceId> m_picks;
    std::set<std::pair<TwinKey, UtteranceId>> m_toJudge;
};

} // namespace gleaner

#include "core/project/row_finder.h"

#include "core/project/snapshot.h"
#include "core/store/listing_store.h"

namespace gleaner {

RowFinder::RowFinder(const Project& project, const std::deque<IncomingWork>& work, Progress& progress) {
    std::set<BatchId> named;
    KeyIndex<TwinKey> judged;
    for (const IncomingWork& one : work) {
        m_texts.insert(one.twin);
        named.insert(one.batch);
        if (one.isToJudge) {
            judged.insert(one.twin);
        }
    }
    m_best.resize(m_texts.size());
    const Transaction snapshot(project.database(), Transaction::reading);
    store::visitPlacedRows(project.database(), [&](const store::PlacedRow& placed) {
        const std::uint32_t text = m_texts.find(placed.twin);
        if (text == notFound) {
            return;
        }
        if (placed.isCurrent) {
            m_best[text] = {.row = placed.utterance, .batch = placed.batch};
        }
        if (placed.batch == 0 && judged.contains(placed.twin)) {
            m_toJudge.emplace(placed.twin, placed.utterance);
        }
        for (const BatchId batch : placed.isImportedTest ? named : std::set<BatchId>()) { // Its twins must not train.
            m_picks.erase({batch, placed.twin});
        }
        if (placed.batch != 0 && named.contains(placed.batch)) {
            m_picks.emplace(std::pair(placed.batch, placed.twin), placed.utterance);
        }
    });
    if (std::ranges::count(m_best, 0, &Place::row) > 0) {
        findInPool(project, progress);
    }
}

void RowFinder::findInPool(const Project& project, Progress& progress) {
    const Pool pool = loadPool(project, poolPartsOf(project), progress);
    for (std::size_t text = 0; text < m_best.size(); ++text) {
        if (const PoolRow row = pool.find(m_texts.view().keys[text]); m_best[text].row == 0 && row != notFound) {
            m_best[text].row = pool.utterance(row);
        }
    }
}

std::vector<RowFinder::Place> RowFinder::placesOf(const IncomingWork& work) const {
    std::vector<Place> places;
    for (auto [pick, end] = m_picks.equal_range({work.batch, work.twin}); pick != end; ++pick) {
        places.push_back({.row = pick->second, .batch = work.batch});
    }
    if (places.empty() && has(work.twin)) {
        const Place best = places.emplace_back(m_best[m_texts.find(work.twin)]);
        const bool isForAll = work.isToJudge && best.batch == 0 && work.batch == 0;
        for (auto twin = m_toJudge.lower_bound({work.twin, 0});
             isForAll && twin != m_toJudge.end() && twin->first == work.twin; ++twin) {
            if (twin->second != best.row) {
                places.push_back({.row = twin->second});
            }
        }
    }
    return places;
}

} // namespace gleaner

#include "core/project/catalogue.h"

#include "core/pool/text_block.h"
#include "core/pool/text_search.h"
#include "core/project/snapshot.h"
#include "core/store/listing_store.h"
#include "core/task/parallel.h"

namespace gleaner {
namespace {

/// Keeps the rows that the group with this key has too.
template <class Key>
void narrow(std::vector<UtteranceId>& rows, const std::map<Key, std::vector<UtteranceId>>& groups, const Key& key) {
    if (key == Key()) {
        return;
    }
    std::vector<UtteranceId> kept;
    if (const auto group = groups.find(key); group != groups.end()) {
        std::ranges::set_intersection(rows, group->second, std::back_inserter(kept));
    }
    rows = std::move(kept);
}

template <class Key>
std::vector<Key> keysOf(const std::map<Key, std::vector<UtteranceId>>& groups) {
    std::vector<Key> keys(groups.size());
    std::ranges::transform(groups, keys.begin(), [](const auto& group) { return group.first; });
    return keys;
}

/// Both the rows before `middle` and those from it on are in order.
void mergeAt(std::vector<UtteranceId>& rows, std::size_t middle) {
    if (middle > 0 && middle < rows.size() && rows[middle] < rows[middle - 1]) {
        std::ranges::inplace_merge(rows, rows.begin() + static_cast<std::ptrdiff_t>(middle));
    }
}

RowStatus statusInBatch(const store::KnownRow& row) {
    if (row.isWaiting || row.isDisputed) {
        return row.isDisputed ? RowStatus::disputed : RowStatus::waiting;
    }
    return row.isSkipped && row.status != RowStatus::deleted ? RowStatus::skipped : row.status;
}

} // namespace

bool Catalogue::Known::passes(const RowFilter& filter) const {
    return (filter.statuses.empty() || filter.statuses.contains(status) || filter.statuses.contains(inBatch)) &&
           (isFlagged || !filter.onlyFlagged) && (isGold || !filter.onlyGold) &&
           (!filter.label || std::ranges::count(names, *filter.label) > 0);
}

Result<std::shared_ptr<const Catalogue>> Catalogue::load(const Project& project, Progress& progress) {
    return guarded([&]() -> std::shared_ptr<const Catalogue> {
        const Database& database = project.database();
        const Transaction snapshot(database, Transaction::reading);
        auto made = std::make_shared<Catalogue>();
        made->m_revision = store::latestRevision(database);
        made->m_batches = store::rowsByBatch(database);
        made->m_annotators = store::rowsByAnnotator(database);
        const PoolParts parts{.imports = store::poolImports(database)}; // The returned rows are known ones.
        TextBlock texts;
        const auto readKnown = [&] {
            store::visitKnownRows(database, [&](const store::KnownRow& row) {
                progress.checkCancelled();
                made->m_known.push_back(
                    {row.utterance, row.status, statusInBatch(row), row.isFlagged, row.isGold, namesIn(row.label)});
                texts.add(0, row.text);
            });
        };
        inParallel({readKnown, [&] { made->m_pool = loadPool(required(project.again()), parts, progress); }});
        made->m_knownTexts = Corpus(texts.size(), [&](std::size_t row) { return texts.text(row); });
        made->m_unknown = std::make_unique<OpenRows>(made->m_pool, made->m_knownTexts.twins());
        return made;
    });
}

class Catalogue::Walk {
public:
    Walk(const Catalogue& catalogue, const RowFilter& filter, const Progress& progress)
        : m_catalogue(catalogue), m_filter(filter), m_progress(progress), m_query(filter.query),
          m_segments(Known().passes(filter) ? catalogue.m_pool.segments() : std::span<const Segment>()) {}

    /// The matches from where it stands to just before `end`.
    std::vector<UtteranceId> advanceTo(UtteranceId end) {
        std::vector<UtteranceId> rows;
        for (const Segment& segment : m_segments) {
            const auto idOf = [&](std::uint32_t ordinal) { return utteranceId(segment.import, ordinal); };
            const std::size_t earlier = rows.size();
            for (const std::uint32_t entry : matchesIn(segment.corpus, segment.sketches, segment.ordinals, idOf, end)) {
                if (m_catalogue.m_unknown->contains(segment.firstRow + entry)) {
                    rows.push_back(m_catalogue.m_pool.utterance(segment, entry));
                }
            }
            mergeAt(rows, earlier);
        }
        const std::size_t fromPool = rows.size();
        const std::vector<Known>& known = m_catalogue.m_known;
        for (const std::uint32_t row : matchesIn(m_knownTexts, {}, known, &Known::utterance, end)) {
            if (known[row].passes(m_filter)) {
                rows.push_back(known[row].utterance);
            }
        }
        mergeAt(rows, fromPool);
        narrow(rows, m_catalogue.m_batches, m_filter.batch);
        narrow(rows, m_catalogue.m_annotators, m_filter.annotator);
        m_begin = std::max(m_begin, end); // Imports that ran side by side may have ended in another order.
        return rows;
    }

private:
    std::vector<std::uint32_t> matchesIn(const CorpusView& corpus, std::span<const Sketch> sketches,
                                         const auto& entries, auto idOf, UtteranceId end) {
        const auto first = std::ranges::lower_bound(entries, m_begin, {}, idOf) - entries.begin();
        const auto last = std::ranges::lower_bound(entries, end, {}, idOf) - entries.begin();
        if (first >= last) {
            return {};
        }
        return m_searches.try_emplace(&corpus, m_query, corpus, sketches).first->second.rowsIn(first, last, m_progress);
    }

    const Catalogue& m_catalogue;
    const RowFilter& m_filter;
    const Progress& m_progress;
    TextQuery m_query;
    std::span<const Segment> m_segments;
    CorpusView m_knownTexts = m_catalogue.m_knownTexts.view();
    std::map<const CorpusView*, TextSearch> m_searches;
    UtteranceId m_begin = 0;
};

Result<Catalogue::Matches> Catalogue::find(const RowFilter& filter, const Progress& progress,
                                           std::size_t enough) const {
    return guarded([&] {
        constexpr std::size_t shortestStretch = 50'000;
        constexpr std::size_t longestStretch = 2'000'000;
        Walk walk(*this, filter, progress);
        std::vector<std::vector<UtteranceId>> stretches;
        std::size_t count = 0;
        bool isComplete = false;
        for (std::size_t end = shortestStretch; !isComplete && count < enough; end += std::min(end, longestStretch)) {
            isComplete = end + shortestStretch >= m_pool.size();
            const UtteranceId before = isComplete ? std::numeric_limits<UtteranceId>::max() : m_pool.utterance(end);
            count += stretches.emplace_back(walk.advanceTo(before)).size();
        }
        Matches matches{.rows = {}, .isComplete = isComplete};
        matches.rows.reserve(count);
        for (std::vector<UtteranceId>& stretch : stretches) {
            progress.checkCancelled();
            matches.rows.insert(matches.rows.end(), stretch.begin(), stretch.end());
            stretch = std::vector<UtteranceId>();
        }
        return matches;
    });
}

std::vector<BatchId> Catalogue::batches() const {
    return keysOf(m_batches);
}

std::vector<std::string> Catalogue::annotators() const {
    return keysOf(m_annotators);
}

Result<std::vector<ListedRow>> listRows(const Project& project, std::span<const UtteranceId> utterances) {
    return guarded([&] {
        const Transaction snapshot(project.database(), Transaction::reading);
        return store::loadRows(project.database(), utterances);
    });
}

} // namespace gleaner

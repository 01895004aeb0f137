#include "core/project/catalogue.h"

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
        const auto readKnown = [&] {
            Tokenizer tokenizer;
            store::visitKnownRows(database, [&](const store::KnownRow& row) {
                progress.checkCancelled();
                made->m_known.push_back(
                    {row.utterance, row.status, statusInBatch(row), row.isFlagged, row.isGold, namesIn(row.label)});
                made->m_knownTexts.add(row.text, tokenizer);
            });
        };
        inParallel({readKnown, [&] { made->m_pool = loadPool(required(project.again()), parts, progress); }});
        made->m_unknown = std::make_unique<OpenRows>(made->m_pool, made->m_knownTexts.twins());
        return made;
    });
}

Result<std::vector<UtteranceId>> Catalogue::find(const RowFilter& filter, const Progress& progress) const {
    return guarded([&] { return findBefore(std::numeric_limits<UtteranceId>::max(), filter, progress); });
}

Result<std::vector<UtteranceId>> Catalogue::findFirst(const RowFilter& filter, const Progress& progress) const {
    constexpr PoolRow glance = 20'000;
    return guarded(
        [&] { return findBefore(m_pool.size() > 5 * glance ? m_pool.utterance(glance) : 0, filter, progress); });
}

std::vector<UtteranceId> Catalogue::findBefore(UtteranceId end, const RowFilter& filter,
                                               const Progress& progress) const {
    const TextSearch search(filter.query);
    std::vector<UtteranceId> rows;
    const bool wantsPool = Known().passes(filter);
    for (const Segment& segment : wantsPool ? m_pool.segments() : std::span<const Segment>()) {
        const auto idOf = [&](std::uint32_t ordinal) { return utteranceId(segment.import, ordinal); };
        const auto before = std::ranges::lower_bound(segment.ordinals, end, {}, idOf) - segment.ordinals.begin();
        const std::vector<std::uint32_t> entries = search.rowsIn(segment.corpus.first(before), progress);
        const std::size_t earlier = rows.size();
        if (earlier == 0) {
            rows.reserve(entries.size() + m_known.size());
        }
        for (const std::uint32_t entry : entries) {
            if (m_unknown->contains(segment.firstRow + entry)) {
                rows.push_back(m_pool.utterance(segment, entry));
            }
        }
        mergeAt(rows, earlier);
    }
    const std::size_t fromPool = rows.size();
    const auto known = std::ranges::lower_bound(m_known, end, {}, &Known::utterance) - m_known.begin();
    for (const std::uint32_t row : search.rowsIn(m_knownTexts.view().first(known), progress)) {
        if (m_known[row].passes(filter)) {
            rows.push_back(m_known[row].utterance);
        }
    }
    mergeAt(rows, fromPool);
    narrow(rows, m_batches, filter.batch);
    narrow(rows, m_annotators, filter.annotator);
    return rows;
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

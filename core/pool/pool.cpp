#include "core/pool/pool.h"

#include <algorithm>

namespace gleaner {

void Pool::append(ImportId import, std::unique_ptr<SectionReader> file) {
    m_size += static_cast<PoolRow>(m_segments.emplace_back(import, m_size, std::move(file)).corpus.size());
}

void Pool::append(std::shared_ptr<const Corpus> texts) {
    const ImportId import = std::ssize(m_segments) + 1;
    m_size += static_cast<PoolRow>(m_segments.emplace_back(import, m_size, std::move(texts)).corpus.size());
}

PoolRow Pool::find(TwinKey twin) const {
    for (const Segment& segment : m_segments) {
        if (const std::uint32_t entry = segment.twins.find(twin); entry != notFound) {
            return segment.firstRow + entry;
        }
    }
    return notFound;
}

TwinKey Pool::twin(PoolRow row) const {
    const Segment& segment = segmentOf(row);
    return segment.twins.keys[row - segment.firstRow];
}

Sentence Pool::sentence(PoolRow row) const {
    const Segment& segment = segmentOf(row);
    return segment.corpus.sentence(row - segment.firstRow);
}

UtteranceId Pool::utterance(PoolRow row) const {
    const Segment& segment = segmentOf(row);
    return utterance(segment, row - segment.firstRow);
}

std::vector<std::uint32_t> Pool::counts() const {
    std::vector<std::uint32_t> counts;
    counts.reserve(m_size);
    for (const Segment& segment : m_segments) {
        counts.insert(counts.end(), segment.counts.begin(), segment.counts.end());
        for (const Repeat& repeat : segment.repeats) {
            counts[repeat.row] += repeat.count;
        }
    }
    return counts;
}

const Segment& Pool::segmentOf(PoolRow row) const {
    return *std::prev(std::ranges::upper_bound(m_segments, row, {}, &Segment::firstRow));
}

OpenRows::OpenRows(const Pool& pool, std::span<const TwinKey> closed)
    : m_open(pool.size(), true), m_count(pool.size()) {
    for (const TwinKey twin : closed) {
        if (const PoolRow row = pool.find(twin); row != notFound) {
            close(row);
        }
    }
}

void OpenRows::close(PoolRow row) {
    m_count -= m_open[row] ? 1 : 0;
    m_open[row] = false;
}

} // namespace gleaner

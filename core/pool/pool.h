#pragma once

#include "core/pool/segment.h"

#include <vector>

namespace gleaner {

/// An immutable snapshot of every distinct text ever imported for selection, whether or not it is still open.
class Pool {
public:
    /// Stands for the rows that came with a label and have lost it. Their ordinals are places in a list of them.
    static constexpr ImportId returnedImport = 0;

    void append(ImportId import, std::unique_ptr<SectionReader> file);
    /// For a pool outside any project. The texts must be distinct, and new to it.
    void append(std::shared_ptr<const Corpus> texts);
    void setReturned(std::vector<UtteranceId> utterances) { m_returned = std::move(utterances); }

    [[nodiscard]] PoolRow size() const { return m_size; }
    [[nodiscard]] std::span<const Segment> segments() const { return m_segments; }

    /// The row of that text, or `notFound`.
    [[nodiscard]] PoolRow find(TwinKey twin) const;
    [[nodiscard]] TwinKey twin(PoolRow row) const;
    [[nodiscard]] Sentence sentence(PoolRow row) const;
    /// The text's first occurrence, which stands for its twins.
    [[nodiscard]] UtteranceId utterance(PoolRow row) const;
    [[nodiscard]] UtteranceId utterance(const Segment& segment, std::uint32_t entry) const {
        const std::uint32_t ordinal = segment.ordinals[entry];
        return segment.import == returnedImport ? m_returned[ordinal] : utteranceId(segment.import, ordinal);
    }
    /// How often each row's text has occurred.
    [[nodiscard]] std::vector<std::uint32_t> counts() const;

private:
    [[nodiscard]] const Segment& segmentOf(PoolRow row) const;

    std::vector<Segment> m_segments;
    std::vector<UtteranceId> m_returned;
    PoolRow m_size = 0;
};

/// The rows of a pool that selection may still pick.
class OpenRows {
public:
    /// All but those whose text is among `closed`.
    OpenRows(const Pool& pool, std::span<const TwinKey> closed);

    void close(PoolRow row);
    [[nodiscard]] bool contains(PoolRow row) const { return m_open[row]; }
    [[nodiscard]] std::int64_t count() const { return m_count; }

private:
    std::vector<bool> m_open;
    std::int64_t m_count;
};

} // namespace gleaner

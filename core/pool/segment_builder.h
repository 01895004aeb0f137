#pragma once

#include "core/pool/pool.h"
#include "core/pool/text_block.h"

namespace gleaner {

/// Tokenises one import's texts, folds their twins, and streams the result into a segment file.
class SegmentBuilder {
public:
    /// `earlier` holds the imports before this one.
    SegmentBuilder(SectionWriter& file, const Pool& earlier, std::size_t expectedRows);

    void add(const TextBlock& block);
    /// Writes the remaining sections.
    void finish();

private:
    bool isNew(TwinKey twin);

    SectionWriter& m_file;
    const Pool& m_earlier;
    KeyIndex<TwinKey> m_twins;
    std::vector<std::uint32_t> m_starts{0};
    std::vector<std::uint32_t> m_ordinals;
    std::vector<std::uint32_t> m_counts;
    std::vector<Sketch> m_sketches;
    KeyIndex<PoolRow> m_repeated;
    std::vector<Repeat> m_repeats;
    Lexicon m_lexicon;
};

} // namespace gleaner

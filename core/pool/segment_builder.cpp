#include "core/pool/segment_builder.h"

#include "core/task/error.h"
#include "core/task/tr.h"

#include <limits>

namespace gleaner {

SegmentBuilder::SegmentBuilder(SectionWriter& file, const Pool& earlier, std::size_t expectedRows)
    : m_file(file), m_earlier(earlier), m_twins(expectedRows) {
    m_starts.reserve(expectedRows + 1);
    m_ordinals.reserve(expectedRows);
    m_counts.reserve(expectedRows);
    m_sketches.reserve(expectedRows);
}

void SegmentBuilder::add(const TextBlock& block) {
    constexpr std::size_t lookAhead = 16;
    const Corpus corpus(block.size(), [&](std::size_t row) { return block.text(row); });
    const CorpusView view = corpus.view();
    if (view.tokens.size() > std::numeric_limits<std::uint32_t>::max() - m_starts.back()) {
        fail(Tr::tr("One import can hold about four billion words. Split the input into several."));
    }
    m_lexicon.addAll(view.lexicon);
    const std::vector<Sketch> sketches = sketchesOf(view);

    std::size_t unwritten = 0; // Runs of new rows are written in one piece.
    const auto writeUpTo = [&](std::size_t row) {
        m_file.append(view.tokens.subspan(view.starts[unwritten], view.starts[row] - view.starts[unwritten]));
        unwritten = row + 1;
    };
    for (std::size_t row = 0; row < corpus.size(); ++row) {
        m_twins.prefetch(corpus.twins()[std::min(row + lookAhead, corpus.size() - 1)]);
        if (isNew(corpus.twins()[row])) {
            m_starts.push_back(m_starts.back() + view.starts[row + 1] - view.starts[row]);
            m_ordinals.push_back(block.ordinal(row));
            m_sketches.push_back(sketches[row]);
        } else {
            writeUpTo(row);
        }
    }
    writeUpTo(corpus.size());
}

bool SegmentBuilder::isNew(TwinKey twin) {
    if (const PoolRow row = m_earlier.find(twin); row != notFound) {
        const auto [index, isFirst] = m_repeated.insert(row);
        if (isFirst) {
            m_repeats.push_back({.row = row, .count = 0});
        }
        ++m_repeats[index].count;
        return false;
    }
    const auto [entry, isFirst] = m_twins.insert(twin);
    if (isFirst) {
        m_counts.push_back(0);
    }
    ++m_counts[entry];
    return isFirst;
}

void SegmentBuilder::finish() {
    const LexiconView lexicon = m_lexicon.view();
    m_file.endSection();
    m_file.writeSection<std::uint32_t>(m_starts);
    m_file.writeSection(m_twins.view().keys);
    m_file.writeSection(m_twins.view().buckets);
    m_file.writeSection<std::uint32_t>(m_ordinals);
    m_file.writeSection<std::uint32_t>(m_counts);
    m_file.writeSection<Repeat>(m_repeats);
    m_file.writeSection(lexicon.words.keys);
    m_file.writeSection(lexicon.words.buckets);
    m_file.writeSection(lexicon.starts);
    m_file.writeSection(lexicon.letters);
    m_file.writeSection<Sketch>(m_sketches);
}

} // namespace gleaner

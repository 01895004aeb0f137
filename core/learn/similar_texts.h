#pragma once

#include "core/pool/corpus.h"
#include "core/task/progress.h"

namespace gleaner {

/// Finds the rows of a corpus that are worded most like a text: the cosine of their words and word pairs, each
/// weighted by its rarity.
class SimilarTexts {
public:
    SimilarTexts(const CorpusView& corpus, const Progress& progress);

    /// The most similar first. A row must share something with the text.
    [[nodiscard]] std::vector<std::uint32_t> nearest(Words words, std::size_t count) const;

private:
    [[nodiscard]] float squaredWeight(std::uint32_t feature) const;

    KeyIndex<std::uint64_t> m_features;
    std::vector<std::uint32_t> m_starts; ///< Of each feature's rows in `m_rows`, with one more for the end.
    std::vector<std::uint32_t> m_rows;
    std::vector<float> m_norms;
};

} // namespace gleaner

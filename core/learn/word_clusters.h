#pragma once

#include "core/learn/word_vectors.h"

#include <array>

namespace gleaner {

/// Words grouped by their vectors, coarsely and finely, so that what is learnt of one holds for its like.
class WordClusters {
public:
    static constexpr std::array sizes{24, 96, 384};
    /// A cluster of each size.
    using Membership = std::array<std::uint32_t, sizes.size()>;

    WordClusters(const WordVectors& vectors, const Progress& progress);

    /// Words without a vector are all in the cluster `notFound`.
    [[nodiscard]] Membership of(WordId word) const;

    WordClusters() = default; ///< To be read from an archive.
    void serialize(auto& archive) { archive(m_words, m_memberships); }

private:
    KeyIndex<WordId> m_words;
    std::vector<Membership> m_memberships;
};

} // namespace gleaner

#pragma once

#include "core/learn/maxent.h"
#include "core/pool/corpus.h"

namespace gleaner {

/// Texts as the paper's intent classifier sees them: counts of words and word pairs, and a constant.
class PlainRows {
public:
    static constexpr std::uint64_t constant = 0;

    template <class Visit>
    static void forEachKey(Words words, const Visit& visit) {
        visit(constant);
        std::uint64_t previous = 0;
        for (const WordId word : words) {
            visit(word);
            if (previous != 0) {
                visit((previous << 32U) | word);
            }
            previous = word;
        }
    }

    void add(Words words);

    [[nodiscard]] std::size_t size() const { return m_rows.size(); }
    [[nodiscard]] std::span<const std::uint32_t> featuresOf(std::size_t row) const { return m_rows.featuresOf(row); }
    /// The key of each feature.
    [[nodiscard]] const KeyIndex<std::uint64_t>& keys() const { return m_keys; }

    /// `classes` has each row's class, from 0 to below `count`.
    [[nodiscard]] MaxEnt train(std::span<const int> classes, int count, const Progress& progress) const;
    /// Each class's score, under a classifier that was trained on these rows.
    [[nodiscard]] Eigen::ArrayXf score(Words words, const MaxEnt& classifier) const;

    static constexpr float cost = 10;

private:
    KeyIndex<std::uint64_t> m_keys;
    SparseRows m_rows;
};

} // namespace gleaner

#pragma once

#include "core/learn/maxent.h"
#include "core/pool/corpus.h"

namespace gleaner::discover {

/// Rows of a corpus, by their numbers.
using Group = std::vector<std::uint32_t>;

/// A unit vector for each row, with what the intent model sees of it. Each feature occurs once, the rarest first.
SparseRows textVectors(const CorpusView& corpus, const Progress& progress);

/// A unit vector for each group: the direction of its rows' sum.
SparseRows centresOf(const SparseRows& vectors, std::span<const Group> groups);

/// The rows of a sparse matrix that have each feature.
class Postings {
public:
    /// Of the first `rows`.
    Postings(const SparseRows& vectors, std::size_t rows);

    /// Sets `products` to those of a vector with every row. It leaves out the remaining features once it has spent a
    /// `budget` of multiplications, which with the rarest first costs little accuracy.
    void multiply(const SparseRows& vectors, std::size_t row, std::vector<float>& products,
                  std::size_t budget = SIZE_MAX) const;

private:
    std::size_t m_rows;
    SparseRows m_columns;
};

struct Neighbour {
    std::uint32_t row = 0;
    float likeness = 0;
};
using Neighbours = std::vector<std::vector<Neighbour>>;

/// The place of the highest product. Without any, its likeness is 0.
Neighbour bestOf(std::span<const float> products);

/// For every row, the others most like it among the first `candidates`.
Neighbours nearestRows(const SparseRows& vectors, std::size_t candidates, Progress& progress);

} // namespace gleaner::discover

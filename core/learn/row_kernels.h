#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

/// Arithmetic on rows of floats, with the widest vectors that the processor has.
namespace gleaner::rows {

/// Every width is a multiple of this.
constexpr std::ptrdiff_t lanes = 16;

constexpr std::ptrdiff_t paddedWidth(std::ptrdiff_t columns) {
    return (columns + lanes - 1) / lanes * lanes;
}

/// Some columns of a row-major matrix.
template <class Float>
struct Block {
    Float* data;
    std::ptrdiff_t width;
    std::ptrdiff_t stride;

    [[nodiscard]] Float* row(std::ptrdiff_t index) const { return data + (index * stride); }
};
using Input = Block<const float>;
using Output = Block<float>;

/// out.row(t) = Σ table.row(i) over the t-th group of `groupSize` indices.
void sumGroups(Input table, std::span<const std::uint32_t> indices, std::size_t groupSize, float* out);

struct Run {
    std::uint32_t fromRow;
    std::int32_t toRow;
    std::int32_t rows;
};

/// Adds runs of consecutive rows of a whole table to consecutive rows of `out`.
void addRuns(Input table, std::span<const Run> runs, float* out);

/// out += Σ factors[k] table.row(indices[k])
void addWeighted(Input table, std::span<const std::uint32_t> indices, const float* factors, float* out);

/// table.row(indices[k]) = keeps[k] table.row(indices[k]) + factors[k] change. Without `keeps`, they are all 1.
void update(Output table, std::span<const std::uint32_t> indices, const float* keeps, const float* factors,
            const float* change);

/// Each of `count` rows becomes exp(row − its maximum), kept above a floor so that no path vanishes.
void toPotentials(Output rows, std::ptrdiff_t count);

/// out = factors ∘ exp(values), with the values kept within ±limit.
void exponentiate(std::span<const float> values, float limit, const float* factors, float* out);

/// out[k] = table.row(indices[k]) · vector
void dotRows(Input table, std::span<const std::uint32_t> indices, const float* vector, float* out);

/// Runs the forward and Viterbi recursions together from tag 0, and returns the best path's share of all paths.
/// The number of tags is odd, and `scratch` holds four rows. If `best` is given, row t of it gets the relative weight
/// of the best path to each tag.
double bestPathShare(Input transitions, std::ptrdiff_t tags, const float* potentials, std::ptrdiff_t length,
                     float* scratch, float* best);

} // namespace gleaner::rows

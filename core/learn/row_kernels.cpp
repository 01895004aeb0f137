#include "core/learn/row_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/learn/row_kernels.cpp"
#include <hwy/foreach_target.h> // Compiles this file once for each instruction set.

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

#include <algorithm>

HWY_BEFORE_NAMESPACE();
namespace gleaner::rows::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, lanes>;

HWY_INLINE std::ptrdiff_t step() {
    return static_cast<std::ptrdiff_t>(hn::Lanes(Tag()));
}

void sumGroupsOnVectors(Input table, std::span<const std::uint32_t> indices, std::size_t groupSize, float* out) {
    const Tag tag;
    for (std::size_t first = 0; first < indices.size(); first += groupSize, out += table.width) {
        for (std::ptrdiff_t column = 0; column < table.width; column += step()) {
            auto sum = hn::Zero(tag);
            for (const std::uint32_t index : indices.subspan(first, groupSize)) {
                sum = hn::Add(sum, hn::LoadU(tag, table.row(index) + column));
            }
            hn::StoreU(sum, tag, out + column);
        }
    }
}

void addRunsOnVectors(Input table, std::span<const Run> runs, float* out) {
    const Tag tag;
    for (const Run run : runs) {
        const float* from = table.row(run.fromRow);
        float* to = out + (run.toRow * table.width);
        for (std::ptrdiff_t at = 0; at < run.rows * table.width; at += step()) {
            hn::StoreU(hn::Add(hn::LoadU(tag, from + at), hn::LoadU(tag, to + at)), tag, to + at);
        }
    }
}

/// Four vectors at a time, so that each visit to a row uses whole cache lines. Returns the columns that it has done.
std::ptrdiff_t addWeightedWidely(Input table, std::span<const std::uint32_t> indices, const float* factors,
                                 float* out) {
    const Tag tag;
    std::ptrdiff_t column = 0;
    for (; column + (4 * step()) <= table.width; column += 4 * step()) {
        float* sums = out + column;
        auto first = hn::LoadU(tag, sums);
        auto second = hn::LoadU(tag, sums + step());
        auto third = hn::LoadU(tag, sums + (2 * step()));
        auto fourth = hn::LoadU(tag, sums + (3 * step()));
        for (std::size_t k = 0; k < indices.size(); ++k) {
            const auto factor = hn::Set(tag, factors[k]);
            const float* row = table.row(indices[k]) + column;
            first = hn::MulAdd(factor, hn::LoadU(tag, row), first);
            second = hn::MulAdd(factor, hn::LoadU(tag, row + step()), second);
            third = hn::MulAdd(factor, hn::LoadU(tag, row + (2 * step())), third);
            fourth = hn::MulAdd(factor, hn::LoadU(tag, row + (3 * step())), fourth);
        }
        hn::StoreU(first, tag, sums);
        hn::StoreU(second, tag, sums + step());
        hn::StoreU(third, tag, sums + (2 * step()));
        hn::StoreU(fourth, tag, sums + (3 * step()));
    }
    return column;
}

void addWeightedOnVectors(Input table, std::span<const std::uint32_t> indices, const float* factors, float* out) {
    const Tag tag;
    // Narrow tables are quicker with the two chains below.
    const std::ptrdiff_t done = table.width > 2 * lanes ? addWeightedWidely(table, indices, factors, out) : 0;
    for (std::ptrdiff_t column = done; column < table.width; column += step()) {
        auto sum = hn::LoadU(tag, out + column);
        const auto add = [&](std::size_t k, auto& to) HWY_ATTR {
            to = hn::MulAdd(hn::Set(tag, factors[k]), hn::LoadU(tag, table.row(indices[k]) + column), to);
        };
        // Two chains of sums, since each addition must wait for the one before it.
        auto otherSum = hn::Zero(tag);
        std::size_t k = 0;
        for (; k + 1 < indices.size(); k += 2) {
            add(k, sum);
            add(k + 1, otherSum);
        }
        if (k < indices.size()) {
            add(k, sum);
        }
        hn::StoreU(hn::Add(sum, otherSum), tag, out + column);
    }
}

void updateOnVectors(Output table, std::span<const std::uint32_t> indices, const float* keeps, const float* factors,
                     const float* change) {
    const Tag tag;
    for (std::size_t k = 0; k < indices.size(); ++k) {
        float* row = table.row(indices[k]);
        const auto keep = hn::Set(tag, keeps != nullptr ? keeps[k] : 1.0F);
        const auto factor = hn::Set(tag, factors[k]);
        for (std::ptrdiff_t column = 0; column < table.width; column += step()) {
            const auto kept = hn::Mul(keep, hn::LoadU(tag, row + column));
            hn::StoreU(hn::MulAdd(factor, hn::LoadU(tag, change + column), kept), tag, row + column);
        }
    }
}

void toPotentialsOnVectors(Output rows, std::ptrdiff_t count) {
    const Tag tag;
    const auto floor = hn::Set(tag, -25.0F);
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        float* row = rows.row(index);
        auto highest = hn::LoadU(tag, row);
        for (std::ptrdiff_t column = step(); column < rows.width; column += step()) {
            highest = hn::Max(highest, hn::LoadU(tag, row + column));
        }
        highest = hn::MaxOfLanes(tag, highest);
        for (std::ptrdiff_t column = 0; column < rows.width; column += step()) {
            hn::StoreU(hn::Exp(tag, hn::Max(floor, hn::Sub(hn::LoadU(tag, row + column), highest))), tag, row + column);
        }
    }
}

void exponentiateOnVectors(std::span<const float> values, float limit, const float* factors, float* out) {
    const Tag tag;
    for (std::ptrdiff_t at = 0; at < std::ssize(values); at += step()) {
        const auto value = hn::Clamp(hn::LoadU(tag, values.data() + at), hn::Set(tag, -limit), hn::Set(tag, limit));
        hn::StoreU(hn::Mul(hn::Exp(tag, value), hn::LoadU(tag, factors + at)), tag, out + at);
    }
}

void dotRowsOnVectors(Input table, std::span<const std::uint32_t> indices, const float* vector, float* out) {
    const Tag tag;
    for (const std::uint32_t index : indices) {
        auto sum = hn::Zero(tag);
        for (std::ptrdiff_t column = 0; column < table.width; column += step()) {
            sum = hn::MulAdd(hn::LoadU(tag, table.row(index) + column), hn::LoadU(tag, vector + column), sum);
        }
        *out++ = hn::GetLane(hn::SumOfLanes(tag, sum));
    }
}

double bestPathShareOnVectors(Input transitions, std::ptrdiff_t tags, const float* potentials, std::ptrdiff_t length,
                              float* scratch, float* best) {
    const Tag tag;
    const std::ptrdiff_t width = transitions.width;
    // Each half of the scratch space is a row of forward sums, then a row of Viterbi maxima.
    float* previous = scratch;
    float* current = scratch + (2 * width);
    previous[0] = previous[width] = 1;
    auto sumScale = hn::Set(tag, 1.0F);
    auto maxScale = sumScale;
    double share = 1;
    for (std::ptrdiff_t at = 0, sources = 1; at < length; ++at, sources = tags, std::swap(previous, current)) {
        auto total = hn::Zero(tag);
        auto highest = hn::Zero(tag);
        for (std::ptrdiff_t column = 0; column < width; column += step()) {
            const auto arrive = [&](std::ptrdiff_t from, auto& sumSoFar, auto& maxSoFar) HWY_ATTR {
                const auto transition = hn::LoadU(tag, transitions.row(from) + column);
                sumSoFar = hn::MulAdd(hn::Set(tag, previous[from]), transition, sumSoFar);
                maxSoFar = hn::Max(maxSoFar, hn::Mul(hn::Set(tag, previous[width + from]), transition));
            };
            // Two chains of sums, since each addition must wait for the one before it.
            auto sum = hn::Zero(tag);
            auto max = sum;
            auto otherSum = sum;
            auto otherMax = sum;
            arrive(0, sum, max);
            for (std::ptrdiff_t from = 1; from < sources; from += 2) {
                arrive(from, otherSum, otherMax);
                arrive(from + 1, sum, max);
            }
            sum = hn::Add(sum, otherSum);
            max = hn::Max(max, otherMax);
            // Scaling a step late keeps the division off the chain from one token to the next.
            const auto potential = hn::LoadU(tag, potentials + (at * width) + column);
            sum = hn::Mul(sum, hn::Mul(potential, sumScale));
            max = hn::Mul(max, hn::Mul(potential, maxScale));
            hn::StoreU(sum, tag, current + column);
            hn::StoreU(max, tag, current + width + column);
            total = hn::Add(total, sum);
            highest = hn::Max(highest, max);
        }
        sumScale = hn::Div(hn::Set(tag, 1.0F), hn::SumOfLanes(tag, total));
        maxScale = hn::Div(hn::Set(tag, 1.0F), hn::MaxOfLanes(tag, highest));
        share *= hn::GetLane(sumScale) / static_cast<double>(hn::GetLane(maxScale));
        if (best != nullptr) {
            std::copy_n(current + width, width, best + (at * width));
        }
    }
    return std::min(share, 1.0);
}

} // namespace
} // namespace gleaner::rows::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gleaner::rows {

HWY_EXPORT(sumGroupsOnVectors);
HWY_EXPORT(addRunsOnVectors);
HWY_EXPORT(addWeightedOnVectors);
HWY_EXPORT(updateOnVectors);
HWY_EXPORT(toPotentialsOnVectors);
HWY_EXPORT(exponentiateOnVectors);
HWY_EXPORT(dotRowsOnVectors);
HWY_EXPORT(bestPathShareOnVectors);

void sumGroups(Input table, std::span<const std::uint32_t> indices, std::size_t groupSize, float* out) {
    HWY_DYNAMIC_DISPATCH(sumGroupsOnVectors)(table, indices, groupSize, out);
}

void addRuns(Input table, std::span<const Run> runs, float* out) {
    HWY_DYNAMIC_DISPATCH(addRunsOnVectors)(table, runs, out);
}

void addWeighted(Input table, std::span<const std::uint32_t> indices, const float* factors, float* out) {
    HWY_DYNAMIC_DISPATCH(addWeightedOnVectors)(table, indices, factors, out);
}

void update(Output table, std::span<const std::uint32_t> indices, const float* keeps, const float* factors,
            const float* change) {
    HWY_DYNAMIC_DISPATCH(updateOnVectors)(table, indices, keeps, factors, change);
}

void toPotentials(Output rows, std::ptrdiff_t count) {
    HWY_DYNAMIC_DISPATCH(toPotentialsOnVectors)(rows, count);
}

void exponentiate(std::span<const float> values, float limit, const float* factors, float* out) {
    HWY_DYNAMIC_DISPATCH(exponentiateOnVectors)(values, limit, factors, out);
}

void dotRows(Input table, std::span<const std::uint32_t> indices, const float* vector, float* out) {
    HWY_DYNAMIC_DISPATCH(dotRowsOnVectors)(table, indices, vector, out);
}

double bestPathShare(Input transitions, std::ptrdiff_t tags, const float* potentials, std::ptrdiff_t length,
                     float* scratch, float* best) {
    return HWY_DYNAMIC_DISPATCH(bestPathShareOnVectors)(transitions, tags, potentials, length, scratch, best);
}

} // namespace gleaner::rows
#endif

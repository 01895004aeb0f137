#include "core/learn/committee_screen.h"

#include "core/learn/screen_kernel.h"

#include <array>
#include <cmath>

namespace gleaner {

// Of two votes, one is the logistic or the hinge member's, and those two differ least.
CommitteeScreen::CommitteeScreen(const Committee& committee, int votes)
    : CommitteeScreen(committee, {0, 2, votes > 1 ? 0 : 1}, Committee::Weights::Zero()) {}

CommitteeScreen CommitteeScreen::forLogisticAbove(const Committee& committee, float least) {
    return {committee, {0, 0, 0}, Committee::Weights::Constant(least)};
}

CommitteeScreen::CommitteeScreen(const Committee& committee, std::array<int, 3> members,
                                 const Committee::Weights& thresholds)
    : m_hash(committee.hash()) {
    using Weights = Committee::Weights;
    // Any scale keeps the bound true, and one that makes the members' weights alike keeps it tight.
    Weights squares = Weights::Constant(1e-9F);
    for (const std::uint32_t cell : committee.usedCells()) {
        squares += committee.weightsOfCell(cell).square();
    }
    const Weights scale = squares.rsqrt();
    const auto bound = [&](const Weights& weights) {
        const Weights scaled = weights * scale;
        return std::max({scaled[members[0]], scaled[members[1]], scaled[members[2]]});
    };

    float highest = 1e-6F;
    for (const std::uint32_t cell : committee.usedCells()) {
        highest = std::max(highest, bound(committee.weightsOfCell(cell)));
    }
    const float stepsPerUnit = 126 / highest;
    m_cells.resize(m_hash.cells() + 1);
    for (const std::uint32_t cell : committee.usedCells()) {
        m_cells[cell] =
            static_cast<std::int8_t>(std::max(-128.0F, std::ceil(bound(committee.weightsOfCell(cell)) * stepsPerUnit)));
    }
    // One step to spare, for the rounding of the exact sum.
    m_needed = static_cast<std::int32_t>(
        std::clamp(std::floor(-bound(committee.bias() - thresholds) * stepsPerUnit) - 1, -1e9F, 1e9F));
}

void CommitteeScreen::findCandidates(const CorpusView& corpus, std::size_t begin, std::size_t end,
                                     std::vector<std::uint32_t>& candidates) const {
    constexpr std::size_t windowTokens = 2048; // The sums of one window stay in the first-level cache.
    std::array<std::int32_t, windowTokens + 1> sums{};
    const std::span<const std::uint32_t> starts = corpus.starts;
    std::size_t found = candidates.size();
    candidates.resize(found + end - begin + 1);

    for (std::size_t row = begin; row < end;) {
        const std::size_t first = starts[row];
        const std::size_t count = std::min<std::size_t>(windowTokens, starts[end] - first);
        if (starts[row + 1] > first + count) {
            candidates[found++] = static_cast<std::uint32_t>(row++); // Too long to screen.
            continue;
        }
        screen::runningSums(corpus.tokens, first, count, m_cells.data(), m_hash.bits, sums.data());
        for (; row < end && starts[row + 1] <= first + count; ++row) {
            candidates[found] = static_cast<std::uint32_t>(row);
            found += static_cast<std::size_t>(sums[starts[row + 1] - first] - sums[starts[row] - first] >= m_needed);
        }
    }
    candidates.resize(found);
}

} // namespace gleaner

#include "core/learn/committee_screen.h"

#include "core/learn/screen_kernel.h"

#include <cmath>

namespace gleaner {

CommitteeScreen::CommitteeScreen(const Committee& committee) : m_hash(committee.hash()) {
    using Weights = Committee::Weights;
    Weights highest = Weights::Constant(1e-3F);
    for (const std::uint32_t cell : committee.usedCells()) {
        highest = highest.max(committee.weightsOfCell(cell));
    }
    // Half of the codes are for negative weights. Lower ones are raised to the lowest code, which keeps the bound.
    constexpr int half = screen::highestCode / 2;
    const Weights stepsPerUnit = static_cast<float>(half - 1) / highest;
    const auto pack = [&](const Weights& weights) {
        const Eigen::Array4i codes = (weights * stepsPerUnit).max(-half).ceil().cast<int>() + half;
        return static_cast<std::uint32_t>(codes[0] | (codes[1] << screen::codeBits) |
                                          (codes[2] << (2 * screen::codeBits)));
    };
    m_nothing = pack(Weights::Zero());
    m_cells.assign(m_hash.cells(), m_nothing);
    for (const std::uint32_t cell : committee.usedCells()) {
        m_cells[cell] = pack(committee.weightsOfCell(cell));
    }
    for (int member = 0; member < 3; ++member) {
        // One step to spare, for the rounding of the exact sum.
        m_needed.at(member) = std::llround(std::floor(-committee.bias()[member] * stepsPerUnit[member])) - 1;
    }
}

void CommitteeScreen::findCandidates(const CorpusView& corpus, std::size_t begin, std::size_t end, int votes,
                                     std::vector<std::uint32_t>& candidates) const {
    constexpr std::size_t windowTokens = 2048; // The sums of one window stay in the first-level cache.
    constexpr std::uint64_t fieldMask = (1U << screen::sumBits) - 1;
    static_assert(windowTokens * 3 * screen::highestCode <= fieldMask);
    std::array<std::uint64_t, windowTokens + 1> sums{};

    for (std::size_t row = begin; row < end;) {
        const std::size_t first = corpus.starts[row];
        const std::size_t count = std::min<std::size_t>(windowTokens, corpus.starts[end] - first);
        if (corpus.starts[row + 1] > first + count) {
            candidates.push_back(static_cast<std::uint32_t>(row++)); // Too long to screen.
            continue;
        }
        screen::runningSums(corpus.tokens, first, count,
                            {.cells = m_cells.data(), .bits = m_hash.bits, .nothing = m_nothing}, sums.data());
        for (; row < end && corpus.starts[row + 1] <= first + count; ++row) {
            const std::uint64_t packed = sums[corpus.starts[row + 1] - first] - sums[corpus.starts[row] - first];
            const std::int64_t zero =
                std::int64_t{3} * (screen::highestCode / 2) * (corpus.starts[row + 1] - corpus.starts[row]);
            int possible = 0;
            for (std::size_t member = 0; member < 3; ++member) {
                const auto sum = static_cast<std::int64_t>((packed >> (member * screen::sumBits)) & fieldMask);
                possible += sum - zero >= m_needed[member] ? 1 : 0;
            }
            if (possible >= votes) {
                candidates.push_back(static_cast<std::uint32_t>(row));
            }
        }
    }
}

} // namespace gleaner

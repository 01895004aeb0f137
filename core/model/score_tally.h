#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <functional>

namespace gleaner {

/// How the scores of many rows were spread. The bins are stored in projects.
struct ScoreTally {
    static constexpr int binsInOctave = 4;
    static constexpr int lowestOctave = -24;
    static constexpr int bins = 32 * binsInOctave;

    std::array<std::int64_t, 4> byVotes{}; ///< Of the committee, for the target.
    std::array<std::int64_t, bins> byScore{};

    static int binOf(double score) {
        const float octaves = std::log2(std::max(static_cast<float>(score), 1e-30F)) - lowestOctave;
        return static_cast<int>(std::clamp(binsInOctave * octaves, 0.0F, bins - 1.0F));
    }
    static double startOf(int bin) { return std::exp2(lowestOctave + (static_cast<double>(bin) / binsInOctave)); }

    /// The votes are negative without a committee.
    void add(double score, int votes) {
        ++byScore.at(binOf(score));
        if (votes >= 0) {
            ++byVotes.at(votes);
        }
    }
    void merge(const ScoreTally& other) {
        std::ranges::transform(byVotes, other.byVotes, byVotes.begin(), std::plus());
        std::ranges::transform(byScore, other.byScore, byScore.begin(), std::plus());
    }
};

} // namespace gleaner

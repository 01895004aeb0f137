#pragma once

#include "core/learn/crf_lattice.h"
#include "core/task/progress.h"

#include <vector>

namespace gleaner {

/// Tagged texts, end to end, with each token's attributes as rows of the weight table.
struct CrfData {
    Eigen::Index tags = 0; ///< The table starts with a row of transition weights for each tag.
    std::uint32_t rowCount = 0;
    std::uint32_t unseenRow = 0; ///< Fills the places of absent attributes, and stays zero.
    std::size_t perToken = 0;
    std::vector<std::uint32_t> attributes{};
    std::vector<CrfTag> truth{};
    std::vector<std::size_t> starts{0};
    /// Each text may have a row of `bans` added to all its scores, which rules some tags out.
    Table bans{};
    std::vector<std::uint32_t> banOfText{};
};

struct CrfTraining {
    int epochs = 12;
    float rate = 0.3F;
    float penalty = 0.05F;
    /// The share of attributes hidden at each step, which makes the tagger lean on context as it must for new words.
    float dropout = 0;
    /// The right tag is handicapped by this much, so that it comes to win clearly (Gimpel and Smith 2010).
    float margin = 0;
    /// Whether a step for one tag also moves the other tag of its slot, and like tags of other slots.
    bool tiesTags = false;
};

/// Minimises −Σ log P(tags | text) + ½ penalty |w|² by stochastic gradient descent, with an AdaGrad rate for each row.
Table trainCrf(const CrfData& data, const CrfTraining& settings, const Progress& progress);

} // namespace gleaner

#include "core/agree/reliability.h"

#include "core/agree/crowd_model.h"

#include <algorithm>
#include <cmath>

namespace gleaner {

// Someone who knows the answer with probability κ, and otherwise guesses, is right about a choice of two at odds of
// (1 + κ) / (1 − κ). More labels would add as much to a guesser's weight as to anyone's, so they are left out.
std::vector<double> weightsOf(const Votes& votes) {
    const CrowdModel model(VotesByItem(votes).standing(), votes.known, CrowdModel::Effort::full, Progress());
    std::vector<double> weights = model.skills();
    for (double& weight : weights) {
        weight = 2 * std::atanh(std::max(0.0, weight));
    }
    return weights;
}

} // namespace gleaner

#include "core/agree/reliability.h"

#include <algorithm>
#include <cmath>

namespace gleaner {

std::vector<double> weightsOf(const Votes& votes) {
    std::vector<std::vector<Vote>> byItem(votes.items);
    for (const Vote& vote : votes.votes) {
        byItem[vote.item].push_back(vote);
    }
    std::vector<double> weights(votes.workers, 1);
    std::vector<double> odds(votes.labels);
    for (int round = 0; round < 10; ++round) {
        std::vector<double> right(votes.workers, 3);
        std::vector<double> wrong(votes.workers, 1);
        for (const std::vector<Vote>& item : byItem) {
            double total = 0;
            for (const Vote& vote : item) {
                odds[vote.label] += weights[vote.worker] + 1e-9;
                total += weights[vote.worker] + 1e-9;
            }
            for (const Vote& vote : item) {
                const std::uint32_t known = votes.known.empty() ? noLabel : votes.known[vote.item];
                const double belief = known == noLabel ? odds[vote.label] / total : double(known == vote.label);
                right[vote.worker] += belief;
                wrong[vote.worker] += 1 - belief;
            }
            for (const Vote& vote : item) {
                odds[vote.label] = 0;
            }
        }
        for (std::uint32_t worker = 0; worker < votes.workers; ++worker) {
            weights[worker] = std::max(0.0, std::log(right[worker] / wrong[worker]));
        }
    }
    return weights;
}

} // namespace gleaner

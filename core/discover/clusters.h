#pragma once

#include "core/discover/sample.h"

/// Finds the groups of like requests in a pool that no labelled intent accounts for.
namespace gleaner::discover {

/// Some tokens of a row.
struct Phrase {
    PoolRow row = 0;
    std::uint32_t first = 0;
    std::uint32_t length = 0;
};

struct Cluster {
    std::vector<Member> members{}; ///< The most typical first.
    std::vector<Phrase> phrases{}; ///< Likewise.
    std::optional<Phrase> gist{};  ///< The heart of the first phrase. A cluster of symbols has none.
    // These two are estimates for the whole pool.
    double utterances = 0;
    double occurrences = 0;
    double novelty = 1;  ///< Roughly the chance that it is no known intent.
    Label nearest{};     ///< The known intent that is worded most like it. It has no domain if there is none.
    double likeness = 0; ///< The cosine between their centres.
};

struct Findings {
    std::vector<Cluster> clusters{}; ///< Those most worth a look first.
    std::int64_t sampled = 0;
    double occurrences = 0; ///< Of all the rows that the sample was drawn from.
};

Findings findNewClusters(const Material& material, std::size_t count, Progress& progress);

} // namespace gleaner::discover

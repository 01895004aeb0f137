#pragma once

#include "core/discover/text_vectors.h"
#include "core/learn/training_set.h"
#include "core/pool/pool.h"

namespace gleaner::discover {

struct Material {
    const Pool& pool;
    OpenRows& open;
    const TrainingSet& training;
    std::span<const std::uint32_t> counts;  ///< Of each row's occurrences.
    std::span<const PoolRow> unsupported{}; ///< They are not open, and are clustered all the same.
    OpenRows* beyondLimits = nullptr;       ///< The other open rows, where the search is limited.
};

/// A text of the pool's sample.
struct Member {
    PoolRow row = 0;
    double occurrences = 1; ///< That it stands for.
    double utterances = 1;  ///< The distinct texts that it stands for.
    bool isUnsupported = false;

    /// It is beyond the limits, and only shows where the known intents lie. Their labels would otherwise be linked to
    /// whatever is left.
    [[nodiscard]] bool isContext() const { return occurrences == 0; }
};

/// A bounded part of the material, so that the time hardly depends on the size of the pool or the labels.
struct Sample {
    Sample(const Material& material, Progress& progress);

    [[nodiscard]] double occurrencesOf(const Group& group) const;
    [[nodiscard]] Group withoutContext(Group group) const;

    std::vector<Member> members;
    Corpus corpus; ///< The members, and after them the labelled rows.
    std::vector<Label> intents;
    std::vector<Group> rowsOfIntents;
    Group evenLabels; ///< Equally many of each intent, as far as it has them.
    Group allLabels;  ///< Those, and more of the large intents, whose many wordings a few rows would not cover.
};

} // namespace gleaner::discover

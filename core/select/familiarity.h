#pragma once

#include "core/select/round.h"

namespace gleaner {

/// Tells, without any negatives, whether a row's words are as typical of the target's labels as those of most
/// labelled rows are. Where the whole pool is on topic, most of it passes; in mixed traffic, little else does.
class Familiarity {
public:
    Familiarity(const Round& round, const Target& target);

    /// How far the row falls short. It passes at 0 or below.
    [[nodiscard]] double shortfall(Words words) const;

private:
    KeyIndex<WordId> m_words;
    std::vector<float> m_evidence;
    double m_threshold = 0;
};

} // namespace gleaner

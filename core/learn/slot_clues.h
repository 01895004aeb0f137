#pragma once

#include "core/learn/background.h"
#include "core/learn/crf_attributes.h"
#include "core/learn/known_values.h"
#include "core/learn/word_clusters.h"
#include "core/text/slot_tags.h"

namespace gleaner {

/// What a tagger is told about a token beyond the text at hand: its domain, what words it is like, and which known
/// values it is part of.
class SlotClues {
public:
    static constexpr std::size_t perToken = 8 + (3 * WordClusters::sizes.size());

    SlotClues(const TrainingSet& training, const StudyTexts& texts, const Background& background,
              const Progress& progress);

    /// Sets the clues of a context that has its domain and cases. A training text brings its `own` slots.
    void addTo(CrfAttributes::Context& context, Words words, std::span<const TokenSlot> own = {},
               bool showsValues = true) const;

    SlotClues() = default; ///< To be read from an archive.
    void serialize(auto& archive) { archive(m_clusters, m_labelled, m_listed); }

private:
    WordClusters m_clusters;
    KnownValues m_labelled;
    KnownValues m_listed;
};

} // namespace gleaner

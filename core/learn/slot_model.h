#pragma once

#include "core/learn/crf.h"
#include "core/learn/slot_clues.h"

#include <map>
#include <memory>

namespace gleaner {

/// Some domains that share a tagger, and the rows that it trains on.
struct TaggerGroup {
    std::vector<DomainId> domains{};
    std::vector<std::uint32_t> rows{};
};

/// Small domains share a tagger. A large one gains nothing by that, and trains faster alone. The largest group comes
/// first, and a domain without slots is in none.
std::vector<TaggerGroup> taggerGroupsOf(const TrainingSet& training);

/// Tags the slots of any domain.
class SlotModel {
public:
    /// Each thread brings its own, for one model.
    using Scratch = std::map<const Crf*, Crf::Scratch>;

    SlotModel(const TrainingSet& training, const StudyTexts& texts, const Background& background,
              const Progress& progress);

    /// Up to `count` taggings, the likeliest first. The context needs no clues.
    std::vector<Crf::Tagging> tag(const Sentence& sentence, CrfAttributes::Context context, std::size_t count,
                                  Scratch& scratch) const;

    SlotModel() = default; ///< To be read from an archive.
    void serialize(auto& archive) { archive(m_clues, m_taggers); }

private:
    std::optional<SlotClues> m_clues; ///< Only with taggers.
    std::map<DomainId, std::shared_ptr<const Crf>> m_taggers;
};

} // namespace gleaner

#pragma once

#include "core/learn/crf_attributes.h"
#include "core/learn/crf_lattice.h"
#include "core/learn/training_set.h"
#include "core/task/progress.h"
#include "core/text/slot_tags.h"

namespace gleaner {

class SlotClues;

/// A linear-chain conditional random field that tags the slots of one domain, or of several.
class Crf {
public:
    enum class Purpose : std::uint8_t {
        selection, ///< Judges texts whose intent is unknown, and trains in a moment.
        tagging,   ///< Is told the intent and the letter case, and trains for longer.
    };

    /// Each thread brings its own, for one model.
    struct Scratch {
        CrfAttributes::Memo memo;

        Lattice lattice;
    };

    struct Tagging {
        std::vector<TokenSlot> slots;
        double confidence = 1;
    };

    /// Trains on the domain's examples whose slots somebody looked at.
    Crf(const TrainingSet& training, DomainId domain, Purpose purpose, const Progress& progress);
    /// Trains on these examples, which all have slots. With `clues` it is the NLU model's tagger: every context must
    /// then have its clues and its domain, and a text gets only the slots that its domain's examples have.
    Crf(const TrainingSet& training, std::span<const std::uint32_t> rows, Purpose purpose, const Progress& progress,
        const SlotClues* clues);

    /// Without slots there is only one tagging, and its probability is 1.
    [[nodiscard]] bool hasSlots() const { return !m_slots.empty(); }

    /// The probability of the best tagging.
    double confidence(const Sentence& sentence, Scratch& scratch) const;
    /// For each token, a row with the chance of each tag, until the scratch space is used again. It needs slots.
    const Table& tagChances(const Sentence& sentence, Scratch& scratch) const;
    /// In the order of their tags.
    [[nodiscard]] std::span<const SlotId> slots() const { return m_slots; }
    /// Up to `count` taggings, the likeliest first.
    std::vector<Tagging> tag(const Sentence& sentence, const CrfAttributes::Context& context, std::size_t count,
                             Scratch& scratch) const;

    Crf() = default; ///< To be read from an archive.
    void serialize(auto& archive) { archive(m_slots, m_attributes, m_weights, m_transitions, m_domains, m_bans); }

private:
    void banForeignSlots(std::span<const Example> examples, std::span<const std::uint32_t> rows);
    void score(const Sentence& sentence, const CrfAttributes::Context& context, Scratch& scratch) const;

    std::vector<SlotId> m_slots;
    CrfAttributes m_attributes;
    Table m_weights;
    Transitions m_transitions;
    KeyIndex<DomainId> m_domains; // Numbers the rows of `m_bans`.
    Table m_bans;
};

} // namespace gleaner

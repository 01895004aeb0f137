#include "core/learn/crf.h"

#include "core/learn/crf_trainer.h"

#include <set>

namespace gleaner {
namespace {

CrfTraining settingsFor(Crf::Purpose purpose, std::size_t texts) {
    const auto epochs = [&](std::size_t steps, std::size_t fewest, std::size_t most) {
        return static_cast<int>(std::clamp(steps / texts, fewest, most));
    };
    if (purpose == Crf::Purpose::selection) {
        return {.epochs = epochs(8000, 3, 12)};
    }
    return {.epochs = epochs(60'000, 6, 20), .dropout = 0.15F};
}

std::vector<SlotId> slotsIn(std::span<const Example> examples, DomainId domain) {
    std::set<SlotId> slots;
    for (const Example& example : examples) {
        if (example.label.domain == domain && example.label.slots) {
            for (const SlotSpan& span : *example.label.slots) {
                slots.insert(span.slot);
            }
        }
    }
    return {slots.begin(), slots.end()};
}

CrfTag tagOf(TokenSlot token, std::span<const SlotId> slots) {
    const auto index = static_cast<CrfTag>(std::ranges::lower_bound(slots, token.slot) - slots.begin());
    return token.slot == noId ? 0 : (2 * index) + 1 + static_cast<CrfTag>(token.continues);
}

TokenSlot slotOf(CrfTag tag, std::span<const SlotId> slots) {
    return tag == 0 ? TokenSlot{} : TokenSlot{.slot = slots[(tag - 1) / 2], .continues = tag % 2 == 0};
}

} // namespace

Crf::Crf(const TrainingSet& training, DomainId domain, Purpose purpose, const Progress& progress,
         const SlotHabits* habits)
    : m_slots(slotsIn(training.examples(), domain)) {
    if (!hasSlots()) {
        return;
    }
    CrfData data{.tags = (2 * std::ssize(m_slots)) + 1};
    m_attributes = CrfAttributes(static_cast<std::uint32_t>(data.tags), purpose == Purpose::tagging);
    data.perToken = m_attributes.perToken();
    const CorpusView corpus = training.corpus();

    Tokenizer tokenizer;
    for (std::size_t row = 0; row < corpus.size(); ++row) {
        const Example& example = training.examples()[row];
        if (example.label.domain == domain && example.label.slots) {
            const std::span<const Token> tokens = tokenizer.split(example.text);
            CrfAttributes::Context context;
            if (purpose == Purpose::tagging) {
                context.intent = example.label.intent;
                // Some texts train without their case, so that the tagger still copes with a speech recogniser's.
                if (data.starts.size() % 4 != 0) {
                    context.cases = letterCasesOf(example.text, tokens);
                }
            }
            if (habits != nullptr) {
                context.habits = habits->elsewhere(corpus.words(row), domain);
            }
            m_attributes.learn(corpus.sentence(row), context, data.attributes);
            for (const TokenSlot token : tokenSlotsOf(tokens, *example.label.slots)) {
                data.truth.push_back(tagOf(token, m_slots));
            }
            data.starts.push_back(data.truth.size());
        }
    }
    data.rowCount = m_attributes.rowCount();
    data.unseenRow = m_attributes.unseenRow();
    m_weights = trainCrf(data, settingsFor(purpose, data.starts.size() - 1), progress);
    m_transitions = Transitions(data.tags);
    m_transitions.set(m_weights);
}

double Crf::confidence(const Sentence& sentence, Scratch& scratch) const {
    if (!hasSlots()) {
        return 1;
    }
    score(sentence, {}, scratch);
    return scratch.lattice.confidence(m_transitions);
}

const Table& Crf::tagChances(const Sentence& sentence, Scratch& scratch) const {
    score(sentence, {}, scratch);
    return scratch.lattice.marginals(m_transitions);
}

std::vector<Crf::Tagging> Crf::tag(const Sentence& sentence, const CrfAttributes::Context& context, std::size_t count,
                                   Scratch& scratch) const {
    if (!hasSlots()) {
        return {{.slots = std::vector<TokenSlot>(sentence.words.size())}};
    }
    score(sentence, context, scratch);
    std::vector<Tagging> taggings;
    for (const auto& [tags, probability] : scratch.lattice.bestPaths(m_transitions, count)) {
        taggings.push_back({.slots = std::vector<TokenSlot>(tags.size()), .confidence = probability});
        std::ranges::transform(tags, taggings.back().slots.begin(), [&](CrfTag tag) { return slotOf(tag, m_slots); });
    }
    return taggings;
}

void Crf::score(const Sentence& sentence, const CrfAttributes::Context& context, Scratch& scratch) const {
    m_attributes.score(sentence, context, m_weights, scratch.memo,
                       scratch.lattice.scores(m_transitions, std::ssize(sentence.words)));
}

} // namespace gleaner

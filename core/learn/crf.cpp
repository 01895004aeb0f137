#include "core/learn/crf.h"

#include "core/learn/crf_trainer.h"
#include "core/learn/slot_clues.h"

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
    return {.epochs = epochs(60'000, 5, 15),
            .rate = 0.2F,
            .penalty = 0.3F,
            .dropout = 0.15F,
            .margin = 2,
            .tiesTags = true};
}

std::vector<std::uint32_t> taggedRowsOf(std::span<const Example> examples, DomainId domain) {
    std::vector<std::uint32_t> rows;
    for (std::uint32_t row = 0; row < examples.size(); ++row) {
        if (examples[row].label.domain == domain && examples[row].label.slots) {
            rows.push_back(row);
        }
    }
    return rows;
}

std::vector<SlotId> slotsIn(std::span<const Example> examples, std::span<const std::uint32_t> rows) {
    std::set<SlotId> slots;
    for (const std::uint32_t row : rows) {
        for (const SlotSpan& span : examples[row].label.spans()) {
            slots.insert(span.slot);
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

Crf::Crf(const TrainingSet& training, DomainId domain, Purpose purpose, const Progress& progress)
    : Crf(training, taggedRowsOf(training.examples(), domain), purpose, progress, nullptr) {}

Crf::Crf(const TrainingSet& training, std::span<const std::uint32_t> rows, Purpose purpose, const Progress& progress,
         const SlotClues* clues)
    : m_slots(slotsIn(training.examples(), rows)) {
    if (!hasSlots()) {
        return;
    }
    CrfData data{.tags = (2 * std::ssize(m_slots)) + 1};
    m_attributes = CrfAttributes(static_cast<std::uint32_t>(data.tags), purpose == Purpose::tagging,
                                 clues != nullptr ? SlotClues::perToken : 0);
    data.perToken = m_attributes.perToken();
    if (clues != nullptr) {
        banForeignSlots(training.examples(), rows);
        data.bans = m_bans;
    }
    const CorpusView corpus = training.corpus();

    Tokenizer tokenizer;
    for (const std::uint32_t row : rows) {
        progress.checkCancelled();
        const Example& example = training.examples()[row];
        const std::span<const Token> tokens = tokenizer.split(example.text);
        const std::vector<TokenSlot> truth = tokenSlotsOf(tokens, example.label.spans());
        CrfAttributes::Context context{.domain = example.label.domain};
        if (purpose == Purpose::tagging) {
            context.intent = example.label.intent;
            // Some texts train without their case, so that the tagger still copes with a speech recogniser's.
            if (data.starts.size() % 4 != 0) {
                context.cases = letterCasesOf(example.text, tokens);
            }
        }
        if (clues != nullptr) {
            // Some train without known values, since a list may well hold every value of the labels.
            clues->addTo(context, corpus.words(row), truth, data.starts.size() % 3 != 0 && !training.isGenerated(row));
            data.banOfText.push_back(m_domains.find(context.domain));
        }
        m_attributes.learn(corpus.sentence(row), context, data.attributes);
        for (const TokenSlot token : truth) {
            data.truth.push_back(tagOf(token, m_slots));
        }
        data.starts.push_back(data.truth.size());
    }
    data.rowCount = m_attributes.rowCount();
    data.unseenRow = m_attributes.unseenRow();
    m_weights = trainCrf(data, settingsFor(purpose, rows.size()), progress);
    m_transitions = Transitions(data.tags);
    m_transitions.set(m_weights);
}

void Crf::banForeignSlots(std::span<const Example> examples, std::span<const std::uint32_t> rows) {
    constexpr float banned = -1000;
    for (const std::uint32_t row : rows) {
        m_domains.insert(examples[row].label.domain);
    }
    m_bans.setZero(m_domains.size(), rows::paddedWidth((2 * std::ssize(m_slots)) + 1));
    m_bans.middleCols(1, 2 * std::ssize(m_slots)).setConstant(banned);
    for (const std::uint32_t row : rows) {
        const Label& label = examples[row].label;
        for (const SlotSpan& span : label.spans()) {
            m_bans.row(m_domains.find(label.domain)).segment(tagOf({.slot = span.slot}, m_slots), 2).setZero();
        }
    }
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
    const std::uint32_t domain = m_domains.find(context.domain);
    std::vector<Tagging> taggings;
    for (const auto& [tags, probability] : scratch.lattice.bestPaths(m_transitions, count)) {
        // The lattice leaves every path some chance.
        const auto isBanned = [&](CrfTag tag) { return domain != notFound && m_bans(domain, tag) < 0; };
        if (!taggings.empty() && std::ranges::any_of(tags, isBanned)) {
            break;
        }
        taggings.push_back({.slots = std::vector<TokenSlot>(tags.size()), .confidence = probability});
        std::ranges::transform(tags, taggings.back().slots.begin(), [&](CrfTag tag) { return slotOf(tag, m_slots); });
    }
    return taggings;
}

void Crf::score(const Sentence& sentence, const CrfAttributes::Context& context, Scratch& scratch) const {
    float* scores = scratch.lattice.scores(m_transitions, std::ssize(sentence.words));
    m_attributes.score(sentence, context, m_weights, scratch.memo, scores);
    if (context.domain != noId && m_domains.contains(context.domain)) {
        Eigen::Map<Table>(scores, std::ssize(sentence.words), m_bans.cols()).rowwise() +=
            m_bans.row(m_domains.find(context.domain));
    }
}

} // namespace gleaner

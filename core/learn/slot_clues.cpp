#include "core/learn/slot_clues.h"

#include "core/model/random.h"

namespace gleaner {
namespace {

std::vector<KnownValues::Value> valuesIn(Words words, std::span<const TokenSlot> slots) {
    std::vector<KnownValues::Value> values;
    for (std::size_t at = 0, first = 0; at < slots.size(); ++at) {
        if (slots[at].continues) {
            values.back().words = words.subspan(first, at + 1 - first);
        } else if (slots[at].slot != noId) {
            first = at;
            values.push_back({.words = words.subspan(at, 1), .kind = slots[at].slot});
        }
    }
    return values;
}

std::uint64_t keyOf(const KnownValues::Match& match) {
    return combine(match.kind, (match.begins ? 1 : 0) + (match.ends ? 2 : 0));
}

} // namespace

SlotClues::SlotClues(const TrainingSet& training, const StudyTexts& texts, const Background& background,
                     const Progress& progress)
    : m_clusters(WordVectors(texts, WordVectors::Likeness::role, progress), progress) {
    Tokenizer tokenizer;
    const CorpusView corpus = training.corpus();
    for (std::size_t row = 0; row < corpus.size(); ++row) {
        // A generated row repeats its source's values, and would vouch for them.
        if (const Example& example = training.examples()[row];
            !example.label.spans().empty() && !training.isGenerated(row)) {
            for (const KnownValues::Value& value : valuesIn(corpus.words(row), tokenSlotsOf(example, tokenizer))) {
                m_labelled.add(value);
            }
        }
    }
    std::vector<WordId> words;
    for (std::int32_t list = 0; list < std::ssize(background.lists); ++list) {
        for (const std::string& entry : background.lists[list]) {
            progress.checkCancelled();
            words.clear();
            std::ranges::transform(tokenizer.split(entry), std::back_inserter(words), &Token::word);
            m_listed.add({.words = words, .kind = list});
        }
    }
}

void SlotClues::addTo(CrfAttributes::Context& context, Words words, std::span<const TokenSlot> own,
                      bool showsValues) const {
    // Both have a place for the edge on either side.
    std::vector<WordId> padded(words.size() + 2);
    std::ranges::copy(words, padded.begin() + 1);
    std::vector<WordClusters::Membership> clusters(padded.size());
    std::ranges::transform(words, clusters.begin() + 1, [&](WordId word) { return m_clusters.of(word); });
    clusters.front().fill(notFound - 1);
    clusters.back().fill(notFound - 1);
    const auto labelled = m_labelled.matchesIn(words, valuesIn(words, own));
    const auto listed = m_listed.matchesIn(words);

    std::vector<std::uint64_t>& clues = context.clues;
    clues.clear();
    clues.reserve(words.size() * perToken);
    const auto add = [&](std::uint64_t key, bool isPresent = true) {
        clues.push_back(isPresent ? combine(key, clues.size() % perToken) : CrfAttributes::noClue);
    };
    const bool hasCases = !context.cases.empty();
    for (std::size_t at = 0; at < words.size(); ++at) {
        add(context.domain);
        for (std::size_t near = at; near < at + 3; ++near) {
            add(combine(context.domain, padded[near]));
            for (const std::uint32_t cluster : clusters[near]) {
                add(cluster);
            }
        }
        const auto letterCase = static_cast<std::uint64_t>(hasCases ? context.cases[at] : LetterCase::none);
        add(combine(letterCase, padded[at]), hasCases);
        add(combine(letterCase, context.domain), hasCases);
        add(keyOf(labelled[at]), showsValues && labelled[at].length > 0);
        add(keyOf(listed[at]), showsValues && listed[at].length > 0);
    }
}

} // namespace gleaner

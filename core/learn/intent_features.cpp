#include "core/learn/intent_features.h"

#include "core/model/random.h"
#include "core/text/utf8.h"

#include <cmath>

namespace gleaner {
namespace {

enum Kind : std::uint8_t { constantKind, wordKind, lettersKind, phraseKind, gapKind };

constexpr float wordWeight = 1;
constexpr float lettersWeight = 0.45F;
constexpr float pairWeight = 0.6F;
constexpr float gapWeight = 0.4F; // Two words with one between them.

template <class Visit>
void forEachWordKey(WordId word, std::string_view spelling, const Visit& visit) {
    visit(combine(wordKind, word), wordWeight);
    const std::u32string letters = U' ' + toCodePoints(spelling) + U' ';
    if (letters.size() <= 3) {
        return; // A single letter has no parts.
    }
    for (std::size_t first = 0; first < letters.size(); ++first) {
        std::uint64_t key = lettersKind;
        for (std::size_t length = 1; length <= 4 && first + length <= letters.size(); ++length) {
            key = combine(key + phraseKind, letters[first + length - 1]);
            if (length >= 3) {
                visit(key, lettersWeight);
            }
        }
    }
}

template <class Visit>
void forEachPhraseKey(Words words, const Visit& visit) {
    std::uint64_t last = 0;
    std::uint64_t secondLast = 0;
    for (std::size_t at = 0; at <= words.size(); ++at) {
        const std::uint64_t word = at < words.size() ? words[at] : 0;
        visit(combine(phraseKind, (last << 32U) | word), pairWeight);
        if (secondLast != 0 && word != 0) {
            visit(combine(gapKind, (secondLast << 32U) | word), gapWeight);
        }
        secondLast = std::exchange(last, word);
    }
}

} // namespace

void IntentFeatures::Vector::clear() {
    features.clear();
    values.clear();
    squaredNorm = 0;
}

IntentFeatures::IntentFeatures(const CorpusView& corpus, float rarityPower) {
    std::vector<float> counts;
    const auto count = [&](std::uint64_t key, float times) {
        const auto [feature, isNew] = m_keys.insert(key);
        if (isNew) {
            counts.push_back(0);
        }
        counts[feature] += times;
    };
    count(combine(constantKind, 0), 0);

    const LexiconView& lexicon = corpus.lexicon;
    std::vector<float> wordCounts(lexicon.words.keys.size());
    for (std::size_t row = 0; row < corpus.size(); ++row) {
        for (const WordId word : corpus.words(row)) {
            ++wordCounts[lexicon.words.find(word)];
        }
        forEachPhraseKey(corpus.words(row), [&](std::uint64_t key, float) { count(key, 1); });
    }
    for (std::uint32_t word = 0; word < wordCounts.size(); ++word) {
        forEachWordKey(lexicon.words.keys[word], lexicon.spellingAt(word),
                       [&](std::uint64_t key, float) { count(key, wordCounts[word]); });
    }

    const auto rarity = [rarityPower, rows = static_cast<float>(corpus.size())](float occurrences) {
        const float plain = 1 + std::log((1 + rows) / (1 + std::min(occurrences, rows)));
        return rarityPower == 1 ? plain : std::pow(plain, rarityPower);
    };
    m_rarity.resize(counts.size());
    std::ranges::transform(counts, m_rarity.begin(), rarity);
    m_unseenRarity = rarity(1);
}

void IntentFeatures::addWord(WordId word, std::string_view spelling, Vector& vector) const {
    forEachWordKey(word, spelling, [&](std::uint64_t key, float weight) { add(key, weight, vector); });
}

void IntentFeatures::addPhrases(Words words, Vector& vector) const {
    forEachPhraseKey(words, [&](std::uint64_t key, float weight) { add(key, weight, vector); });
}

void IntentFeatures::add(std::uint64_t key, float weight, Vector& vector) const {
    const std::uint32_t feature = m_keys.find(key);
    const float value = weight * (feature == notFound ? m_unseenRarity : m_rarity[feature]);
    vector.squaredNorm += value * value;
    if (feature != notFound) {
        vector.features.push_back(feature);
        vector.values.push_back(value);
    }
}

} // namespace gleaner

#include "core/learn/corpus_features.h"

namespace gleaner {

CorpusFeatures::CorpusFeatures(const IntentFeatures& features, const CorpusView& corpus)
    : m_features(features), m_corpus(corpus), m_words(corpus.lexicon.words.keys.size()) {
    for (std::uint32_t word = 0; word < m_words.size(); ++word) {
        features.addWord(corpus.lexicon.words.keys[word], corpus.lexicon.spellingAt(word), m_words[word]);
    }
}

const IntentFeatures::Vector& CorpusFeatures::of(std::size_t row) {
    m_row.clear();
    for (const WordId word : m_corpus.words(row)) {
        const IntentFeatures::Vector& part = m_words[m_corpus.lexicon.words.find(word)];
        m_row.features.insert(m_row.features.end(), part.features.begin(), part.features.end());
        m_row.values.insert(m_row.values.end(), part.values.begin(), part.values.end());
        m_row.squaredNorm += part.squaredNorm;
    }
    m_features.addPhrases(m_corpus.words(row), m_row);
    return m_row;
}

} // namespace gleaner

#include "core/learn/intent_encoder.h"

#include "core/model/random.h"

#include <cmath>

namespace gleaner {
namespace {

constexpr float rarityPower = 0.6F;
constexpr float constantValue = 0.15F;
constexpr float topicLength = 0.5F;
constexpr std::size_t mostLabelsForTopics = 50'000; // Beyond, they only cost time.

/// Keeps the first of each feature, found through a small table of places.
void dropRepeats(IntentFeatures::Vector& vector) {
    KeyIndex<std::uint32_t> seen(2 * vector.features.size());
    for (std::size_t at = 0; at < vector.features.size(); ++at) {
        if (const auto [place, isNew] = seen.insert(vector.features[at]); isNew) {
            vector.features[place] = vector.features[at];
            vector.values[place] = vector.values[at];
        } else {
            vector.squaredNorm -= vector.values[at] * vector.values[at];
        }
    }
    vector.features.resize(seen.size());
    vector.values.resize(seen.size());
}

} // namespace

IntentEncoder::IntentEncoder(const StudyTexts& texts, const Progress& progress)
    : m_features(texts.corpus.view(), rarityPower), m_numbers(m_features.count()) {
    if (texts.labelled <= mostLabelsForTopics) {
        const auto specimens = static_cast<float>(texts.specimens.size());
        for (const std::uint32_t count : m_topics.emplace(texts, WordVectors::Likeness::topic, progress).counts()) {
            const float rarity = 1 + std::log(std::max(1.0F, specimens / static_cast<float>(count)));
            m_topicWeights.push_back(std::pow(rarity, rarityPower));
        }
    }
    std::iota(m_numbers.begin(), m_numbers.end(), firstGram);
    const CorpusView corpus = texts.corpus.view();
    IntentFeatures::Vector scratch;
    for (std::size_t row = 0; row < corpus.size(); ++row) {
        progress.checkCancelled();
        append(corpus.sentence(row), m_rows, scratch);
    }
    renumber(texts.labelled);
}

// A feature that only one unlabelled text has can teach nothing, and most features are such.
void IntentEncoder::renumber(std::size_t labelled) {
    std::vector<std::uint32_t> uses(firstGram + m_numbers.size());
    for (const std::uint32_t feature : m_rows.features) {
        ++uses[feature];
    }
    std::ranges::fill(m_numbers, notFound);
    std::size_t kept = 0;
    for (std::size_t row = 0, at = 0; row < m_rows.size(); ++row) {
        for (; at < m_rows.starts[row + 1]; ++at) {
            std::uint32_t feature = m_rows.features[at];
            if (feature >= firstGram) {
                if (row >= labelled && uses[feature] == 1) {
                    continue;
                }
                std::uint32_t& number = m_numbers[feature - firstGram];
                number = number == notFound ? m_count++ : number;
                feature = number;
            }
            m_rows.features[kept] = feature;
            m_rows.values[kept++] = m_rows.values[at];
        }
        m_rows.starts[row + 1] = kept;
        m_labelledCount = row < labelled ? m_count : m_labelledCount;
    }
    m_rows.features.resize(kept);
    m_rows.values.resize(kept);
}

void IntentEncoder::append(const Sentence& sentence, SparseRows& rows, IntentFeatures::Vector& scratch) const {
    rows.features.push_back(0);
    rows.values.push_back(constantValue);
    appendTopic(sentence.words, rows);

    scratch.clear();
    for (const WordId word : sentence.words) {
        m_features.addWord(word, sentence.lexicon->spelling(word), scratch);
    }
    m_features.addPhrases(sentence.words, scratch);
    dropRepeats(scratch);
    const float scale = 1 / std::sqrt(std::max(scratch.squaredNorm, 1.0F));
    for (std::size_t at = 0; at < scratch.features.size(); ++at) {
        if (const std::uint32_t number = m_numbers[scratch.features[at]]; number != notFound) {
            rows.features.push_back(number);
            rows.values.push_back(scale * scratch.values[at]);
        }
    }
    rows.starts.push_back(rows.features.size());
}

void IntentEncoder::appendTopic(Words words, SparseRows& rows) const {
    if (!m_topics) {
        return;
    }
    using Topic = Eigen::Matrix<float, 1, WordVectors::dimensions>;
    Topic topic = Topic::Zero();
    for (const WordId word : words) {
        if (const std::uint32_t number = m_topics->find(word); number != notFound) {
            topic += m_topicWeights[number] * m_topics->table().row(number);
        }
    }
    topic.normalize();
    for (std::uint32_t axis = 0; axis < WordVectors::dimensions; ++axis) {
        rows.features.push_back(1 + axis);
        rows.values.push_back(topicLength * topic[axis]);
    }
}

} // namespace gleaner

#include "core/learn/naive_bayes.h"

#include <cmath>
#include <numeric>

namespace gleaner {
namespace {

constexpr float smoothing = 0.02F;

template <class Visit>
void forEachKey(Words words, const Visit& visit) {
    for (std::size_t at = 0; at < words.size(); ++at) {
        visit(words[at]);
        if (at > 0) {
            visit((std::uint64_t{words[at - 1]} << 32U) | words[at]);
        }
    }
}

} // namespace

// P(feature | class) = (count + smoothing) / (the class's total + smoothing × features)
NaiveBayes::NaiveBayes(const TrainingSet& training) {
    const std::vector<IntentModel::Class> classes = IntentModel::classesIn(training);
    const CorpusView corpus = training.corpus();
    m_sizes.resize(classes.size());
    std::vector<std::size_t> totals(classes.size());
    KeyIndex<std::uint64_t> pairs; // A feature in the high half, and a class in the low one.
    std::vector<std::uint32_t> counts;
    for (std::size_t row = 0; row < corpus.size(); ++row) {
        const std::uint32_t own = IntentModel::placeOf(training.examples()[row].label, classes);
        if (own == notFound) {
            continue;
        }
        ++m_sizes[own];
        forEachKey(corpus.words(row), [&](std::uint64_t key) {
            const std::uint32_t pair = pairs.insert((std::uint64_t{m_features.insert(key).first} << 32U) | own).first;
            counts.resize(pairs.size());
            ++counts[pair];
            ++totals[own];
        });
    }
    for (std::size_t own = 0; own < classes.size(); ++own) {
        m_logSizes.push_back(std::log(m_sizes[own]));
        m_logUnseen.push_back(
            -std::log((static_cast<float>(totals[own]) / smoothing) + static_cast<float>(m_features.size() + 1)));
    }

    m_starts.resize(m_features.size() + 1);
    for (const std::uint64_t pair : pairs.view().keys) {
        ++m_starts[pair >> 32U];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_entries.resize(counts.size());
    for (std::size_t index = 0; index < counts.size(); ++index) {
        const std::uint64_t pair = pairs.view().keys[index];
        m_entries[--m_starts[pair >> 32U]] = {.ofClass = static_cast<std::uint32_t>(pair),
                                              .gain = std::log1p(static_cast<float>(counts[index]) / smoothing)};
    }
}

float NaiveBayes::lead(Words words, std::size_t ofClass, std::vector<float>& scratch) const {
    if (m_sizes.size() < 2) {
        return 0;
    }
    scratch = m_logSizes;
    Eigen::Map<Eigen::ArrayXf> scores(scratch.data(), std::ssize(scratch));
    float known = 0;
    forEachKey(words, [&](std::uint64_t key) {
        if (const std::uint32_t feature = m_features.find(key); feature != notFound) {
            ++known;
            for (std::size_t at = m_starts[feature]; at < m_starts[feature + 1]; ++at) {
                scratch[m_entries[at].ofClass] += m_entries[at].gain;
            }
        }
    });
    scores += known * Eigen::Map<const Eigen::ArrayXf>(m_logUnseen.data(), scores.size());
    const float own = std::exchange(scratch[ofClass], std::numeric_limits<float>::lowest());
    return own - scores.maxCoeff();
}

} // namespace gleaner

#include "core/select/gain/student.h"

namespace gleaner::gain {

Student::Student(const Round& round, const Target& target, const Presumed& presumed)
    : m_tagger(round.training, target.domain, Crf::Purpose::selection, round.progress) {
    constexpr int other = -1;
    KeyIndex<IntentId> intents;
    const CorpusView corpus = round.training.corpus();
    for (std::size_t row = 0; row < corpus.size(); ++row) {
        const Label& label = round.training.examples()[row].label;
        m_rows.add(corpus.words(row));
        m_classes.push_back(target.covers(label) ? static_cast<int>(intents.insert(label.intent).first) : other);
    }
    for (const PoolRow row : presumed.outside) {
        m_rows.add(round.pool.sentence(row).words);
        m_classes.push_back(other);
    }
    m_outside = static_cast<int>(intents.size());
    std::ranges::replace(m_classes, other, m_outside);
    m_classifier = m_rows.train(m_classes, m_outside + 1, round.progress);

    Eigen::ArrayXf scores(m_classifier.weights().cols());
    m_margins.reserve(m_rows.size());
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        rows::sumGroups(input(m_classifier.weights()), m_rows.featuresOf(row), m_rows.featuresOf(row).size(),
                        scores.data());
        m_margins.push_back(marginOf(scores));
    }
}

} // namespace gleaner::gain

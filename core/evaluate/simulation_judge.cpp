#include "core/evaluate/simulation_judge.h"

#include "core/evaluate/scores.h"

namespace gleaner::simulation {
namespace {

constexpr std::size_t mostTestRows = 3000;
constexpr float cost = 10;

template <class Visit>
void forEachFeature(Words words, const Visit& visit) {
    visit(0); // The constant.
    std::uint64_t previous = 0;
    for (const WordId word : words) {
        visit(word);
        if (previous != 0) {
            visit((previous << 32U) | word);
        }
        previous = word;
    }
}

} // namespace

Exam::Exam(const Material& material, const Target& target) {
    Tokenizer tokenizer;
    for (const Example& row : material.test()) {
        if (!target.covers(row.label)) {
            if (others.size() < mostTestRows) {
                others.add(row.text, tokenizer);
            }
        } else if (own.size() < mostTestRows) {
            own.add(row.text, tokenizer);
            const std::span<const Token> split = tokenizer.split(row.text);
            tokens.emplace_back(split.begin(), split.end());
            rows.push_back(&row);
            Scores scores;
            scores.add(row.label, {});
            references.push_back(static_cast<float>(scores.references()));
        }
    }
}

Judge::Judge(const Scenario& scenario, std::span<const PoolRow> picks, const Progress& progress)
    : m_domain(scenario.target().domain) {
    constexpr int outside = -1;
    SparseRows data;
    std::vector<int> classes;
    TrainingSet inDomain;
    for (const std::span<const PoolRow> rows : {scenario.labelled(), picks}) {
        for (const PoolRow row : rows) {
            forEachFeature(scenario.pool().sentence(row).words,
                           [&](std::uint64_t key) { data.features.push_back(m_features.insert(key).first); });
            data.starts.push_back(data.features.size());
            const Label& label = scenario.truth(row).label;
            if (label.domain == m_domain) {
                scenario.reveal(row, inDomain);
            }
            if (!scenario.target().covers(label)) {
                classes.push_back(outside);
                continue;
            }
            classes.push_back(static_cast<int>(std::ranges::find(m_intents, label.intent) - m_intents.begin()));
            if (classes.back() == std::ssize(m_intents)) {
                m_intents.push_back(label.intent);
            }
        }
    }
    data.values.assign(data.features.size(), 1);
    const auto intents = static_cast<int>(m_intents.size());
    std::ranges::replace(classes, outside, intents);
    m_classifier = MaxEnt(
        data, m_features.size(), std::array{intents + 1}, [&](std::size_t row, std::size_t) { return classes[row]; },
        cost, progress);
    m_tagger = std::make_unique<Crf>(inDomain, m_domain, Crf::Purpose::selection, progress);
}

std::size_t Judge::classOf(Words words) const {
    Eigen::RowVectorXf scores = Eigen::RowVectorXf::Zero(std::ssize(m_intents) + 1);
    forEachFeature(words, [&](std::uint64_t key) {
        if (const std::uint32_t feature = m_features.find(key); feature != notFound) {
            scores += m_classifier.weights().row(feature).head(scores.size());
        }
    });
    return static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
}

std::vector<float> Judge::errorsIn(const Exam& exam) const {
    const CorpusView corpus = exam.own.view();
    Crf::Scratch scratch;
    std::vector<float> errors(corpus.size());
    for (std::size_t row = 0; row < corpus.size(); ++row) {
        Label guess;
        if (const std::size_t found = classOf(corpus.words(row)); found < m_intents.size()) {
            guess = {.domain = m_domain,
                     .intent = m_intents[found],
                     .slots = spansOf(exam.tokens[row], m_tagger->tag(corpus.sentence(row), {}, 1, scratch)[0].slots)};
        }
        Scores scores;
        scores.add(exam.rows[row]->label, guess);
        errors[row] = static_cast<float>(scores.errors());
    }
    return errors;
}

std::optional<double> Judge::falseAcceptsIn(const Exam& exam) const {
    const CorpusView corpus = exam.others.view();
    double accepted = 0;
    for (std::size_t row = 0; row < corpus.size(); ++row) {
        accepted += classOf(corpus.words(row)) < m_intents.size() ? 1 : 0;
    }
    return corpus.size() == 0 ? std::nullopt : std::optional(accepted / static_cast<double>(corpus.size()));
}

} // namespace gleaner::simulation

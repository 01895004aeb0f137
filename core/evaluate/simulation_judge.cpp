#include "core/evaluate/simulation_judge.h"

#include "core/evaluate/scores.h"

namespace gleaner::simulation {
namespace {

constexpr std::size_t mostTestRows = 3000;

/// The class for all else comes after the intents.
MaxEnt classifierFor(const Lessons& lessons, const Progress& progress) {
    const auto last = static_cast<int>(lessons.intents.size());
    std::vector<int> classes = lessons.classes;
    std::ranges::replace(classes, Lessons::outside, last);
    return lessons.texts.train(classes, last + 1, progress);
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

Lessons::Lessons(const Scenario& scenario) : domain(scenario.target().domain) {
    add(scenario, scenario.labelled());
}

void Lessons::add(const Scenario& scenario, std::span<const PoolRow> rows) {
    for (const PoolRow row : rows) {
        texts.add(scenario.pool().sentence(row).words);
        const Label& label = scenario.truth(row).label;
        if (label.domain == domain) {
            scenario.reveal(row, inDomain);
        }
        const auto index = static_cast<int>(std::ranges::find(intents, label.intent) - intents.begin());
        classes.push_back(scenario.target().covers(label) ? index : outside);
        if (classes.back() == std::ssize(intents)) {
            intents.push_back(label.intent);
        }
    }
}

Judge::Judge(Lessons lessons, const Progress& progress)
    : m_lessons(std::move(lessons)), m_classifier(classifierFor(m_lessons, progress)),
      m_tagger(m_lessons.inDomain, m_lessons.domain, Crf::Purpose::selection, progress) {}

std::optional<IntentId> Judge::intentOf(Words words) const {
    const Eigen::ArrayXf scores = m_lessons.texts.score(words, m_classifier);
    const auto best = static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
    return best < m_lessons.intents.size() ? std::optional(m_lessons.intents[best]) : std::nullopt;
}

std::vector<float> Judge::errorsIn(const Exam& exam) const {
    const CorpusView corpus = exam.own.view();
    Crf::Scratch scratch;
    std::vector<float> errors(corpus.size());
    for (std::size_t row = 0; row < corpus.size(); ++row) {
        Label guess;
        if (const std::optional<IntentId> intent = intentOf(corpus.words(row))) {
            guess = {.domain = m_lessons.domain,
                     .intent = *intent,
                     .slots = spansOf(exam.tokens[row], m_tagger.tag(corpus.sentence(row), {}, 1, scratch)[0].slots)};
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
        accepted += intentOf(corpus.words(row)) ? 1 : 0;
    }
    return corpus.size() == 0 ? std::nullopt : std::optional(accepted / static_cast<double>(corpus.size()));
}

} // namespace gleaner::simulation

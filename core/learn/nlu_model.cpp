#include "core/learn/nlu_model.h"

#include "core/model/random.h"
#include "core/task/parallel.h"

#include <atomic>

namespace gleaner {

NluModel::NluModel(const TrainingSet& training, Progress& progress, NluOptions options) {
    if (options.hasSlots) {
        m_habits.emplace(training);
    }
    std::map<DomainId, std::size_t> sizes;
    for (const Example& example : training.examples()) {
        if (options.hasSlots && example.label.domain != noId) {
            ++sizes[example.label.domain];
        }
    }
    std::vector<DomainId> domains;
    for (const auto& [domain, size] : sizes) {
        domains.push_back(domain);
        m_taggers[domain] = nullptr;
    }
    // The longest tasks go first, so that no thread is left with one at the end.
    std::ranges::stable_sort(domains, std::greater(), [&](DomainId domain) { return sizes[domain]; });

    std::vector<std::function<void()>> tasks;
    if (options.isCalibrated) {
        tasks.emplace_back([&] { m_calibration.emplace(training, progress); });
    }
    tasks.emplace_back([&] { m_intents = std::make_unique<IntentModel>(training, progress); });
    for (const DomainId domain : domains) {
        tasks.emplace_back([&, domain] {
            m_taggers.at(domain) = std::make_unique<Crf>(training, domain, Crf::Purpose::tagging, progress, &*m_habits);
        });
    }
    std::atomic<int> finished = 0;
    parallelFor(tasks.size(), [&](std::size_t task, std::size_t) {
        tasks[task]();
        progress.advance(++finished / static_cast<double>(tasks.size()));
    });
}

std::vector<Hypothesis> NluModel::read(std::string_view text, std::size_t intents, Scratch& scratch,
                                       std::size_t taggings) const {
    const std::span<const Token> tokens = scratch.tokenizer.split(text);
    std::vector<WordId> words;
    words.reserve(tokens.size());
    for (const Token& token : tokens) {
        words.push_back(token.word);
        scratch.lexicon.add(token.word, scratch.tokenizer.spelling(token));
    }
    const LexiconView lexicon = scratch.lexicon.view();
    const Sentence sentence{.words = words, .lexicon = &lexicon};

    const std::span<const float> confidences = m_intents->confidences(sentence, scratch.intents);
    const std::size_t verdict = m_intents->verdict(confidences);
    const Calibration::Chances chances =
        m_calibration ? m_calibration->chances(*m_intents, words, confidences, scratch.calibration)
                      : Calibration::Chances{.ofVerdict = confidences[verdict]};
    std::vector<std::uint32_t> ranking = firstNumbers(confidences.size());
    const std::size_t count = std::min(intents, ranking.size());
    std::ranges::partial_sort(
        ranking, ranking.begin() + static_cast<std::ptrdiff_t>(count), {},
        [&](std::uint32_t index) { return std::tuple(index != verdict, -confidences[index], index); });

    std::vector<Hypothesis> best;
    for (const std::uint32_t index : std::span(ranking).first(count)) {
        const auto [domain, intent] = m_intents->classes()[index];
        Hypothesis hypothesis{.guess = {.domain = domain, .intent = intent},
                              .confidence =
                                  index == verdict ? chances.ofVerdict : chances.scaleOfOthers * confidences[index]};
        if (m_habits) {
            hypothesis.guess.slots.emplace();
        }
        if (domain == noId || !m_habits) {
            best.push_back(std::move(hypothesis));
            continue;
        }
        const CrfAttributes::Context context{
            .intent = intent, .cases = letterCasesOf(text, tokens), .habits = m_habits->elsewhere(words, domain)};
        for (const auto& tagging : m_taggers.at(domain)->tag(sentence, context, taggings, scratch.taggers[domain])) {
            hypothesis.guess.slots = spansOf(tokens, tagging.slots);
            hypothesis.slotConfidence = tagging.confidence;
            best.push_back(hypothesis);
        }
    }
    return best;
}

std::vector<std::vector<Hypothesis>> NluModel::readAll(std::span<const std::string_view> texts, std::size_t count,
                                                       const Progress& progress) const {
    std::vector<std::vector<Hypothesis>> readings(texts.size());
    PerWorker<Scratch> scratch;
    const Chunks chunks{.total = texts.size(), .size = 256};
    parallelFor(chunks.count(), [&](std::size_t chunk, std::size_t worker) {
        progress.checkCancelled();
        for (std::size_t text = chunks.begin(chunk); text < chunks.end(chunk); ++text) {
            readings[text] = read(texts[text], count, scratch[worker]);
        }
    });
    return readings;
}

} // namespace gleaner

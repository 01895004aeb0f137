#include "core/learn/nlu_model.h"

#include "core/model/random.h"
#include "core/task/parallel.h"

namespace gleaner {

NluModel::NluModel(const TrainingSet& training, const Background& background, Progress& progress, NluOptions options) {
    const StudyTexts texts(training, background.texts);
    inParallel({[&] { learnIntents(training, texts, options.isCalibrated, progress); },
                [&] {
                    if (options.hasSlots) {
                        m_slots = std::make_unique<SlotModel>(training, texts, background, progress);
                    }
                }});
}

void NluModel::learnIntents(const TrainingSet& training, const StudyTexts& texts, bool isCalibrated,
                            const Progress& progress) {
    m_encoder = std::make_unique<IntentEncoder>(texts, progress);
    const IntentMaterial material(training, *m_encoder);
    m_classes = material.classes;
    inParallel({[&] { m_ranker = std::make_unique<IntentRanker>(material, firstNumbers(texts.labelled), progress); },
                [&] {
                    if (isCalibrated) {
                        m_calibration = std::make_unique<Calibration>(training, material, progress);
                    }
                }});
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

    scratch.encoded.features.clear();
    scratch.encoded.values.clear();
    scratch.encoded.starts.resize(1);
    m_encoder->append(sentence, scratch.encoded, scratch.features);
    m_ranker->judge(scratch.encoded, 0, scratch.opinion);
    const std::span<const float> confidences(scratch.opinion.confidences.data(), m_classes.size());
    const std::size_t verdict = scratch.opinion.verdict;
    const Calibration::Chances chances = m_calibration
                                             ? m_calibration->chances(*m_ranker, scratch.opinion, words.size())
                                             : Calibration::Chances{.ofVerdict = confidences[verdict]};
    std::vector<std::uint32_t> ranking = firstNumbers(confidences.size());
    const std::size_t count = std::min(intents, ranking.size());
    std::ranges::partial_sort(
        ranking, ranking.begin() + static_cast<std::ptrdiff_t>(count), {},
        [&](std::uint32_t index) { return std::tuple(index != verdict, -confidences[index], index); });

    std::vector<Hypothesis> best;
    for (const std::uint32_t index : std::span(ranking).first(count)) {
        const auto [domain, intent] = m_classes[index];
        Hypothesis hypothesis{.guess = {.domain = domain, .intent = intent},
                              .confidence =
                                  index == verdict ? chances.ofVerdict : chances.scaleOfOthers * confidences[index]};
        if (m_slots) {
            hypothesis.guess.slots.emplace();
        }
        if (domain == noId || !m_slots) {
            best.push_back(std::move(hypothesis));
            continue;
        }
        const CrfAttributes::Context context{.intent = intent, .cases = letterCasesOf(text, tokens), .domain = domain};
        for (const auto& tagging : m_slots->tag(sentence, context, taggings, scratch.taggers)) {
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

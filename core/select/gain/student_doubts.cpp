#include "core/select/gain/student_doubts.h"

#include "core/model/random.h"

#include <array>

namespace gleaner::gain {
namespace {

using Cue = Doubts::Cue;

std::span<const Cue> cuesOfText(Words words, std::vector<Cue>& cues) {
    cues.clear();
    PlainRows::forEachKey(words, [&](std::uint64_t key) {
        if (key != PlainRows::constant) {
            cues.push_back({.key = key});
        }
    });
    return cues;
}

std::array<Cue, 7> cuesOfToken(Words words, std::size_t at) {
    const auto word = [&](int offset) -> std::uint64_t {
        const std::ptrdiff_t place = static_cast<std::ptrdiff_t>(at) + offset;
        return place >= 0 && place < std::ssize(words) ? words[place] : 0;
    };
    return {{{.key = combine(0, word(0))},
             {.key = combine(1, word(-1)), .prior = 1.5F},
             {.key = combine(2, word(1)), .prior = 1.5F},
             {.key = combine(3, (word(-1) << 32U) | word(0))},
             {.key = combine(4, (word(0) << 32U) | word(1))},
             {.key = combine(5, word(-2)), .prior = 2},
             {.key = combine(6, word(2)), .prior = 2}}};
}

void addKnownSlots(const TrainingSet& training, DomainId domain, Doubts& doubts) {
    Tokenizer tokenizer;
    for (std::size_t row = 0; row < training.examples().size(); ++row) {
        if (const Example& example = training.examples()[row]; example.label.domain == domain && example.label.slots) {
            const Words words = training.corpus().words(row);
            for (std::size_t at = 0; const TokenSlot token : tokenSlotsOf(example, tokenizer)) {
                doubts.addKnown(cuesOfToken(words, at++), token.slot);
            }
        }
    }
}

} // namespace

Doubts doubtsAboutIntents(const Round& round, const Student& student, std::span<const Candidate> candidates) {
    Doubts doubts;
    std::vector<Cue> cues;
    const CorpusView labelled = round.training.corpus();
    for (std::size_t row = 0; row < labelled.size(); ++row) {
        if (student.classOf(row) != student.outside()) {
            doubts.addKnown(cuesOfText(labelled.words(row), cues), student.classOf(row));
        }
    }
    for (const Candidate& candidate : candidates) {
        round.progress.checkCancelled();
        const Words words = round.pool.sentence(candidate.row).words;
        Eigen::ArrayXf chances = student.score(words).head(student.outside());
        chances = (chances - chances.maxCoeff()).exp();
        chances /= chances.sum();
        cuesOfText(words, cues);
        for (int intent = 0; intent < student.outside(); ++intent) {
            doubts.addDoubt(cues, intent, chances[intent], candidate);
        }
        doubts.endCandidate();
    }
    return doubts;
}

SlotDoubts doubtsAboutSlots(const Round& round, DomainId domain, const Student& student,
                            std::span<const Candidate> candidates) {
    SlotDoubts result;
    addKnownSlots(round.training, domain, result.doubts);
    const Crf& tagger = student.tagger();
    Crf::Scratch scratch;
    for (const Candidate& candidate : candidates) {
        round.progress.checkCancelled();
        float& spans = result.spans.emplace_back();
        if (const Sentence sentence = round.pool.sentence(candidate.row);
            tagger.hasSlots() && !sentence.words.empty()) {
            const Table& chances = tagger.tagChances(sentence, scratch);
            for (std::size_t at = 0; at < sentence.words.size(); ++at) {
                const float* tags = chances.row(static_cast<Eigen::Index>(at)).data();
                float begins = 0;
                for (std::size_t slot = 0; slot < tagger.slots().size(); ++slot) {
                    begins += tags[(2 * slot) + 1];
                }
                spans += begins;
                // A wrong span is one error however long it is, so its later tokens count for less.
                constexpr float later = 0.3F;
                const float inSlot = std::max(0.0F, 1 - tags[0]) + 1e-3F;
                const float weight = (begins + (later * inSlot)) / ((1 + later) * inSlot);
                const auto cues = cuesOfToken(sentence.words, at);
                result.doubts.addDoubt(cues, noId, tags[0], candidate, 1.3F * weight);
                for (const float* pair = tags + 1; const SlotId slot : tagger.slots()) {
                    result.doubts.addDoubt(cues, slot, pair[0] + pair[1], candidate, weight);
                    pair += 2;
                }
            }
        }
        result.doubts.endCandidate();
    }
    return result;
}

} // namespace gleaner::gain

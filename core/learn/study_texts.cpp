#include "core/learn/study_texts.h"

#include "core/model/random.h"

namespace gleaner {

StudyTexts::StudyTexts(const TrainingSet& training, std::span<const std::string> unlabelled)
    : corpus(training.tokens()), labelled(corpus.size()) {
    constexpr std::size_t mostLabelledSpecimens = 50'000;
    constexpr std::size_t longestUnlabelled = 100; // Tokens. A pasted document is no utterance.
    Tokenizer tokenizer;
    std::vector<std::uint32_t> real = firstNumbers(labelled);
    std::erase_if(real, [&](std::uint32_t row) { return training.isGenerated(row); });
    const std::size_t count = std::min(real.size(), mostLabelledSpecimens);
    for (std::size_t index = 0; index < count; ++index) {
        const std::uint32_t row = real[index * real.size() / count];
        const std::string& text = training.examples()[row].text;
        specimens.push_back({.row = row, .cases = letterCasesOf(text, tokenizer.split(text))});
    }

    KeyIndex<TwinKey> seen(corpus.twins());
    for (const std::string& text : unlabelled) {
        const std::span<const Token> tokens = tokenizer.split(text);
        if (!tokens.empty() && tokens.size() <= longestUnlabelled && seen.insert(tokenizer.twin()).second) {
            specimens.push_back(
                {.row = static_cast<std::uint32_t>(corpus.size()), .cases = letterCasesOf(text, tokens)});
            corpus.add(text, tokenizer);
        }
    }
}

} // namespace gleaner

#pragma once

#include "core/pool/lexicon.h"

#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace gleaner {

using Words = std::span<const WordId>;

/// One utterance as the models see it.
struct Sentence {
    Words words;
    const LexiconView* lexicon = nullptr;
};

/// Tokenised rows, end to end. A 0 follows each row, so a scan can run across rows without mixing their n-grams.
struct CorpusView {
    std::span<const WordId> tokens;
    std::span<const std::uint32_t> starts; ///< Into `tokens`, with one more for the end.
    LexiconView lexicon;

    [[nodiscard]] std::size_t size() const { return starts.size() - 1; }
    [[nodiscard]] Words words(std::size_t row) const {
        return tokens.subspan(starts[row], starts[row + 1] - starts[row] - 1);
    }
    /// Points into this view, which must outlive it.
    [[nodiscard]] Sentence sentence(std::size_t row) const& { return {words(row), &lexicon}; }
    [[nodiscard]] Sentence sentence(std::size_t row) const&& = delete;
};

/// Tokenised rows in memory, with their twin keys.
class Corpus {
public:
    Corpus() = default;
    /// Tokenises `count` texts on all threads.
    Corpus(std::size_t count, const std::function<std::string_view(std::size_t)>& textAt);

    void add(std::string_view text, Tokenizer& tokenizer);
    void add(const Sentence& sentence, TwinKey twin);

    [[nodiscard]] std::size_t size() const { return m_twins.size(); }
    [[nodiscard]] std::span<const TwinKey> twins() const { return m_twins; }
    [[nodiscard]] CorpusView view() const { return {m_tokens, m_starts, m_lexicon.view()}; }

private:
    void append(const Corpus& other);
    void endRow(TwinKey twin);

    std::vector<WordId> m_tokens;
    std::vector<std::uint32_t> m_starts{0};
    std::vector<TwinKey> m_twins;
    Lexicon m_lexicon;
};

} // namespace gleaner

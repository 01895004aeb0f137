#pragma once

#include "core/pool/key_index.h"
#include "core/text/tokenizer.h"

#include <string>
#include <string_view>

namespace gleaner {

/// The spelling of each word id, which models need for words that they were not trained on.
struct LexiconView {
    KeyIndexView<WordId> words;
    std::span<const std::uint32_t> starts; ///< Into `letters`, with one more for the end.
    std::span<const char> letters;

    [[nodiscard]] std::string_view spellingAt(std::uint32_t number) const {
        return {letters.data() + starts[number], starts[number + 1] - starts[number]};
    }
    [[nodiscard]] std::string_view spelling(WordId word) const {
        const std::uint32_t number = words.find(word);
        return number == notFound ? std::string_view() : spellingAt(number);
    }
};

class Lexicon {
public:
    void add(WordId word, std::string_view spelling) {
        if (m_words.insert(word).second) {
            m_letters += spelling;
            m_starts.push_back(static_cast<std::uint32_t>(m_letters.size()));
        }
    }

    void addAll(const LexiconView& other) {
        for (std::uint32_t number = 0; number < other.words.keys.size(); ++number) {
            add(other.words.keys[number], other.spellingAt(number));
        }
    }

    [[nodiscard]] LexiconView view() const { return {m_words.view(), m_starts, m_letters}; }

private:
    KeyIndex<WordId> m_words;
    std::vector<std::uint32_t> m_starts{0};
    std::string m_letters;
};

} // namespace gleaner

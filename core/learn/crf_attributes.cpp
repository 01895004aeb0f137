#include "core/learn/crf_attributes.h"

#include "core/model/random.h"
#include "core/text/utf8.h"

namespace gleaner {
namespace {

// A token's attributes, by their place among its rows.
constexpr std::size_t windowAt = 0; // The words from two before it to two after it.
constexpr int windowRows = 5;
constexpr std::size_t pairAt = 5; // The four pairs of neighbours in that window.
constexpr int pairRows = 4;
constexpr std::size_t spellingAt = 9; // Its beginnings, endings and shape.
constexpr std::size_t biasAt = 15;
constexpr std::size_t intentAt = 16; // The intent alone, and with the word.
constexpr std::size_t caseAt = 18;   // Its letter case alone, and with its neighbours'.
constexpr std::size_t rowsWithContext = 20;

enum class Kind : std::uint8_t { window, prefix, suffix, shape, bias, intent, intentAndWord, letterCase, letterCases };

std::uint64_t keyOf(Kind kind, std::uint64_t value) {
    return combine(static_cast<std::uint64_t>(kind), value);
}

std::uint64_t hashOf(std::u32string_view letters) {
    std::uint64_t hash = 0;
    for (const char32_t letter : letters) {
        hash = combine(hash, letter);
    }
    return hash;
}

std::array<std::uint64_t, 6> spellingKeys(std::string_view spelling) {
    const std::u32string decoded = toCodePoints(spelling);
    const std::u32string_view letters = decoded;
    const auto prefix = [&](std::size_t n) { return keyOf(Kind::prefix, n + hashOf(letters.substr(0, n))); };
    const auto suffix = [&](std::size_t n) {
        return keyOf(Kind::suffix, n + hashOf(letters.substr(letters.size() - std::min(n, letters.size()))));
    };
    const std::uint64_t shape =
        letters.empty() ? 0 : combine(categoryOf(letters.front()), std::min<std::size_t>(letters.size(), 5));
    return {prefix(3), prefix(4), suffix(2), suffix(3), suffix(4), keyOf(Kind::shape, shape)};
}

} // namespace

CrfAttributes::CrfAttributes(std::uint32_t firstRow, bool usesContext)
    : m_unseenRow(firstRow), m_rowCount(firstRow + 1), m_usesContext(usesContext) {}

std::size_t CrfAttributes::perToken() const {
    return m_usesContext ? rowsWithContext : intentAt;
}

void CrfAttributes::learn(const Sentence& sentence, const Context& context, Memo& memo,
                          std::vector<std::uint32_t>& rows) {
    encode(sentence, context, memo, rows, [&](std::uint64_t key, std::uint32_t count) {
        const auto [number, isNew] = m_keys.insert(key);
        if (isNew) {
            m_firstRows.push_back(m_rowCount);
            m_rowCount += count;
        }
        return m_firstRows[number];
    });
}

void CrfAttributes::find(const Sentence& sentence, const Context& context, Memo& memo,
                         std::vector<std::uint32_t>& rows) const {
    encode(sentence, context, memo, rows, [&](std::uint64_t key, std::uint32_t) {
        const std::uint32_t number = m_keys.find(key);
        return number == notFound ? m_unseenRow : m_firstRows[number];
    });
}

template <class RowOf>
const CrfAttributes::Memo::Word& CrfAttributes::recall(WordId word, const LexiconView& lexicon, Memo& memo,
                                                       const RowOf& rowOf) {
    const auto [number, isNew] = memo.m_numbers.insert(word);
    if (isNew) {
        Memo::Word& entry = memo.m_words.emplace_back();
        entry.window = rowOf(keyOf(Kind::window, word), windowRows);
        std::ranges::transform(spellingKeys(lexicon.spelling(word)), entry.spelling.begin(),
                               [&](std::uint64_t key) { return rowOf(key, 1); });
    }
    return memo.m_words[number];
}

// A word or a pair owns consecutive rows, one for each token that sees it, so it is looked up only once.
template <class RowOf>
void CrfAttributes::encode(const Sentence& sentence, const Context& context, Memo& memo,
                           std::vector<std::uint32_t>& rows, const RowOf& rowOf) const {
    const auto length = static_cast<int>(sentence.words.size());
    const std::size_t base = rows.size();
    rows.resize(base + (sentence.words.size() * perToken()), m_unseenRow);
    const auto attributesOf = [first = rows.data() + base, step = perToken()](int token) {
        return first + (token * step);
    };
    const auto spread = [&](std::uint32_t firstRow, int count, int firstToken, std::size_t place) {
        if (firstRow != m_unseenRow) {
            for (int k = std::max(0, -firstToken); k < std::min(count, length - firstToken); ++k) {
                attributesOf(firstToken + k)[place + k] = firstRow + k;
            }
        }
    };

    const std::uint32_t edge = rowOf(keyOf(Kind::window, 0), windowRows);
    const std::uint32_t bias = rowOf(keyOf(Kind::bias, 0), 1);
    for (const int outside : {-2, -1, length, length + 1}) {
        spread(edge, windowRows, outside - 2, windowAt);
    }
    WordId previous = 0;
    for (int at = 0; at <= length; ++at) {
        const WordId word = at < length ? sentence.words[at] : 0;
        spread(rowOf((std::uint64_t{previous} << 32U) | word, pairRows), pairRows, at - 2, pairAt);
        previous = word;
        if (at == length) {
            break;
        }
        const Memo::Word& known = recall(word, *sentence.lexicon, memo, rowOf);
        spread(known.window, windowRows, at - 2, windowAt);
        std::uint32_t* own = attributesOf(at);
        std::ranges::copy(known.spelling, own + spellingAt);
        own[biasAt] = bias;
    }
    if (m_usesContext) {
        encodeContext(sentence.words, context, attributesOf(0), rowOf);
    }
}

template <class RowOf>
void CrfAttributes::encodeContext(Words words, const Context& context, std::uint32_t* rows, const RowOf& rowOf) {
    const auto caseOf = [&](std::size_t token) {
        return token < words.size() ? 1 + static_cast<unsigned>(context.cases[token]) : 0;
    };
    for (std::size_t at = 0; at < words.size(); ++at, rows += rowsWithContext) {
        if (context.intent != noId) {
            rows[intentAt] = rowOf(keyOf(Kind::intent, context.intent), 1);
            rows[intentAt + 1] = rowOf(keyOf(Kind::intentAndWord, combine(context.intent, words[at])), 1);
        }
        if (!context.cases.empty()) {
            rows[caseAt] = rowOf(keyOf(Kind::letterCase, caseOf(at)), 1);
            rows[caseAt + 1] =
                rowOf(keyOf(Kind::letterCases, (caseOf(at - 1) << 6U) | (caseOf(at) << 3U) | caseOf(at + 1)), 1);
        }
    }
}

} // namespace gleaner

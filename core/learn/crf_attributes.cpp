#include "core/learn/crf_attributes.h"

#include "core/model/random.h"
#include "core/text/utf8.h"

#include <array>

namespace gleaner {
namespace {

// A token's attributes, by their place among its rows.
constexpr std::size_t windowAt = 0; // The words from two before it to two after it.
constexpr int windowRows = 5;
constexpr std::size_t pairAt = 5; // The four pairs of neighbours in that window.
constexpr int pairRows = 4;
constexpr std::size_t ownAt = 9;     // Its beginnings, endings and shape, and a constant.
constexpr std::size_t intentAt = 16; // The intent alone, and with the word.
constexpr std::size_t caseAt = 18;   // Its letter case alone, and with its neighbours'.
constexpr std::size_t clueAt = 20;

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

/// The attributes that follow from a word's spelling alone.
std::array<std::uint64_t, intentAt - ownAt> ownKeys(std::string_view spelling) {
    const std::u32string decoded = toCodePoints(spelling);
    const std::u32string_view letters = decoded;
    const auto prefix = [&](std::size_t n) { return keyOf(Kind::prefix, n + hashOf(letters.substr(0, n))); };
    const auto suffix = [&](std::size_t n) {
        return keyOf(Kind::suffix, n + hashOf(letters.substr(letters.size() - std::min(n, letters.size()))));
    };
    const std::uint64_t shape =
        letters.empty() ? 0 : combine(categoryOf(letters.front()), std::min<std::size_t>(letters.size(), 5));
    return {prefix(3), prefix(4), suffix(2), suffix(3), suffix(4), keyOf(Kind::shape, shape), keyOf(Kind::bias, 0)};
}

/// A word or a pair owns consecutive rows, one for each token that sees it, so it is looked up only once.
struct Reach {
    int firstToken;
    int rows;
    std::size_t place;

    static Reach ofWord(int at) { return {.firstToken = at - 2, .rows = windowRows, .place = windowAt}; }

    // Of its rows, those that fall on a token.
    [[nodiscard]] int begin() const { return std::max(0, -firstToken); }
    [[nodiscard]] int end(Words words) const { return std::min(rows, static_cast<int>(words.size()) - firstToken); }
};

/// Visits every attribute but those of single words, which the caller may remember.
template <class Visit>
void forEachSharedAttribute(Words words, const CrfAttributes::Context& context, const Visit& visit) {
    const auto length = static_cast<int>(words.size());
    for (const int outside : {-2, -1, length, length + 1}) {
        visit(keyOf(Kind::window, 0), Reach::ofWord(outside));
    }
    std::uint64_t pair = 0;
    for (int at = 0; at <= length; ++at) {
        pair = (pair << 32U) | (at < length ? words[at] : 0);
        visit(pair, Reach{.firstToken = at - 2, .rows = pairRows, .place = pairAt});
    }
    for (int at = 0; context.intent != noId && at < length; ++at) {
        visit(keyOf(Kind::intent, context.intent), Reach{at, 1, intentAt});
        visit(keyOf(Kind::intentAndWord, combine(context.intent, words[at])), Reach{at, 1, intentAt + 1});
    }
    const auto caseOf = [&](int at) {
        return at < 0 || at >= length ? 0 : 1 + static_cast<unsigned>(context.cases[at]);
    };
    for (int at = 0; at < std::ssize(context.cases); ++at) {
        visit(keyOf(Kind::letterCase, caseOf(at)), Reach{at, 1, caseAt});
        visit(keyOf(Kind::letterCases, (caseOf(at - 1) << 6U) | (caseOf(at) << 3U) | caseOf(at + 1)),
              Reach{at, 1, caseAt + 1});
    }
    for (int at = 0; at < length; ++at) {
        const std::size_t count = context.clues.size() / words.size();
        for (std::size_t clue = 0; clue < count; ++clue) {
            if (const std::uint64_t key = context.clues[(at * count) + clue]; key != CrfAttributes::noClue) {
                visit(key, Reach{at, 1, clueAt + clue});
            }
        }
    }
}

} // namespace

CrfAttributes::CrfAttributes(std::uint32_t firstRow, bool usesContext, std::size_t cluesPerToken)
    : m_unseenRow(firstRow), m_rowCount(firstRow + 1), m_perToken(usesContext ? clueAt + cluesPerToken : intentAt) {}

void CrfAttributes::learn(const Sentence& sentence, const Context& context, std::vector<std::uint32_t>& rows) {
    const Words words = sentence.words;
    const std::size_t base = rows.size();
    rows.resize(base + (words.size() * perToken()), m_unseenRow);
    const auto add = [&](std::uint64_t key, Reach reach) {
        const auto [number, isNew] = m_keys.insert(key);
        if (isNew) {
            m_firstRows.push_back(m_rowCount);
            m_rowCount += reach.rows;
        }
        for (int k = reach.begin(); k < reach.end(words); ++k) {
            rows[base + ((reach.firstToken + k) * perToken()) + reach.place + k] = m_firstRows[number] + k;
        }
    };
    forEachSharedAttribute(words, context, add);
    for (int at = 0; at < std::ssize(words); ++at) {
        add(keyOf(Kind::window, words[at]), Reach::ofWord(at));
        for (std::size_t place = ownAt; const std::uint64_t key : ownKeys(sentence.lexicon->spelling(words[at]))) {
            add(key, {.firstToken = at, .rows = 1, .place = place++});
        }
    }
}

void CrfAttributes::score(const Sentence& sentence, const Context& context, const Table& weights, Memo& memo,
                          float* scores) const {
    constexpr std::size_t mostRemembered = std::size_t{1} << 24U;
    if (memo.m_ownScores.size() > mostRemembered) {
        memo = {};
    }
    const Words words = sentence.words;
    const Eigen::Index width = weights.cols();
    memo.m_additions.clear();
    const auto add = [&](std::uint32_t firstRow, Reach reach) {
        if (const int skipped = reach.begin(); firstRow != m_unseenRow) {
            memo.m_additions.push_back({.fromRow = firstRow + skipped,
                                        .toRow = reach.firstToken + skipped,
                                        .rows = reach.end(words) - skipped});
        }
    };
    memo.m_numbers.resize(words.size());
    for (int at = 0; at < std::ssize(words); ++at) {
        memo.m_numbers[at] = remember(words[at], *sentence.lexicon, weights, memo);
        add(memo.m_windows[memo.m_numbers[at]], Reach::ofWord(at));
    }
    forEachSharedAttribute(words, context, [&](std::uint64_t key, Reach reach) { add(rowOf(key), reach); });
    rows::sumGroups({.data = memo.m_ownScores.data(), .width = width, .stride = width}, memo.m_numbers, 1, scores);
    rows::addRuns(input(weights), memo.m_additions, scores);
}

std::uint32_t CrfAttributes::rowOf(std::uint64_t key) const {
    const std::uint32_t number = m_keys.find(key);
    return number == notFound ? m_unseenRow : m_firstRows[number];
}

std::uint32_t CrfAttributes::remember(WordId word, const LexiconView& lexicon, const Table& weights, Memo& memo) const {
    const auto [number, isNew] = memo.m_words.insert(word);
    if (isNew) {
        std::array<std::uint32_t, intentAt - ownAt> own{};
        std::ranges::transform(ownKeys(lexicon.spelling(word)), own.begin(),
                               [&](std::uint64_t key) { return rowOf(key); });
        memo.m_windows.push_back(rowOf(keyOf(Kind::window, word)));
        memo.m_ownScores.resize(memo.m_ownScores.size() + weights.cols());
        rows::sumGroups(input(weights), own, own.size(), &memo.m_ownScores[number * weights.cols()]);
    }
    return number;
}

} // namespace gleaner

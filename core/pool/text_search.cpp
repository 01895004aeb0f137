#include "core/pool/text_search.h"

#include "core/task/parallel.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <QRegularExpression>

#include <map>
#include <numeric>

namespace gleaner {
namespace {

/// The word with plain letters for the accented Latin ones, or an empty string if it has none.
std::string withoutAccents(std::string_view word) {
    constexpr char32_t latinEnd = 0x1F00;
    static const std::string plainLetters = [] {
        std::string letters(latinEnd, 0);
        for (char32_t letter = 0xC0; letter < latinEnd; ++letter) {
            const QChar base = QString(QChar(letter)).normalized(QString::NormalizationForm_D).front();
            letters[letter] = base.unicode() < 0x80 ? base.toLatin1() : '\0';
        }
        return letters;
    }();
    std::string plain;
    std::size_t copied = 0;
    for (std::size_t at = 0; at < word.size();) {
        const std::size_t from = at;
        const char32_t letter = static_cast<unsigned char>(word[at]) < 0x80 ? word[at++] : nextCodePoint(word, at);
        if (letter < latinEnd && plainLetters[letter] != 0) {
            plain.append(word.substr(copied, from - copied)).push_back(plainLetters[letter]);
            copied = at;
        }
    }
    return copied == 0 ? plain : plain.append(word.substr(copied));
}

bool fits(std::string_view word, const TextQuery::Term& term, std::size_t place) {
    const std::string_view wanted = term.spellings[place];
    const bool mayStartEarlier = !term.isWhole && place == 0;
    if (!term.isWhole && place + 1 == term.spellings.size()) {
        return mayStartEarlier ? word.find(wanted) != std::string_view::npos : word.starts_with(wanted);
    }
    return mayStartEarlier ? word.ends_with(wanted) : word == wanted;
}

/// A word of the lexicon by its number, and the number of a token of the query that it fits.
struct Fit {
    std::uint32_t word;
    std::uint32_t token;
};

void addFits(std::uint32_t word, std::string_view spelling, const TextQuery& query, std::vector<Fit>& found) {
    const std::string plain = withoutAccents(spelling);
    for (std::uint32_t token = 0; const TextQuery::Term& term : query.terms) {
        for (std::size_t place = 0; place < term.spellings.size(); ++place, ++token) {
            if (fits(spelling, term, place) || (!plain.empty() && fits(plain, term, place))) {
                found.push_back({word, token});
            }
        }
    }
}

/// The numbers of the words that fit each token of the query.
using Fitting = std::map<std::uint32_t, std::vector<std::uint32_t>>;

std::optional<FewWords> ifFew(std::span<const std::uint32_t> numbers, const LexiconView& lexicon) {
    FewWords words{};
    if (numbers.empty() || numbers.size() > words.size()) {
        return std::nullopt;
    }
    for (std::size_t place = 0; place < words.size(); ++place) {
        words.at(place) = lexicon.words.keys[numbers[place % numbers.size()]];
    }
    return words;
}

/// A pair if there is one, and of those the rarest. Rare words come late in a lexicon.
std::optional<Anchor> anchorOf(const TextQuery& query, const Fitting& fitting, const LexiconView& lexicon) {
    std::optional<Anchor> best;
    std::pair<bool, std::uint32_t> bestRank;
    for (std::uint32_t token = 0; const TextQuery::Term& term : query.terms) {
        for (std::size_t place = 0; place < term.spellings.size(); ++place, ++token) {
            const std::optional<FewWords> first = ifFew(fitting.at(token), lexicon);
            if (!first) {
                continue;
            }
            const auto second =
                place + 1 < term.spellings.size() ? ifFew(fitting.at(token + 1), lexicon) : std::nullopt;
            const std::pair rank(second.has_value(), fitting.at(token).front());
            if (!best || rank > bestRank) {
                best = {.first = *first, .second = second};
                bestRank = rank;
            }
        }
    }
    return best;
}

/// What `collect(begin, end, found)` finds in the chunks of a range, on all threads and in order.
template <class Value>
std::vector<Value> collected(std::size_t begin, std::size_t end, auto collect) {
    const Chunks chunks{.total = end - begin, .size = 1U << 14U};
    std::vector<std::vector<Value>> parts(chunks.count());
    parallelFor(chunks.count(), [&](std::size_t chunk, std::size_t) {
        std::vector<Value> found;
        collect(begin + chunks.begin(chunk), begin + chunks.end(chunk), found);
        parts[chunk] = std::move(found);
    });
    std::vector<Value> all;
    all.reserve(std::transform_reduce(parts.begin(), parts.end(), std::size_t{0}, std::plus(), std::ranges::size));
    for (const std::vector<Value>& part : parts) {
        all.insert(all.end(), part.begin(), part.end());
    }
    return all;
}

} // namespace

TextQuery::TextQuery(std::string_view typed) {
    static const QRegularExpression syntax(
        QStringLiteral(R"(["“”„«»「」]([^"“”„«»「」]*)["“”„«»「」]?|([^\s"“”„«»「」]+))"),
        QRegularExpression::UseUnicodePropertiesOption);
    Tokenizer tokenizer;
    for (const QRegularExpressionMatch& match : syntax.globalMatch(qt(typed))) {
        Term term{.spellings = {}, .isWhole = match.lastCapturedIndex() == 1};
        const std::string text = match.captured(match.lastCapturedIndex()).toStdString();
        for (const Token& token : tokenizer.split(text)) {
            term.spellings.emplace_back(tokenizer.spelling(token));
        }
        if (!term.spellings.empty()) {
            terms.push_back(std::move(term));
        }
    }
}

TextSearch::WordSet::WordSet(std::span<const WordId> words)
    : m_mask(std::bit_ceil(std::clamp<WordId>(64 * words.size(), 1U << 12U, 1U << 22U)) - 1), m_mayHave(m_mask + 1),
      m_words(words) {
    for (const WordId word : words) {
        m_mayHave[word & m_mask] = 1;
    }
}

TextSearch::TextSearch(const TextQuery& query, const CorpusView& corpus, std::span<const Sketch> sketches)
    : m_corpus(corpus), m_sketches(sketches) {
    const LexiconView& lexicon = m_corpus.lexicon;
    const auto collect = [&](std::size_t begin, std::size_t end, std::vector<Fit>& found) {
        for (auto word = static_cast<std::uint32_t>(begin); word < end; ++word) {
            addFits(word, lexicon.spellingAt(word), query, found);
        }
    };
    Fitting fitting;
    for (const Fit& fit : collected<Fit>(0, query.terms.empty() ? 0 : lexicon.words.keys.size(), collect)) {
        fitting[fit.token].push_back(fit.word);
    }
    for (std::uint32_t token = 0; const TextQuery::Term& term : query.terms) {
        std::vector<WordSet>& sets = m_terms.emplace_back();
        for (; sets.size() < term.spellings.size(); ++token) {
            std::vector<WordId> words;
            Sketch shared = ~Sketch{0};
            for (const std::uint32_t word : fitting[token]) {
                words.push_back(lexicon.words.keys[word]);
                shared &= sketchOf(lexicon.spellingAt(word));
            }
            sets.emplace_back(words);
            m_needed |= shared;
            m_isHopeless |= words.empty();
        }
    }
    if (std::popcount(m_needed) <= 5) {
        m_anchor = anchorOf(query, fitting, lexicon);
    }
}

bool TextSearch::lacksAnchor(std::size_t begin, std::size_t end) const {
    const std::uint32_t first = m_corpus.starts[begin];
    return m_anchor && !mayContain(m_corpus.tokens.subspan(first, m_corpus.starts[end] - first), *m_anchor);
}

bool TextSearch::matches(Words words) const {
    const auto isIn = [](WordId word, const WordSet& set) { return set.contains(word); };
    return std::ranges::all_of(
        m_terms, [&](const std::vector<WordSet>& term) { return !std::ranges::search(words, term, isIn).empty(); });
}

void TextSearch::scan(std::size_t begin, std::size_t end, std::vector<std::uint32_t>& found) const {
    // Without a branch in the first loop, the second knows its rows early enough to fetch them ahead.
    constexpr std::size_t lookAhead = 8;
    constexpr std::size_t group = 16;
    std::vector<std::uint32_t> likely(end - begin);
    std::size_t count = 0;
    for (std::size_t first = begin; first < end; first += group) {
        const std::size_t last = std::min(first + group, end);
        for (std::size_t row = lacksAnchor(first, last) ? last : first; row < last; ++row) {
            likely[count] = static_cast<std::uint32_t>(row);
            count += m_sketches.empty() || (m_sketches[row] & m_needed) == m_needed ? 1 : 0;
        }
    }
    for (std::size_t at = 0; at < count; ++at) {
        __builtin_prefetch(&m_corpus.starts[likely[std::min(at + (2 * lookAhead), count - 1)]]);
        __builtin_prefetch(m_corpus.words(likely[std::min(at + lookAhead, count - 1)]).data());
        if (matches(m_corpus.words(likely[at]))) {
            found.push_back(likely[at]);
        }
    }
}

std::vector<std::uint32_t> TextSearch::rowsIn(std::size_t begin, std::size_t end, const Progress& progress) const {
    const auto collect = [&](std::size_t from, std::size_t to, std::vector<std::uint32_t>& found) {
        progress.checkCancelled();
        scan(from, to, found);
    };
    return collected<std::uint32_t>(begin, m_isHopeless ? begin : end, collect);
}

} // namespace gleaner

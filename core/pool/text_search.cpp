#include "core/pool/text_search.h"

#include "core/task/parallel.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <QRegularExpression>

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

/// A word of the lexicon, and the number of a token of the query that it fits.
using Fit = std::pair<WordId, std::size_t>;

void addFits(WordId word, std::string_view spelling, const TextQuery& query, std::vector<Fit>& found) {
    const std::string plain = withoutAccents(spelling);
    std::size_t token = 0;
    for (const TextQuery::Term& term : query.terms) {
        for (std::size_t place = 0; place < term.spellings.size(); ++place, ++token) {
            if (fits(spelling, term, place) || (!plain.empty() && fits(plain, term, place))) {
                found.emplace_back(word, token);
            }
        }
    }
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

void TextSearch::WordSet::add(WordId word) {
    m_words.insert(word);
    m_mayHave[word % tableSize] = 1;
}

std::size_t TextSearch::WordSet::findIn(Words words, std::size_t from) const {
    constexpr std::size_t stride = 8; // With one branch for all of them, a scan is as fast as the memory.
    for (std::size_t at = from; at < words.size();) {
        for (; at + stride <= words.size(); at += stride) {
            std::uint8_t any = 0;
            for (std::size_t step = 0; step < stride; ++step) {
                any |= mayHave(words[at + step]);
            }
            if (any != 0) {
                break;
            }
        }
        for (const std::size_t end = std::min(at + stride, words.size()); at < end; ++at) {
            if (contains(words[at])) {
                return at;
            }
        }
    }
    return words.size();
}

TextSearch::TextSearch(const TextQuery& query, const CorpusView& corpus) : m_corpus(corpus) {
    if (!query.terms.empty()) {
        collectWords(query);
        m_rarest = rarestSet();
    }
}

void TextSearch::collectWords(const TextQuery& query) {
    for (const TextQuery::Term& term : query.terms) {
        m_termLengths.push_back(term.spellings.size());
        m_sets.resize(m_sets.size() + term.spellings.size());
    }
    const LexiconView& lexicon = m_corpus.lexicon;
    const auto collect = [&](std::size_t begin, std::size_t end, std::vector<Fit>& found) {
        for (auto number = static_cast<std::uint32_t>(begin); number < end; ++number) {
            addFits(lexicon.words.keys[number], lexicon.spellingAt(number), query, found);
        }
    };
    for (const auto& [word, token] : collected<Fit>(0, lexicon.words.keys.size(), collect)) {
        m_sets[token].add(word);
    }
}

std::size_t TextSearch::rarestSet() const {
    const Words sample = m_corpus.tokens.first(std::min<std::size_t>(m_corpus.tokens.size(), 100'000));
    std::vector<std::int64_t> counts(m_sets.size());
    std::ranges::transform(m_sets, counts.begin(), [&](const WordSet& set) {
        return set.isEmpty() ? -1 : std::ranges::count_if(sample, [&](WordId word) { return set.mayHave(word) != 0; });
    });
    return std::ranges::min_element(counts) - counts.begin();
}

bool TextSearch::matches(Words words) const {
    const auto isIn = [](WordId word, const WordSet& set) { return set.contains(word); };
    std::size_t first = 0;
    return std::ranges::all_of(m_termLengths, [&](std::size_t length) {
        const std::size_t term = std::exchange(first, first + length);
        return (length == 1 && term == m_rarest) ||
               !std::ranges::search(words, std::span(m_sets).subspan(term, length), isIn).empty();
    });
}

/// Runs over the tokens for the rarest word that every match has, and looks closer only at the rows with it.
void TextSearch::scan(std::size_t row, std::size_t endRow, std::vector<std::uint32_t>& found) const {
    const WordSet& sign = m_sets[m_rarest];
    const Words tokens = m_corpus.tokens.first(m_corpus.starts[endRow]);
    for (std::size_t at = sign.findIn(tokens, m_corpus.starts[row]); at < tokens.size();
         at = sign.findIn(tokens, m_corpus.starts[++row])) {
        while (m_corpus.starts[row + 1] <= at) {
            ++row;
        }
        if (matches(m_corpus.words(row))) {
            found.push_back(static_cast<std::uint32_t>(row));
        }
    }
}

std::vector<std::uint32_t> TextSearch::rowsIn(std::size_t begin, std::size_t end, const Progress& progress) const {
    return collected<std::uint32_t>(begin, end,
                                    [&](std::size_t from, std::size_t to, std::vector<std::uint32_t>& found) {
                                        progress.checkCancelled();
                                        if (m_sets.empty()) {
                                            found.resize(to - from);
                                            std::iota(found.begin(), found.end(), from);
                                        } else if (!m_sets[m_rarest].isEmpty()) {
                                            scan(from, to, found);
                                        }
                                    });
}

} // namespace gleaner

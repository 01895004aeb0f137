#include "core/pool/text_search.h"

#include "core/model/random.h"
#include "core/task/parallel.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <QRegularExpression>

namespace gleaner {
namespace {

/// The words of a lexicon that fit one token of a term.
class WordSet {
public:
    void add(WordId word) {
        m_words.insert(word);
        m_mayHave[word & mask] = 1;
    }
    /// Most words fail at the table, which stays in the processor's nearest cache.
    [[nodiscard]] bool contains(WordId word) const { return m_mayHave[word & mask] != 0 && m_words.contains(word); }
    [[nodiscard]] std::size_t size() const { return m_words.size(); }

private:
    static constexpr WordId mask = (1U << 15U) - 1;

    std::vector<std::uint8_t> m_mayHave = std::vector<std::uint8_t>(mask + 1);
    KeyIndex<WordId> m_words;
};

using Pattern = std::vector<WordSet>;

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

bool fits(std::string_view word, const TextSearch::Term& term, std::size_t place) {
    const std::string_view wanted = term.spellings[place];
    const bool mayStartEarlier = !term.isWhole && place == 0;
    if (!term.isWhole && place + 1 == term.spellings.size()) {
        return mayStartEarlier ? word.find(wanted) != std::string_view::npos : word.starts_with(wanted);
    }
    return mayStartEarlier ? word.ends_with(wanted) : word == wanted;
}

Pattern patternOf(const TextSearch::Term& term, const LexiconView& lexicon) {
    Pattern pattern(term.spellings.size());
    for (std::uint32_t number = 0; number < lexicon.words.keys.size(); ++number) {
        const std::string_view word = lexicon.spellingAt(number);
        const std::string plain = withoutAccents(word);
        for (std::size_t place = 0; place < pattern.size(); ++place) {
            if (fits(word, term, place) || (!plain.empty() && fits(plain, term, place))) {
                pattern[place].add(lexicon.words.keys[number]);
            }
        }
    }
    return pattern;
}

bool occursIn(const Pattern& pattern, Words words) {
    const auto isIn = [](WordId word, const WordSet& set) { return set.contains(word); };
    return !std::ranges::search(words, pattern, isIn).empty();
}

/// Runs over the tokens for one word that every match has, and looks closer only at the rows with it.
void scan(const CorpusView& corpus, std::size_t row, std::size_t endRow, const WordSet& sign,
          std::span<const Pattern> patterns, std::vector<std::uint32_t>& found) {
    const bool isProof = patterns.size() == 1 && patterns.front().size() == 1;
    const std::size_t end = corpus.starts[endRow];
    for (std::size_t at = corpus.starts[row]; at < end; ++at) {
        if (!sign.contains(corpus.tokens[at])) {
            continue;
        }
        while (corpus.starts[row + 1] <= at) {
            ++row;
        }
        if (isProof ||
            std::ranges::all_of(patterns, [&](const Pattern& one) { return occursIn(one, corpus.words(row)); })) {
            found.push_back(static_cast<std::uint32_t>(row));
        }
        at = corpus.starts[row + 1] - 1;
    }
}

} // namespace

TextSearch::TextSearch(std::string_view query) {
    static const QRegularExpression terms(
        QStringLiteral(R"(["“”„«»「」]([^"“”„«»「」]*)["“”„«»「」]?|([^\s"“”„«»「」]+))"),
        QRegularExpression::UseUnicodePropertiesOption);
    Tokenizer tokenizer;
    for (const QRegularExpressionMatch& match : terms.globalMatch(qt(query))) {
        Term term{.spellings = {}, .isWhole = match.lastCapturedIndex() == 1};
        const std::string text = match.captured(match.lastCapturedIndex()).toStdString();
        for (const Token& token : tokenizer.split(text)) {
            term.spellings.emplace_back(tokenizer.spelling(token));
        }
        if (!term.spellings.empty()) {
            m_terms.push_back(std::move(term));
        }
    }
}

std::vector<std::uint32_t> TextSearch::rowsIn(const CorpusView& corpus, const Progress& progress) const {
    if (isEmpty() || corpus.size() == 0) {
        return firstNumbers(corpus.size());
    }
    std::vector<Pattern> patterns;
    patterns.reserve(m_terms.size());
    std::pair<std::size_t, std::size_t> longest; // The longest token is likely the rarest.
    for (const Term& term : m_terms) {
        progress.checkCancelled();
        patterns.push_back(patternOf(term, corpus.lexicon));
        for (std::size_t place = 0; place < term.spellings.size(); ++place) {
            if (patterns.back()[place].size() == 0) {
                return {};
            }
            if (term.spellings[place].size() > m_terms[longest.first].spellings[longest.second].size()) {
                longest = {patterns.size() - 1, place};
            }
        }
    }
    const Chunks chunks{.total = corpus.size(), .size = 1U << 15U};
    std::vector<std::vector<std::uint32_t>> parts(chunks.count());
    parallelFor(chunks.count(), [&](std::size_t chunk, std::size_t) {
        progress.checkCancelled();
        std::vector<std::uint32_t> found;
        scan(corpus, chunks.begin(chunk), chunks.end(chunk), patterns[longest.first][longest.second], patterns, found);
        parts[chunk] = std::move(found);
    });
    std::vector<std::uint32_t> rows;
    for (const std::vector<std::uint32_t>& part : parts) {
        rows.insert(rows.end(), part.begin(), part.end());
    }
    return rows;
}

} // namespace gleaner

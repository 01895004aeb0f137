#include "core/select/gain/word_parts.h"

#include "core/model/random.h"
#include "core/text/utf8.h"

#include <cmath>

namespace gleaner::gain {

WordParts::WordParts(const GramRows& rows) {
    constexpr std::size_t gramLength = 4;
    KeyIndex<std::uint64_t> grams;
    for (std::uint32_t word = 0; const std::string_view spelling : rows.spellings()) {
        m_parts.push_back(word++);
        const std::u32string letters = U' ' + toCodePoints(spelling) + U' ';
        for (auto end = letters.begin() + gramLength - 1; end++ != letters.end();) {
            const std::uint64_t key = std::accumulate(end - gramLength, end, std::uint64_t{0}, combine);
            m_parts.push_back(rows.wordCount() + grams.insert(key).first);
        }
        m_starts.push_back(m_parts.size());
    }
    m_counts.resize(rows.wordCount() + grams.size());
    for (const std::uint32_t word : rows.words()) {
        ++m_counts[word];
    }
    for (std::uint32_t word = 0; word < rows.wordCount(); ++word) {
        for (const std::uint32_t gram : of(word).subspan(1)) {
            m_counts[gram] += m_counts[word];
        }
    }
}

float rarityOf(float count, const GramRows& rows) {
    const auto size = static_cast<float>(rows.size());
    return 1 + std::log((size + 1) / (std::min(count, size) + 1));
}

} // namespace gleaner::gain

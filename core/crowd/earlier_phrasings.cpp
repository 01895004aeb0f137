#include "core/crowd/earlier_phrasings.h"

#include "core/model/random.h"
#include "core/text/edit_distance.h"
#include "core/text/tokenizer.h"
#include "core/text/utf8.h"

#include <QChar>

namespace gleaner {
namespace {

/// It stops counting there, which most texts reach in a step or two.
template <class Bits>
bool hasMoreOwnBits(const Bits& bits, const Bits& other, int most) {
    for (std::size_t word = 0; word < bits.size(); ++word) {
        for (std::uint64_t own = bits[word] & ~other[word]; own != 0; own &= own - 1) {
            if (--most < 0) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

std::u32string maskedForm(const Row& row) {
    static thread_local Tokenizer tokenizer;
    std::u32string masked;
    std::span<const Span> spans = row.meaning.spans();
    const Span* last = nullptr;
    bool isUnspaced = false;
    for (const Token& token : tokenizer.split(row.text)) {
        while (!spans.empty() && spans.front().end <= token.start) {
            spans = spans.subspan(1);
        }
        const Span* span = !spans.empty() && spans.front().start < token.end ? &spans.front() : nullptr;
        const std::u32string word =
            span != nullptr ? std::u32string(1, valueMark) : toCodePoints(tokenizer.spelling(token));
        if (span != nullptr ? std::exchange(last, span) == span : !QChar::isLetterOrNumber(word.front())) {
            continue;
        }
        // Spaces would count for as much as the characters of Chinese.
        const bool wasUnspaced =
            std::exchange(isUnspaced, word.size() == 1 && word.front() >= 0xE00 && span == nullptr);
        masked.append(masked.empty() || isUnspaced || wasUnspaced ? U"" : U" ").append(word);
    }
    return masked;
}

EarlierPhrasings::Pairs EarlierPhrasings::pairsOf(std::u32string_view text) {
    Pairs pairs{};
    for (std::size_t at = 1; at < text.size(); ++at) {
        const std::uint64_t bit = combine(text[at - 1], text[at]) % (64 * pairs.size());
        pairs[bit / 64] |= std::uint64_t{1} << (bit % 64);
    }
    return pairs;
}

void EarlierPhrasings::add(const std::u32string& masked) {
    m_byLength.resize(std::max(m_byLength.size(), masked.size() + 1));
    m_byLength[masked.size()].pairs.push_back(pairsOf(masked));
    m_byLength[masked.size()].texts += masked;
}

bool EarlierPhrasings::hasNearer(const std::u32string& masked, int edits) const {
    const int most = edits - 1;
    const Pairs own = pairsOf(masked);
    const EditDistance distance(masked);
    const auto last = std::min(std::ssize(masked) + most, std::ssize(m_byLength) - 1);
    for (auto length = std::max<std::ptrdiff_t>(0, std::ssize(masked) - most); length <= last; ++length) {
        const auto& [pairs, texts] = m_byLength[length];
        for (std::size_t index = 0; index < pairs.size(); ++index) {
            if (!hasMoreOwnBits(own, pairs[index], 2 * most) && !hasMoreOwnBits(pairs[index], own, 2 * most) &&
                distance.to(std::u32string_view(texts).substr(index * length, length)) <= most) {
                return true;
            }
        }
    }
    return false;
}

} // namespace gleaner

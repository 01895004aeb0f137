#pragma once

#include "core/model/label.h"

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gleaner {

/// A hash of a token's normalised spelling, and never 0. Being a hash, it means the same in every project and thread.
using WordId = std::uint32_t;

struct Token {
    WordId word = 0;
    Offset start{};
    Offset end{};
    std::uint32_t foldedStart = 0; ///< Bytes into the normalised text.
    std::uint32_t foldedEnd = 0;

    bool operator==(const Token&) const = default;
};

/// Cuts valid UTF-8 into runs of letters, runs of digits and single symbols. In scripts written without spaces each
/// grapheme is a token, since dictionary words cut across slots. One tokenizer serves one thread.
class Tokenizer {
public:
    /// Raise this with any change to the tokens, so that caches are rebuilt.
    static constexpr std::uint32_t version = 1;

    Tokenizer();
    ~Tokenizer();
    Tokenizer(Tokenizer&&) noexcept;
    Tokenizer& operator=(Tokenizer&&) noexcept;

    /// The result, and all the accessors' results, last until the next text.
    std::span<const Token> split(std::string_view text);
    /// Gives the same tokens as `split`, without its short cuts.
    std::span<const Token> splitByGraphemes(std::string_view text);

    /// The text in NFKC with case folded, invisible characters dropped, and single spaces between words.
    [[nodiscard]] std::string_view folded() const { return {m_folded.data(), m_foldedSize}; }
    [[nodiscard]] std::string_view spelling(const Token& token) const;
    [[nodiscard]] TwinKey twin() const;
    /// Of the part from one token to another.
    [[nodiscard]] TwinKey twin(const Token& first, const Token& last) const;

private:
    enum class Kind : std::uint8_t { space, letter, digit, single };
    struct Graphemes;

    static Kind kindOf(std::string_view foldedGrapheme);
    void reset(std::string_view text);
    void splitAscii(std::string_view text);
    bool splitByCodePoints(std::string_view text);
    void addGrapheme(std::string_view grapheme, bool mayChange, std::int32_t start, std::int32_t end);
    std::span<const Token> finish();

    std::unique_ptr<Graphemes> m_graphemes;
    std::vector<Token> m_tokens;
    std::string m_folded;
    std::size_t m_foldedSize = 0;
    std::string m_scratch;
    Kind m_previous = Kind::space;
};

TwinKey twinKeyOf(std::string_view text);
std::string foldedForm(std::string_view text);

} // namespace gleaner

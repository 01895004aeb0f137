#pragma once

#include "core/text/tokenizer.h"

#include <QString>

namespace gleaner {

/// A token outside all spans, or the whole value of a slot.
struct Piece {
    QString gap{}; ///< The white space before it.
    QString text{};
    WordId word = 0; ///< Of a token.
    SlotId slot = noId;
    std::string details{};

    [[nodiscard]] bool isValue() const { return slot != noId; }
    [[nodiscard]] bool isPunctuation() const { return !isValue() && text.front().isPunct(); }
    /// The same word, or a value of the same slot.
    [[nodiscard]] bool isLike(const Piece& other) const { return word == other.word && slot == other.slot; }
};

using Pieces = std::vector<Piece>;

Pieces piecesOf(std::string_view text, Tokenizer& tokenizer);

/// A labelled text as pieces. A span is a piece and has no offsets, so no edit can leave it on the wrong words.
class Wording {
public:
    Wording(const Example& example, Tokenizer& tokenizer);

    [[nodiscard]] Example example() const;

    [[nodiscard]] const Label& label() const { return m_label; }
    [[nodiscard]] std::span<const Piece> pieces() const { return m_pieces; }
    [[nodiscard]] std::size_t size() const { return m_pieces.size(); }
    /// Without the punctuation at the end.
    [[nodiscard]] std::size_t bodySize() const;
    /// Whether the words stand from that piece on.
    [[nodiscard]] bool has(std::span<const Piece> words, std::size_t at) const;

    /// Puts other pieces in the place of some, with the spaces that the script needs. A first capital stays in front.
    void splice(std::size_t begin, std::size_t end, Pieces others);
    void respell(std::size_t piece, const QString& text);
    /// What the span said about its old value is dropped.
    void setValue(std::size_t piece, const QString& value);

private:
    void separate(std::size_t piece);

    Label m_label;
    Pieces m_pieces;
};

} // namespace gleaner

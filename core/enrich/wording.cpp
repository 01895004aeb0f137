#include "core/enrich/wording.h"

#include "core/task/tr.h"
#include "core/text/offset_map.h"
#include "core/text/utf8.h"

namespace gleaner {
namespace {

char32_t firstOf(const Piece& piece) {
    return piece.text.toUcs4().front();
}

char32_t lastOf(const Piece& piece) {
    return piece.text.toUcs4().back();
}

bool isUnspaced(char32_t letter) {
    constexpr std::array scripts{QChar::Script_Han, QChar::Script_Hiragana, QChar::Script_Katakana, QChar::Script_Thai,
                                 QChar::Script_Lao, QChar::Script_Khmer,    QChar::Script_Myanmar};
    const bool isWidePunctuation = (letter >= 0x3000 && letter <= 0x30FF) || (letter >= 0xFF00 && letter <= 0xFF65);
    return isWidePunctuation || std::ranges::count(scripts, QChar::script(letter)) > 0;
}

bool wantSpace(const Piece& left, const Piece& right) {
    return !isUnspaced(lastOf(left)) && !isUnspaced(firstOf(right)) &&
           (right.isValue() || !QStringView(u".,?!:;،؟").contains(right.text.front()));
}

bool wouldRunTogether(const Piece& left, const Piece& right) {
    return right.gap.isEmpty() && wantSpace(left, right) && QChar::isLetterOrNumber(lastOf(left)) &&
           QChar::isLetterOrNumber(firstOf(right));
}

/// Not "I" or "TV", which have their capitals wherever they stand.
bool isCapitalised(const Piece& piece) {
    return !piece.isValue() && piece.text.size() > 1 && piece.text[0].isUpper() && piece.text[1].isLower();
}

/// Returns the white space that is left over at the end.
QString addTokens(const QString& text, Tokenizer& tokenizer, Pieces& pieces) {
    const OffsetMap offsets(text);
    int done = 0;
    for (const Token& token : tokenizer.split(text.toStdString())) {
        const int start = offsets.position(token.start);
        const int end = offsets.position(token.end);
        if (start >= done && end > start) { // One character, such as ½, may give several tokens.
            pieces.push_back(
                {.gap = text.sliced(done, start - done), .text = text.sliced(start, end - start), .word = token.word});
            done = end;
        }
    }
    return text.sliced(done);
}

} // namespace

Pieces piecesOf(std::string_view text, Tokenizer& tokenizer) {
    Pieces pieces;
    addTokens(qt(text), tokenizer, pieces);
    return pieces;
}

Wording::Wording(const Example& example, Tokenizer& tokenizer)
    : m_label{.domain = example.label.domain, .intent = example.label.intent} {
    const QString text = qt(example.text);
    const OffsetMap offsets(text);
    int done = 0;
    for (const SlotSpan& span : example.label.spans()) {
        const int start = offsets.position(span.start);
        const QString gap = addTokens(text.sliced(done, start - done), tokenizer, m_pieces);
        done = offsets.position(span.end);
        m_pieces.push_back(
            {.gap = gap, .text = text.sliced(start, done - start), .slot = span.slot, .details = span.details});
    }
    addTokens(text.sliced(done), tokenizer, m_pieces);
    if (example.label.slots) {
        m_label.slots.emplace();
    }
}

Example Wording::example() const {
    Example example{.text = {}, .label = m_label};
    std::int32_t length = 0;
    const auto append = [&](const QString& part) {
        const std::string bytes = part.toStdString();
        example.text += bytes;
        return Offset{length += countCodePoints(bytes)};
    };
    for (const Piece& piece : m_pieces) {
        const Offset start = append(length == 0 ? QString() : piece.gap);
        const Offset end = append(piece.text);
        if (piece.isValue() && example.label.slots) {
            example.label.slots->push_back({.start = start, .end = end, .slot = piece.slot, .details = piece.details});
        }
    }
    return example;
}

std::size_t Wording::bodySize() const {
    std::size_t body = size();
    while (body > 0 && m_pieces[body - 1].isPunctuation()) {
        --body;
    }
    return body;
}

bool Wording::has(std::span<const Piece> words, std::size_t at) const {
    // Half a contraction, such as the "can" of "can't", is no word.
    const auto isJoined = [&](std::size_t piece) {
        const auto isJoint = [&](std::size_t one) { return QStringView(u"'’-").contains(m_pieces[one].text); };
        return piece > 0 && piece < size() && m_pieces[piece].gap.isEmpty() && (isJoint(piece) || isJoint(piece - 1));
    };
    return at + words.size() <= size() &&
           std::ranges::equal(words, pieces().subspan(at, words.size()), &Piece::isLike) && !isJoined(at) &&
           !isJoined(at + words.size());
}

void Wording::splice(std::size_t begin, std::size_t end, Pieces others) {
    const bool movesCapital = begin == 0 && !m_pieces.empty() && !others.empty() && m_pieces[0].text[0].isUpper();
    if (movesCapital && end == 0 && isCapitalised(m_pieces[0])) {
        m_pieces[0].text[0] = m_pieces[0].text[0].toLower();
    }
    if (movesCapital && !others[0].isValue()) {
        others[0].text[0] = others[0].text[0].toUpper();
    }
    const auto first = m_pieces.begin();
    m_pieces.insert(
        m_pieces.erase(first + static_cast<std::ptrdiff_t>(begin), first + static_cast<std::ptrdiff_t>(end)),
        others.begin(), others.end());
    for (const std::size_t seam : {begin, begin + others.size()}) {
        if (seam > 0 && seam < size()) {
            m_pieces[seam].gap = wantSpace(m_pieces[seam - 1], m_pieces[seam]) ? QStringLiteral(" ") : QString();
        }
    }
}

void Wording::respell(std::size_t piece, const QString& text) {
    m_pieces[piece].text = text;
}

void Wording::setValue(std::size_t piece, const QString& value) {
    m_pieces[piece].text = value;
    m_pieces[piece].details.clear();
    separate(piece);
    separate(piece + 1);
}

/// Or a span would end inside a word, as "five" would in "5pm".
void Wording::separate(std::size_t piece) {
    if (piece > 0 && piece < size() && wouldRunTogether(m_pieces[piece - 1], m_pieces[piece])) {
        m_pieces[piece].gap = QStringLiteral(" ");
    }
}

} // namespace gleaner

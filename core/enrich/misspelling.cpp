#include "core/enrich/misspelling.h"

#include <QRegularExpression>

namespace gleaner {
namespace {

struct Letter {
    std::size_t piece;
    qsizetype at;
};

/// One of the letters for which `suits(rest of the word, from that letter on)` holds.
std::optional<Letter> drawLetter(const Wording& wording, const std::function<bool(QStringView)>& suits,
                                 Random& random) {
    // Alphabets only: two Chinese characters are not swapped by a slip, and a letter must not lose its marks.
    static const QRegularExpression word(
        QStringLiteral(R"([\p{Latin}\p{Cyrillic}\p{Greek}\p{Arabic}\p{Hebrew}]{4,}+(?!\p{M}))"));
    std::vector<Letter> letters;
    for (std::size_t piece = 0; piece < wording.size(); ++piece) {
        for (const QRegularExpressionMatch& match : word.globalMatch(wording.pieces()[piece].text)) {
            const QStringView found = match.capturedView();
            const bool isPlain = std::ranges::all_of(found, [](QChar letter) { return letter.isLetter(); });
            for (qsizetype at = 1; isPlain && at < found.size(); ++at) {
                if (suits(found.sliced(at))) {
                    letters.push_back({.piece = piece, .at = match.capturedStart() + at});
                }
            }
        }
    }
    return letters.empty() ? std::nullopt : std::optional(letters[random.below(letters.size())]);
}

/// Each row of keys lies half a key to the right of the one above.
QString neighboursOf(QChar key, const QStringList& keyboard) {
    QString neighbours;
    for (qsizetype row = 0; row < keyboard.size(); ++row) {
        const qsizetype column = keyboard[row].indexOf(key.toLower());
        for (const auto& [down, right] : {std::pair(0, -1), {0, 1}, {-1, 0}, {-1, 1}, {1, -1}, {1, 0}}) {
            if (column >= 0 && column + right >= 0) {
                neighbours += keyboard.value(row + down).mid(column + right, 1);
            }
        }
    }
    return key.isUpper() ? neighbours.toUpper() : neighbours;
}

} // namespace

bool swapLetters(Wording& wording, Random& random) {
    const auto letter =
        drawLetter(wording, [](QStringView rest) { return rest.size() > 1 && rest[0] != rest[1]; }, random);
    if (letter) {
        QString text = wording.pieces()[letter->piece].text;
        std::swap(text[letter->at], text[letter->at + 1]);
        wording.respell(letter->piece, text);
    }
    return letter.has_value();
}

bool mistype(Wording& wording, const QStringList& keyboard, Random& random) {
    const QString keys = keyboard.join(QString());
    const auto letter = drawLetter(wording, [&](QStringView rest) { return keys.contains(rest[0].toLower()); }, random);
    if (letter) {
        QString text = wording.pieces()[letter->piece].text;
        const QString key = text[letter->at];
        const QString neighbours = neighboursOf(key[0], keyboard);
        const QString wrong = neighbours.mid(random.below(neighbours.size()), 1);
        const std::array<QString, 4> slips{wrong, wrong, key + wrong, QString()};
        wording.respell(letter->piece, text.replace(letter->at, 1, slips.at(random.below(slips.size()))));
    }
    return letter.has_value();
}

} // namespace gleaner

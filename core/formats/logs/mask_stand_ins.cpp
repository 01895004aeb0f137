#include "core/formats/logs/mask_stand_ins.h"

#include "core/formats/logs/mask_digit_groups.h"
#include "core/text/tokenizer.h"
#include "core/text/utf8.h"

#include <QMessageAuthenticationCode>
#include <QtEndian>

#include <algorithm>
#include <array>

namespace gleaner {
namespace {

constexpr std::string_view decimalDigits = "0123456789";

/// Numbers that a regulator keeps for films and books, for those that start and are grouped as in its country.
struct FictionalRange {
    std::string_view start;
    std::string_view shape;
    std::string_view prefix;
    std::string_view sign{}; ///< That sets its spelling apart from that of other countries.
};

constexpr auto fictionalRanges = std::to_array<FictionalRange>({
    // Ofcom, United Kingdom
    {"07", "56", "07700900"},
    {"07", "533", "07700900"},
    {"02", "344", "02079460"},
    {"01", "56", "01632960", " "},
    {"011", "434", "01134960"},
    {"0121", "434", "01214960"},
    {"0131", "434", "01314960"},
    {"0141", "434", "01414960"},
    {"0151", "434", "01514960"},
    {"0161", "434", "01614960"},
    // Bundesnetzagentur, Germany
    {"030", "38", "03023125"},
    {"040", "38", "04066969"},
    {"069", "38", "06990009"},
    {"089", "38", "08999998"},
    {"0221", "47", "02214710"},
    {"01", "47", "017139200"},
    {"01", "48", "0176040690"},
    // Arcep, France
    {"01", "22222", "019900"},
    {"02", "22222", "026191"},
    {"03", "22222", "035301"},
    {"04", "22222", "046571"},
    {"05", "22222", "053649"},
    {"06", "22222", "063998"},
    {"07", "22222", "063998"},
    // ACMA, Australia
    {"02", "244", "025550", ")"},
    {"03", "244", "035550", ")"},
    {"07", "244", "075550", ")"},
    {"08", "244", "085550", ")"},
    // PTS, Sweden, the last ten of its range
    {"070", "3322", "070174069", "-"},
});

auto oneOf(const auto& choices, Random& random) {
    return choices[random.below(choices.size())];
}

std::string filledUp(std::string digits, std::size_t size, Random& random) {
    while (digits.size() < size) {
        digits += oneOf(decimalDigits, random);
    }
    return digits;
}

std::size_t countryCodeSize(std::string_view digits) {
    constexpr std::string_view shortCodes = "20 27 30 31 32 33 34 36 39 40 41 43 44 45 46 47 48 49 51 52 53 54 55 56 "
                                            "57 58 60 61 62 63 64 65 66 81 82 84 86 90 91 92 93 94 95 98";
    if (digits.starts_with('1') || digits.starts_with('7')) {
        return 1;
    }
    return shortCodes.find(digits.substr(0, 2)) != std::string_view::npos ? 2 : 3;
}

/// The first digits of the numbers that payment services publish for tests.
std::string testIssuerFor(std::string_view digits) {
    switch (digits.front()) {
    case '3':
        return digits.size() == 15 ? "378282" : "356600";
    case '4':
        return "400000";
    case '6':
        return "601111";
    default:
        return "555555";
    }
}

std::string undiallableLike(std::string_view digits, bool mayBeAmerican, Random& random) {
    const std::size_t size = digits.size();
    const bool isLikeAmerican = mayBeAmerican && !digits.starts_with('0');
    if (isLikeAmerican && size == 10) {
        // No North American exchange starts with 0 or 1, and no Indian or Chinese mobile with 2 or 12.
        std::string made = filledUp("2", size, random);
        made[3] = oneOf(decimalDigits.substr(0, 2), random);
        return made;
    }
    if (isLikeAmerican && size == 7) { // Nor is it an emergency number, such as 112.
        return filledUp({'1', oneOf(decimalDigits.substr(2), random)}, size, random);
    }
    // A call abroad that is too short for its country, or to a code that no country has.
    if (size > 12) {
        return filledUp("0089", size, random);
    }
    return filledUp({'0', '0', oneOf(size <= 8 ? decimalDigits.substr(1) : "17", random)}, size, random);
}

std::string inUtf8(std::u32string_view text) {
    return QString::fromUcs4(text.data(), std::ssize(text)).toStdString();
}

} // namespace

StandIns::StandIns(std::string_view secret) : m_secret(secret.data(), std::ssize(secret)) {}

std::string StandIns::forAddress(std::string_view address) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"alex",  "amir",  "ana",  "ben",  "carla", "chen",  "dana", "david", "elena", "emma", "farah",
         "felix", "grace", "hana", "ivan", "james", "julia", "kim",  "lena",  "leo",   "luis", "maria",
         "mei",   "nina",  "noah", "omar", "paul",  "priya", "rosa", "sam",   "tom",   "yuki"});
    static constexpr auto domains = std::to_array<std::string_view>({"@example.com", "@example.org", "@example.net"});
    return draw('e', foldedForm(address), [](Random& random) {
        std::string made(oneOf(names, random));
        made += '.';
        for (int syllable = 0; syllable < 3; ++syllable) {
            made += oneOf(std::string_view("bdfghklmnprstvwz"), random);
            made += oneOf(std::string_view("aeiou"), random);
        }
        made += filledUp({}, 2, random);
        return made.append(oneOf(domains, random));
    });
}

std::string StandIns::forNumber(const PersonalNumber& number, std::string_view written, bool isId) {
    std::string digits;
    if (number.kind == PersonalNumber::Kind::card) {
        digits = forCard(number.digits);
    } else if (number.kind == PersonalNumber::Kind::international) {
        digits = forInternationalPhone(number.digits);
    } else {
        const std::optional<std::string> fictional = isId ? std::nullopt : fromFiction(number, written);
        digits = fictional ? *fictional : forNationalPhone(number.digits, !number.shape.starts_with('2'));
    }
    std::u32string text = toCodePoints(written);
    std::size_t next = 0;
    for (char32_t& character : text) {
        if (const int old = digitValue(character); old >= 0) { // So the script stays.
            character = character - static_cast<char32_t>(old) + static_cast<char32_t>(digits.at(next++) - '0');
        }
    }
    return inUtf8(text);
}

std::string StandIns::forCode(std::string_view code) {
    std::u32string text = toCodePoints(code);
    std::u32string value = text;
    std::erase_if(value, [](char32_t character) { return !QChar::isLetterOrNumber(character); });
    std::ranges::transform(value, value.begin(), [](char32_t character) { return QChar::toLower(character); });
    const std::string made = draw('x', inUtf8(value), [&](Random& random) {
        std::string characters;
        for (const char32_t character : value) {
            const bool isLetter = QChar::isLetter(character);
            // A leading zero would be lost in a field for numbers.
            const std::string_view digits = decimalDigits.substr(characters.empty() && character != '0' ? 1 : 0);
            characters += oneOf(isLetter ? std::string_view("abcdefghijklmnopqrstuvwxyz") : digits, random);
        }
        return characters;
    });
    std::size_t next = 0;
    for (char32_t& character : text) {
        if (QChar::isLetterOrNumber(character)) {
            const auto drawn = static_cast<char32_t>(static_cast<unsigned char>(made.at(next++)));
            character = QChar::isUpper(character) ? QChar::toUpper(drawn) : drawn;
        }
    }
    return inUtf8(text);
}

std::uint64_t StandIns::seedOf(char kind, const std::string& value) const {
    const QByteArray digest =
        QMessageAuthenticationCode::hash(QByteArray::fromStdString(kind + value), m_secret, QCryptographicHash::Sha256);
    return qFromLittleEndian<std::uint64_t>(digest.constData());
}

std::string StandIns::draw(char kind, const std::string& value, const std::function<std::string(Random&)>& make) {
    const std::uint64_t seed = seedOf(kind, value);
    Random random(seed);
    constexpr int mostDraws = 64; // A short code has few stand-ins, and all may be taken.
    for (int draws = 1;; ++draws) {
        std::string made = make(random);
        if (made == value && !value.empty()) {
            continue;
        }
        const std::uint64_t owner = m_owners.try_emplace(std::hash<std::string>()(kind + made), seed).first->second;
        if (owner == seed || draws >= mostDraws) {
            return made;
        }
    }
}

std::string StandIns::forCard(const std::string& digits) {
    return draw('c', digits, [&](Random& random) {
        std::string made = filledUp(testIssuerFor(digits), digits.size() - 1, random) + '0';
        while (!passesLuhn(made)) {
            ++made.back();
        }
        return made;
    });
}

// The ranges are small. Drawing again would make a stand-in depend on what else the import has.
std::optional<std::string> StandIns::fromFiction(const PersonalNumber& number, std::string_view written) const {
    const auto* range = std::ranges::find_if(fictionalRanges, [&](const FictionalRange& one) {
        return number.shape == one.shape && number.digits.starts_with(one.start) &&
               written.find(one.sign) != std::string_view::npos;
    });
    if (range == fictionalRanges.end()) {
        return std::nullopt;
    }
    Random random(seedOf('f', number.digits));
    std::string made = number.digits;
    while (made == number.digits) {
        made = filledUp(std::string(range->prefix), made.size(), random);
    }
    return made;
}

std::string StandIns::forNationalPhone(const std::string& digits, bool mayBeAmerican) {
    const std::size_t trunk = mayBeAmerican && digits.size() == 11 && digits.starts_with('1') ? 1 : 0;
    const std::string own = digits.substr(trunk);
    return digits.substr(0, trunk) +
           draw('n', own, [&](Random& random) { return undiallableLike(own, mayBeAmerican, random); });
}

/// No country has a code that starts with 28, 83 or 89, and no number under +7 starts with 1.
std::string StandIns::forInternationalPhone(const std::string& digits) {
    const std::size_t prefix = digits.starts_with("00") ? 2 : 0;
    std::string own = digits.substr(prefix);
    if (own.starts_with('1')) {
        return digits.substr(0, prefix) + forNationalPhone(own, true);
    }
    const std::size_t country = countryCodeSize(own);
    const std::size_t trunk = own[country] == '0' ? 1 : 0; // "+44 (0)20"
    own.erase(country, trunk);
    std::string made = draw('i', own, [&](Random& random) {
        static constexpr auto spareCodes = std::to_array<std::string_view>({"28", "83", "89"});
        return filledUp(std::string(country == 1 ? "71" : oneOf(spareCodes, random)), own.size(), random);
    });
    return digits.substr(0, prefix) + made.insert(country, trunk, '0');
}

} // namespace gleaner

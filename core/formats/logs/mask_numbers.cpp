#include "core/formats/logs/mask_numbers.h"

#include "core/formats/logs/mask_digit_groups.h"

#include <re2/re2.h>

#include <algorithm>
#include <optional>

namespace gleaner {
namespace {

using Kind = PersonalNumber::Kind;

constexpr std::size_t fewestDigits = 7;
constexpr std::size_t mostPhoneDigits = 15;
constexpr std::size_t mostCardDigits = 19;

/// What the words before a number call it.
enum class Cue : std::uint8_t { none, phone, other };

/// Groups in a row that might be one number.
struct Candidate {
    DigitGroups groups;
    std::string digits{};
    std::string shape{}; ///< A character for each group's size: "334".
    std::string ties{};

    [[nodiscard]] bool has(std::size_t fewest, std::size_t most) const {
        return digits.size() >= fewest && digits.size() <= most;
    }
    [[nodiscard]] bool startsWithin(std::string_view lowest, std::string_view highest) const {
        const std::string_view start = std::string_view(digits).substr(0, lowest.size());
        return start >= lowest && start <= highest;
    }
    [[nodiscard]] bool isTiedBy(char tie) const { return ties.find_first_not_of(tie) == std::string::npos; }
    [[nodiscard]] bool isBare() const { return groups.size() == 1; }
};

/// The few words before a byte, from the start of a character.
std::string_view wordsBefore(std::string_view text, std::size_t at, std::size_t bytes) {
    std::size_t from = at - std::min(at, bytes);
    while (from < at && (static_cast<unsigned char>(text[from]) & 0xC0U) == 0x80U) {
        ++from;
    }
    return text.substr(from, at - from);
}

bool matches(std::string_view text, const RE2& expression) {
    return RE2::PartialMatch(re2::StringPiece(text.data(), text.size()), expression);
}

/// The nearest word decides.
Cue cueIn(std::string_view before) {
    static const RE2 cues(
        R"((?is)^.*(?:(\b(?:call|dial|ring|text|sms|fax|tel|cell|handy|whatsapp|reach me|(?:my|new|his|her) number|)"
        R"(ruf|meine nummer|appelez|appelle|mon numéro|mi número)\b|phone|mobil|t[eé]l[eé]fon|)"
        R"(\b(?:rufn|handyn|anruf|llam|móvil)|телефон|电话|電話|手机|致电|拨打|전화|هاتف|اتصل)|)"
        R"(\b(?:order|invoice|ticket|tracking|booking|reference|ref|id|isbn|serial|account|policy|case|code|)"
        R"(confirmation|transaction|item|sku|routing|between|imei|iban|zip|pin)\b|)"
        R"(bestell|rechnung|kunden|konto|sendung|commande|factur|pedido|订单|单号))");
    re2::StringPiece phone;
    if (!RE2::PartialMatch(re2::StringPiece(before.data(), before.size()), cues, &phone)) {
        return Cue::none;
    }
    return phone.empty() ? Cue::other : Cue::phone;
}

bool isCard(const Candidate& number) {
    const std::size_t size = number.digits.size();
    const bool isIssued = (size == 16 && (number.startsWithin("22", "27") || number.startsWithin("3", "6"))) ||
                          (number.has(14, 15) && number.startsWithin("3", "3")) ||
                          ((size == 13 || size == 19) && number.startsWithin("4", "4")) ||
                          (number.has(17, 19) && number.startsWithin("6", "6"));
    const bool isGroupedSo = number.shape.find_first_of("123") >= number.shape.size() - 1 ||
                             number.shape.find_first_not_of(number.shape.front()) == std::string::npos;
    return isIssued && isGroupedSo && passesLuhn(number.digits);
}

/// A decimal, thousands, or times with dots.
bool isFigure(const Candidate& number) {
    const bool hasDot = number.ties.find('.') != std::string::npos;
    const bool isInThousands = number.shape.size() > 2 && number.shape.front() <= '3' &&
                               number.shape.find_first_not_of('3', 1) == std::string::npos;
    const bool isAddress = number.groups.size() == 4 && number.isTiedBy('.') && std::ranges::max(number.shape) <= '3';
    return (hasDot && number.groups.size() == 2) || (hasDot && number.ties.back() != '.') || isAddress ||
           (std::ranges::count(number.ties, '.') > 1 && number.ties.find_first_not_of('.', 1) != std::string::npos) ||
           (isInThousands && !number.digits.starts_with('0') &&
            (number.isTiedBy('.') || number.digits.ends_with("000")));
}

bool isInternational(const Candidate& number, std::size_t prefix) {
    const std::string_view digits = std::string_view(number.digits).substr(prefix);
    if (digits.starts_with('1')) {
        return digits.size() == 11;
    }
    const bool isDecimal = number.ties == "." && number.shape.front() > '3';
    const bool endsInOneDigit = number.shape.ends_with('1') && !number.shape.ends_with("11");
    // Small countries have long codes and short numbers.
    const bool mayBeShort = prefix == 0 && number.shape.front() == '3' && !digits.ends_with("00") && !isFigure(number);
    return digits.size() >= (mayBeShort ? fewestDigits : 9) && digits.size() <= mostPhoneDigits &&
           !digits.starts_with('0') && !isDecimal && !endsInOneDigit;
}

/// Shapes that nothing but a phone number has.
bool isPlainlyPhone(const Candidate& number, bool hasAreaInBrackets) {
    const bool isAmerican = number.shape == "334" || (number.shape == "1334" && number.digits.starts_with('1'));
    return (isAmerican && !number.isTiedBy(' ')) || (hasAreaInBrackets && number.has(9, 12));
}

/// "555-2671", but not "500-1000".
bool isLocalPhone(const Candidate& number) {
    const std::string& digits = number.digits;
    return number.shape == "34" && number.ties == "-" && number.startsWithin("2", "9") &&
           (digits[3] == '0' || digits[2] != '0' || digits[6] != '0') && (digits[3] == '0' || !digits.ends_with("00"));
}

bool isLikelyPhone(const Candidate& number) {
    const std::string& shape = number.shape;
    if (number.startsWithin("01", "09")) {
        return shape.find('1') == std::string::npos &&
               number.has(shape == "54" || number.isBare() ? 10 : 9, 12); // Not a ZIP code
    }
    if (number.isBare() && number.digits.ends_with("00000")) {
        return false;
    }
    if (number.digits.size() == 9) { // Spain and Poland
        return number.startsWithin("5", "9") && (shape == "3222" || shape == "333");
    }
    if (number.digits.size() == 10) {
        return (number.startsWithin("2", "9") && (number.isBare() || shape == "334" || shape == "37")) ||
               (number.startsWithin("6", "9") && shape == "55");
    }
    if (number.digits.size() == 11) { // North America, China and Russia
        return (number.startsWithin("12", "19") && (number.isBare() || shape == "1334" || shape == "344")) ||
               (number.startsWithin("7", "8") && shape == "13322");
    }
    return isLocalPhone(number);
}

bool isYear(const DigitGroup& group) {
    return group.digits.size() == 4 && group.digits >= "1900" && group.digits < "2100";
}

/// Round amounts or times, a date with spaces, a rising list, or a number beside a year or a ZIP code.
bool isSeveralNumbers(const Candidate& number) {
    const DigitGroups groups = number.groups;
    const auto isRound = [](const DigitGroup& group) {
        return group.digits.ends_with('0') || group.digits.ends_with('5');
    };
    const auto isNoRise = [](const DigitGroup& first, const DigitGroup& second) {
        return first.digits.size() != second.digits.size() || first.digits >= second.digits;
    };
    const bool isRising = std::ranges::adjacent_find(groups, isNoRise) == groups.end();
    const bool isRange = number.shape == "44" && isRising && groups[0].digits[0] == groups[1].digits[0];
    const bool hasYear = isYear(groups.back()) || (isYear(groups.front()) && (groups.size() > 2 || isRising));
    const bool hasZipCode = groups.size() == 2 && number.shape.find('5') != std::string::npos;
    return std::ranges::all_of(groups, isRound) || number.digits.ends_with("00") || (isRising && groups.size() > 2) ||
           isRange || hasYear || hasZipCode;
}

/// Most countries write seven to eleven digits in a few groups, as people write little else.
bool isGroupedAsPhone(const Candidate& number) {
    const bool hasTrunk = number.digits.starts_with('0');
    const bool isInThousands = number.shape == "133";
    return !number.isBare() && number.has(fewestDigits, hasTrunk ? 13 : 11) &&
           number.ties.find_first_not_of(" -") == std::string::npos &&
           number.shape.find('1', hasTrunk ? 2 : 1) == std::string::npos && number.shape.front() <= '4' &&
           !isInThousands && !isSeveralNumbers(number);
}

class Finder {
public:
    Finder(std::string_view text, NumberSetting setting)
        : m_text(text), m_setting(setting), m_groups(digitGroupsIn(text, fewestDigits)) {}

    [[nodiscard]] std::vector<PersonalNumber> all() const {
        std::vector<PersonalNumber> numbers;
        for (std::size_t first = 0; first < m_groups.size(); ++first) {
            const std::vector<Candidate> candidates = candidatesFrom(first);
            if (const auto found = bestOf(candidates)) {
                const auto& [kind, number] = *found;
                numbers.push_back({.kind = kind,
                                   .begin = number->groups.front().begin,
                                   .end = number->groups.back().end,
                                   .digits = number->digits,
                                   .shape = number->shape});
                first += number->groups.size() - 1;
            }
        }
        return numbers;
    }

private:
    /// The longest first.
    [[nodiscard]] std::vector<Candidate> candidatesFrom(std::size_t first) const {
        std::vector<Candidate> candidates;
        Candidate number;
        for (std::size_t last = first; last < m_groups.size() && m_groups[first].isApart; ++last) {
            const DigitGroup& group = m_groups[last];
            const bool isCutOff = last > first && (group.tie == 0 || group.tie == ',' || group.tie == ':');
            if (isCutOff || group.isOrdinary || number.digits.size() + group.digits.size() > mostCardDigits) {
                break;
            }
            number.groups = DigitGroups(m_groups).subspan(first, last - first + 1);
            number.digits += group.digits;
            number.shape += static_cast<char>('0' + group.digits.size());
            number.ties.append(last > first ? 1 : 0, group.tie);
            const bool canEnd = last + 1 == m_groups.size() || m_groups[last + 1].isApart;
            if (canEnd && number.digits.size() >= fewestDigits && endsWord(group.end)) {
                candidates.insert(candidates.begin(), number);
            }
        }
        return candidates;
    }

    /// Not inside a code, and not an amount. An extension may follow.
    [[nodiscard]] bool endsWord(std::size_t at) const {
        static const RE2 goesOn(R"((?i)^(?:[a-df-wyz_]|x\D|e[^x]|-[a-z0-9]*[a-z][0-9-]|)"
                                R"( ?(?:\p{Sc}|%|(?:dollars?|euros?|usd|eur|gbp|pounds|yen|rupees)\b)))");
        return !matches(m_text.substr(at, 16), goesOn);
    }

    [[nodiscard]] std::optional<std::pair<Kind, const Candidate*>> bestOf(std::span<const Candidate> numbers) const {
        if (numbers.empty()) {
            return std::nullopt;
        }
        static const RE2 plus(R"((?:^|\D)[+＋] ?\(?$)");
        static const RE2 insideCode(R"((?i)(?:[a-z_]|[a-z][-/]|\d\+|\p{Sc} ?)$)");
        const std::string_view before = wordsBefore(m_text, numbers.front().groups.front().begin, 40);
        const auto longest = [&](Kind kind, const auto& fits) {
            const auto found = std::ranges::find_if(numbers, fits);
            return found != numbers.end() ? std::optional(std::pair(kind, &*found)) : std::nullopt;
        };
        const auto abroad = longest(Kind::international, [](const Candidate& one) { return isInternational(one, 0); });
        if (abroad && matches(before, plus)) {
            return abroad;
        }
        if (m_setting == NumberSetting::id || matches(before, insideCode)) {
            return std::nullopt;
        }
        if (m_setting == NumberSetting::person && numbers.front().isBare()) {
            const bool hasCountry = numbers.front().has(11, 13) && numbers.front().startsWithin("2", "9");
            return hasCountry ? abroad : longest(Kind::national, isLikelyPhone);
        }
        if (const auto card = longest(Kind::card, isCard)) {
            return card;
        }
        return phoneAmong(numbers, before);
    }

    [[nodiscard]] std::optional<std::pair<Kind, const Candidate*>> phoneAmong(std::span<const Candidate> numbers,
                                                                              std::string_view before) const {
        const bool isBracketed = before.ends_with('(') && m_text.substr(numbers[0].groups[0].end).starts_with(')');
        const Cue said = m_setting == NumberSetting::phone ? Cue::phone : cueIn(before);
        const Cue cue = said == Cue::none && before.ends_with('#') ? Cue::other : said;
        for (const Candidate& number : numbers) {
            if (cue != Cue::other && number.digits.starts_with("00") && isInternational(number, 2)) {
                return std::pair(Kind::international, &number);
            }
            if (!isFigure(number) &&
                (isPlainlyPhone(number, isBracketed) || (cue != Cue::other && isLikelyPhone(number)))) {
                return std::pair(Kind::national, &number);
            }
        }
        const Candidate& whole = numbers.front();
        const bool isCalledSo =
            cue == Cue::phone && whole.has(fewestDigits, mostPhoneDigits) && !std::ranges::all_of(whole.groups, isYear);
        const bool looksSo = cue != Cue::other && isGroupedAsPhone(whole) && standsAlone(whole);
        return (isCalledSo || looksSo) && !isFigure(whole) ? std::optional(std::pair(Kind::national, &whole))
                                                           : std::nullopt;
    }

    /// It is no part of a longer run of digits, such as an IBAN.
    [[nodiscard]] bool standsAlone(const Candidate& number) const {
        const auto first = static_cast<std::size_t>(number.groups.data() - m_groups.data());
        const auto isTiedBack = [&](std::size_t at) {
            return at > 0 && at < m_groups.size() && m_groups[at].tie != 0 && !m_groups[at].isOrdinary &&
                   !m_groups[at - 1].isOrdinary && m_groups[at].tie != ',';
        };
        return !isTiedBack(first) && !isTiedBack(first + number.groups.size());
    }

    std::string_view m_text;
    NumberSetting m_setting;
    std::vector<DigitGroup> m_groups;
};

} // namespace

std::vector<PersonalNumber> personalNumbersIn(std::string_view text, NumberSetting setting) {
    return Finder(text, setting).all();
}

bool passesLuhn(std::string_view digits) {
    int sum = 0;
    for (std::size_t index = 0; index < digits.size(); ++index) {
        const int weighted = (digits[index] - '0') * ((digits.size() - index) % 2 == 0 ? 2 : 1);
        sum += (weighted / 10) + (weighted % 10);
    }
    return sum % 10 == 0;
}

} // namespace gleaner

#include "core/formats/logs/times.h"

#include "core/formats/json_reader.h"
#include "core/task/tr.h"
#include "core/text/ascii.h"
#include "core/text/utf8.h"

#include <QLocale>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <map>

// Qt's parser takes one given layout, and is too slow for millions of turns.

namespace gleaner {
namespace {

constexpr Moment oneMinute = 60'000;
constexpr Moment oneDay = 1440 * oneMinute;

std::optional<Moment> dayAt(int year, int month, int day) {
    if (year < 1900 || year > 2200 || month > 12 || day > 31) {
        return {};
    }
    const std::chrono::year_month_day date = std::chrono::year(year) / month / day;
    return date.ok() ? std::optional(std::chrono::sys_days(date).time_since_epoch().count() * oneDay) : std::nullopt;
}

struct Word {
    enum class Kind : std::uint8_t { filler, month, half, zone };
    Kind kind = Kind::filler;
    int value = 0; ///< The month, the hour at which the half of the day starts, or minutes east of Greenwich.
};

std::map<std::string, Word, std::less<>> knownWords() {
    std::map<std::string, Word, std::less<>> words{
        {"am", {Word::Kind::half, 0}}, {"pm", {Word::Kind::half, 12}}, {"sept", {Word::Kind::month, 9}}};
    for (const char* filler : {"t", "at", "of", "st", "nd", "rd", "th", "de", "um", "uhr", "à", "年", "月", "日"}) {
        words[filler] = {};
    }
    // CST, IST and BST each stand for several zones, so they are left unread.
    const std::map<std::string, int> hoursEast{{"z", 0},    {"utc", 0},  {"gmt", 0},  {"cet", 1},  {"cest", 2},
                                               {"eet", 2},  {"eest", 3}, {"jst", 9},  {"est", -5}, {"edt", -4},
                                               {"cdt", -5}, {"mst", -7}, {"mdt", -6}, {"pst", -8}, {"pdt", -7}};
    for (const auto& [zone, hours] : hoursEast) {
        words[zone] = {Word::Kind::zone, 60 * hours};
    }
    const auto plain = [](QString name) { return name.remove(u'.').toLower().toStdString(); };
    for (const auto length : {QLocale::LongFormat, QLocale::ShortFormat}) {
        for (const auto language : {QLocale::English, QLocale::German, QLocale::French, QLocale::Spanish,
                                    QLocale::Italian, QLocale::Portuguese, QLocale::Dutch}) {
            for (int month = 1; month <= 12; ++month) {
                words.try_emplace(plain(QLocale(language).monthName(month, length)), Word{Word::Kind::month, month});
            }
        }
        for (int day = 1; day <= 7; ++day) {
            words.try_emplace(plain(QLocale(QLocale::English).dayName(day, length)));
        }
    }
    return words;
}

class TimeParser {
public:
    explicit TimeParser(std::string_view text) : m_text(text) {}

    WrittenTime parse() {
        while (m_at < m_text.size()) {
            if (!readPart()) {
                return {};
            }
        }
        WrittenTime time = date();
        for (std::optional<Moment>* reading : {&time.dayFirst, &time.monthFirst}) {
            *reading = *reading ? std::optional(**reading + m_clock - (m_minutesEast * oneMinute)) : std::nullopt;
        }
        time.hasClock = m_hasClock;
        return time;
    }

private:
    struct Number {
        int value = 0;
        std::size_t digits = 0;
    };

    [[nodiscard]] char peek(std::size_t ahead = 0) const {
        return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : '\0';
    }

    /// Moves past one of these signs if a digit follows it.
    bool takeBeforeDigit(std::string_view signs) {
        const bool isThere = signs.find(peek()) != std::string_view::npos && isDigit(peek(1));
        m_at += isThere ? 1 : 0;
        return isThere;
    }

    Number readNumber(std::size_t mostDigits) {
        Number number;
        for (; number.digits < mostDigits && isDigit(peek()); ++number.digits) {
            number.value = (10 * number.value) + (m_text[m_at++] - '0');
        }
        return number;
    }

    bool readPart() {
        const char next = peek();
        if (isDigit(next)) {
            return readDigits();
        }
        if (mayBeLetter(next)) {
            return readWord();
        }
        if (m_hasClock && m_count >= 2 && takeBeforeDigit("+-")) {
            return readOffset(next == '-' ? -1 : 1);
        }
        if (next == '(' || next == '[') { // A zone's name, after its offset.
            m_at = m_text.size();
            return m_hasZone;
        }
        m_hasDots = m_hasDots || (next == '.' && m_count == 1);
        ++m_at;
        return std::string_view(" \t,./-_'").find(next) != std::string_view::npos;
    }

    bool readDigits() {
        const Number number = readNumber(8);
        if (!m_hasClock && (m_count == 3 || (peek() == ':' && isDigit(peek(1))))) {
            return readClock(number);
        }
        if (number.digits == 8 && m_count == 0) {
            m_date = {Number{number.value / 10'000, 4}, {number.value / 100 % 100, 2}, {number.value % 100, 2}};
            m_count = 3;
            return true;
        }
        if (m_count == 3) {
            return false;
        }
        m_date[m_count++] = number;
        return true;
    }

    bool readClock(Number first) {
        std::array<int, 3> parts{first.value, 0, 0};
        if (first.digits == 6) {
            parts = {first.value / 10'000, first.value / 100 % 100, first.value % 100};
        }
        for (std::size_t part = 1; part < parts.size() && first.digits <= 2 && takeBeforeDigit(":."); ++part) {
            parts[part] = readNumber(2).value;
        }
        m_clock = 1000 * ((3600 * Moment{parts[0]}) + (60 * Moment{parts[1]}) + parts[2]);
        if (takeBeforeDigit(".,")) {
            const Number fraction = readNumber(9);
            m_clock += std::llround(fraction.value * std::pow(10.0, 3 - static_cast<double>(fraction.digits)));
        }
        m_hasClock = true;
        return parts[0] <= 24 && parts[1] < 60 && parts[2] <= 60;
    }

    bool readOffset(int sign) {
        const int hours = readNumber(2).value;
        takeBeforeDigit(":");
        m_minutesEast = sign * ((60 * hours) + readNumber(2).value);
        m_hasZone = true;
        return hours <= 14;
    }

    bool readWord() {
        static const auto words = knownWords();
        std::string spelling;
        // "p.m." is one word.
        for (; mayBeLetter(peek()) || (peek() == '.' && trimmed(spelling).size() == 1 && mayBeLetter(peek(1)));
             ++m_at) {
            const char byte = peek();
            spelling.append(byte == '.' ? 0 : 1, asciiLower(byte));
        }
        const std::string_view bare = trimmed(spelling); // Of no-break spaces.
        const auto found = words.find(bare);
        if (found == words.end()) {
            return bare.empty();
        }
        const auto [kind, value] = found->second;
        if (kind == Word::Kind::month) {
            m_date[std::min<std::size_t>(m_count, 2)] = {.value = value};
            return ++m_count <= 3;
        }
        if (kind == Word::Kind::half) {
            m_clock = (m_clock % (oneDay / 2)) + (60 * oneMinute * value);
        } else if (kind == Word::Kind::zone && !m_hasZone) {
            m_minutesEast = value;
            m_hasZone = true;
        }
        return true;
    }

    [[nodiscard]] WrittenTime date() const {
        if (m_count != 3) {
            return {};
        }
        const auto [first, second, third] = m_date;
        if (first.digits == 4) {
            const auto day = dayAt(first.value, second.value, third.value);
            return {.dayFirst = day, .monthFirst = day};
        }
        const int century = third.value < 70 ? 2000 : 1900;
        const int year = third.value + (third.digits == 2 ? century : 0);
        const WrittenTime both{.dayFirst = dayAt(year, second.value, first.value),
                               .monthFirst = dayAt(year, first.value, second.value)};
        // A month's name has no digits, and those who write dots put the day first.
        if (first.digits == 0 || second.digits == 0 || m_hasDots) {
            const auto day = first.digits == 0 ? both.monthFirst : both.dayFirst;
            return {.dayFirst = day, .monthFirst = day};
        }
        return both;
    }

    std::string_view m_text;
    std::size_t m_at = 0;
    std::array<Number, 3> m_date{};
    std::size_t m_count = 0;
    Moment m_clock = 0;
    int m_minutesEast = 0;
    bool m_hasClock = false;
    bool m_hasZone = false;
    bool m_hasDots = false;
};

/// Its size shows its unit.
WrittenTime timeOfNumber(double number) {
    if (number >= 25'569 && number < 75'000) { // Days since 1899-12-30, in which only whole seconds are meant.
        const Moment moment = 1000 * std::llround((number - 25'569) * 86'400);
        return {.dayFirst = moment, .monthFirst = moment, .hasClock = moment % oneDay != 0};
    }
    for (const double perSecond : {1.0, 1e3, 1e6, 1e9}) {
        if (const double seconds = number / perSecond; seconds >= 1e8 && seconds < 7e9) {
            const Moment moment = std::llround(seconds * 1000);
            return {.dayFirst = moment, .monthFirst = moment};
        }
    }
    return {};
}

} // namespace

DayOrder WrittenTime::order() const {
    if (dayFirst.has_value() == monthFirst.has_value()) {
        return DayOrder::unknown;
    }
    return dayFirst ? DayOrder::dayFirst : DayOrder::monthFirst;
}

std::optional<Moment> WrittenTime::in(DayOrder order) const {
    if (isAmbiguous() && order == DayOrder::unknown) {
        return {};
    }
    return !dayFirst || (monthFirst && order == DayOrder::monthFirst) ? monthFirst : dayFirst;
}

WrittenTime timeIn(std::string_view text) {
    constexpr std::size_t longest = 100;
    text = trimmed(text);
    if (text.size() > longest) {
        return {};
    }
    if (text.find_first_not_of("0123456789.,eE+") == std::string_view::npos) {
        std::string digits(text);
        std::ranges::replace(digits, ',', '.');
        if (const WrittenTime time = timeOfNumber(numberIn(digits).value_or(0))) {
            return time;
        }
    }
    return TimeParser(text).parse();
}

DayOrder dayOrderIn(std::string_view name) {
    const QString hint = qt(name).section(u'(', 1).toLower();
    if (hint.startsWith(u"dd")) {
        return DayOrder::dayFirst;
    }
    return hint.startsWith(u"mm") ? DayOrder::monthFirst : DayOrder::unknown;
}

QString describeAmbiguous(std::string_view date) {
    return Tr::tr("no date shows whether the day or the month comes first in “%1”; add “(DD/MM)” or “(MM/DD)” to the "
                  "name of that column, or write the dates as YYYY-MM-DD")
        .arg(qt(date));
}

std::string isoTime(Moment moment) {
    using namespace std::chrono;
    const sys_time<milliseconds> time{milliseconds(moment)};
    const year_month_day date(floor<days>(time));
    const hh_mm_ss clock(time - floor<days>(time));
    std::string iso;
    const auto put = [&](std::int64_t value, std::size_t digits, char after) {
        const std::string number = std::to_string(value);
        iso.append(digits - std::min(digits, number.size()), '0').append(number).push_back(after);
    };
    put(static_cast<int>(date.year()), 4, '-');
    put(static_cast<unsigned>(date.month()), 2, '-');
    put(static_cast<unsigned>(date.day()), 2, 'T');
    put(clock.hours().count(), 2, ':');
    put(clock.minutes().count(), 2, ':');
    const std::int64_t rest = clock.subseconds().count();
    put(clock.seconds().count(), 2, rest == 0 ? 'Z' : '.');
    if (rest != 0) {
        put(rest, 3, 'Z');
    }
    return iso;
}

} // namespace gleaner

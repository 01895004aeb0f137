#include "core/project/turn_filter.h"

#include "core/formats/json_arrays.h"
#include "core/formats/json_tree.h"
#include "core/formats/logs/times.h"
#include "core/task/tr.h"

#include <QDateTime>
#include <QRegularExpression>

namespace gleaner {
namespace {

constexpr Moment oneHour = 3'600'000;
constexpr Moment oneDay = 24 * oneHour;

std::pair<Moment, Moment> stretchOfMonth(QDate day) {
    const Moment start = QDate(1970, 1, 1).daysTo(day.addDays(1 - day.day())) * oneDay;
    return {start, start + (day.daysInMonth() * oneDay) - 1};
}

/// The first and last moment that the text stands for.
std::pair<Moment, Moment> stretchOf(const QString& typed) {
    static const QRegularExpression age(QStringLiteral(R"(^([0-9]{1,5}) ?(h|hours?|d|days?|w|weeks?)( ago)?$)"));
    if (const QRegularExpressionMatch match = age.match(typed.toLower()); match.hasMatch()) {
        const QChar unit = match.captured(2).front();
        const Moment days = unit == u'w' ? 7 : 1;
        const Moment then = QDateTime::currentMSecsSinceEpoch() -
                            (match.captured(1).toInt() * (unit == u'h' ? oneHour : days * oneDay));
        return {then, then};
    }
    if (const QDate month = QDate::fromString(typed, u"yyyy-MM"); month.isValid()) {
        return stretchOfMonth(month);
    }
    if (const QString words = typed.simplified().toLower(); words == u"this month" || words == u"last month") {
        return stretchOfMonth(QDateTime::currentDateTimeUtc().date().addMonths(words == u"this month" ? 0 : -1));
    }
    const WrittenTime time = timeIn(typed.toStdString());
    const std::optional<Moment> moment = time.in(DayOrder::unknown);
    if (!moment) {
        fail(
            time
                ? Tr::tr("In “%1”, the day and the month could be either way round. Write it as YYYY-MM-DD.").arg(typed)
                : Tr::tr("“%1” is not a time. Write it like 2026-03-31, 2026-03 or 30d.").arg(typed));
    }
    return {*moment, *moment + (time.hasClock ? 0 : oneDay - 1)};
}

/// The day alone, where the moment is at its edge.
QString shown(Moment moment, Moment edge) {
    const QString iso = qt(isoTime(moment));
    return moment % oneDay == edge ? iso.left(10) : Tr::tr("%1 %2 UTC").arg(iso.left(10), iso.mid(11, 5));
}

QStringList describePeriod(const TurnFilter& filter) {
    const QDate first = QDate(1970, 1, 1).addDays(filter.since.value_or(0) / oneDay);
    if (const auto [start, end] = stretchOfMonth(first); filter.since == start && filter.until == end) {
        return {Tr::tr("in %1").arg(first.toString(u"yyyy-MM"))};
    }
    QStringList parts;
    if (filter.since) {
        parts << Tr::tr("since %1").arg(shown(*filter.since, 0));
    }
    if (filter.until) {
        parts << Tr::tr("until %1").arg(shown(*filter.until, oneDay - 1));
    }
    return parts;
}

QString anyOf(const std::vector<std::string>& names) {
    QStringList quoted;
    for (const std::string& name : names) {
        quoted << Tr::tr("“%1”").arg(qt(name));
    }
    return quoted.join(Tr::tr(" or "));
}

} // namespace

Result<void> setPeriod(TurnFilter& filter, const QString& since, const QString& until) {
    return guarded([&] {
        filter.since = since.trimmed().isEmpty() ? std::nullopt : std::optional(stretchOf(since.trimmed()).first);
        filter.until = until.trimmed().isEmpty() ? std::nullopt : std::optional(stretchOf(until.trimmed()).second);
    });
}

Result<void> check(const TurnFilter& filter) {
    return guarded([&] {
        if (filter.until && filter.since > filter.until) {
            fail(Tr::tr("The period ends before it starts."));
        }
        if (filter.mostConfidence && filter.leastConfidence > filter.mostConfidence) {
            fail(Tr::tr("The lowest confidence is above the highest."));
        }
    });
}

QString describe(const TurnFilter& filter) {
    QStringList parts;
    if (filter.onlyFallbacks) {
        parts << Tr::tr("fallbacks");
    }
    parts << describePeriod(filter);
    for (const auto& [names, phrase] : {std::pair(&filter.channels, Tr::tr("channel %1")),
                                        std::pair(&filter.conversations, Tr::tr("conversation %1")),
                                        std::pair(&filter.guesses, Tr::tr("guess %1"))}) {
        if (!names->empty()) {
            parts << phrase.arg(anyOf(*names));
        }
    }
    if (filter.leastConfidence) {
        parts << Tr::tr("confidence from %1").arg(*filter.leastConfidence);
    }
    if (filter.mostConfidence) {
        parts << Tr::tr("confidence up to %1").arg(*filter.mostConfidence);
    }
    return parts.join(QStringLiteral(", "));
}

std::string jsonOf(const TurnFilter& filter) {
    JsonObject json;
    for (const auto& [key, moment] : {std::pair("since", filter.since), std::pair("until", filter.until)}) {
        json.raw(key, moment ? std::to_string(*moment) : "null");
    }
    return json.raw("channels", jsonOf(filter.channels))
        .raw("conversations", jsonOf(filter.conversations))
        .raw("guesses", jsonOf(filter.guesses))
        .truth("fallbacks", filter.onlyFallbacks)
        .number("least_confidence", filter.leastConfidence)
        .number("most_confidence", filter.mostConfidence)
        .text("words", describe(filter).toStdString())
        .json();
}

TurnFilter turnFilterIn(std::string_view json) {
    const Tree tree = parseJsonTree(json).value_or(Tree());
    const TreeValue stored = tree.root();
    const auto momentIn = [](TreeValue value) { return std::optional<Moment>(value.number()); };
    return {.since = momentIn(stored["since"]),
            .until = momentIn(stored["until"]),
            .channels = textsIn(stored["channels"]),
            .conversations = textsIn(stored["conversations"]),
            .guesses = textsIn(stored["guesses"]),
            .onlyFallbacks = stored["fallbacks"].isTrue(),
            .leastConfidence = stored["least_confidence"].number(),
            .mostConfidence = stored["most_confidence"].number()};
}

} // namespace gleaner

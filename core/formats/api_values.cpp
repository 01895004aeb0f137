#include "core/formats/api_values.h"

#include "core/formats/api_limits.h"
#include "core/formats/api_words.h"
#include "core/task/tr.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace gleaner::api {
namespace {

using Values = std::vector<std::string>;

/// Those that can stand between a worker's braces, each once.
Values usable(const std::vector<std::string_view>& texts) {
    const auto isUnfit = [](QChar letter) {
        return letter == u'{' || letter == u'}' || letter.category() == QChar::Other_Control;
    };
    Values values;
    std::set<QString> seen;
    for (const std::string_view text : texts) {
        const QString value = qt(text).simplified();
        if (!value.isEmpty() && value.size() <= limits::valueCharacters && std::ranges::none_of(value, isUnfit) &&
            seen.insert(value).second) {
            values.push_back(value.toStdString());
        }
        if (values.size() == limits::values) {
            break;
        }
    }
    return values;
}

Values numbersFor(const Field& field, const std::vector<double>& usual) {
    const double least = field.minimum.value_or(std::min(0.0, field.maximum.value_or(0) - 10));
    const double most = field.maximum.value_or(std::max(least * 4, 1e6));
    // Inside the bounds, since those may be exclusive.
    const bool isUsualFit = std::ranges::all_of(usual, [&](double number) { return number > least && number < most; });
    const double span = std::min(most - least, std::max(std::abs(least) * 2, 100.0));
    Values values;
    for (const double number : isUsualFit ? usual : std::vector{least + (span / 2), least + (span / 4)}) {
        const double rounded = field.type == "integer" || span > 10 ? std::round(number) : number;
        values.push_back(QString::number(rounded, 'g', 15).toStdString());
    }
    values.erase(std::ranges::unique(values).begin(), values.end());
    return values;
}

Values madeUpFor(const Field& field, const QStringList& name) {
    // By a format, a whole name, or its last word.
    static const std::vector<std::pair<const char*, Values>> kinds{
        {"date-time datetime timestamp", {"March 14 at 9:30", "tomorrow at noon"}},
        {"date day birthday", {"March 14", "next Friday"}},
        {"time", {"9:30", "6 pm"}},
        {"duration", {"20 minutes", "two hours"}},
        {"email", {"ana@example.com", "sam.lee@example.org"}},
        {"phone telephone phone_number", {"555 0142", "555 0178"}},
        {"city town origin destination location", {"Leiden", "San Francisco"}},
        {"country", {"Portugal", "New Zealand"}},
        {"currency", {"euros", "dollars"}},
        {"language", {"Spanish", "Japanese"}},
        {"first_name", {"Ana", "Sam"}},
        {"last_name surname", {"Lee", "Okafor"}},
        {"author contributor full_name recipient", {"Ana Silva", "Sam Lee"}},
        {"username user_name", {"ana92", "samlee"}},
        {"ipv4", {"192.0.2.17"}}};
    const QString last = singular(name.back());
    if (field.type == "boolean") {
        return {"yes", "no"};
    }
    if (isOneOf(last, "id ids uuid") || field.format == "uuid") {
        return numbersFor(field, {4711, 208});
    }
    if (last == u"year") {
        return numbersFor(field, {2019, 1998});
    }
    if (field.type == "number" || isOneOf(last, "price amount")) {
        return numbersFor(field, field.type == "integer" ? std::vector{20.0, 150.0} : std::vector{2.5, 20.0});
    }
    if (field.type == "integer") {
        return numbersFor(field, {3, 12});
    }
    for (const QString& clue : {qt(field.format), name.join(u'_'), last}) {
        const auto found = std::ranges::find_if(kinds, [&](const auto& kind) { return isOneOf(clue, kind.first); });
        if (found != kinds.end()) {
            return found->second;
        }
    }
    return {};
}

} // namespace

std::vector<std::string> valuesOf(const Field& field, const QStringList& name) {
    Values values = usable(field.choices);
    if (values.empty() && field.type != "boolean") {
        values = usable(field.examples);
        std::erase(values, "string"); // What tools write where nobody gave an example.
    }
    return values.empty() && !field.isObject ? madeUpFor(field, name) : values;
}

} // namespace gleaner::api

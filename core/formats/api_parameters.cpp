#include "core/formats/api_parameters.h"

#include "core/formats/api_limits.h"
#include "core/formats/api_values.h"
#include "core/formats/api_words.h"
#include "core/task/tr.h"

#include <algorithm>

namespace gleaner::api {
namespace {

bool isSecret(const Field& field, const QStringList& name) {
    return field.format == "password" || isOneOf(name.back(), "apikey password passwd secret token signature nonce") ||
           isOneOf(name.mid(std::max<qsizetype>(name.size() - 2, 0)).join(u'_'),
                   "api_key access_key app_key auth_key private_key secret_key subscription_key idempotency_key");
}

/// It steers the answer's pages, order or form.
bool isPlumbing(const Field& field, const QStringList& name, bool hasPages) {
    const QString whole = name.join(QString());
    if (isOneOf(whole, "format output outputformat responseformat alt")) { // A book's format is none.
        const auto isOfFile = [](std::string_view value) { return isOneOf(qt(value).toLower(), "json xml csv"); };
        return field.choices.empty() ? field.place != "body" : std::ranges::any_of(field.choices, isOfFile);
    }
    if (isOneOf(whole, "before after next marker")) { // These may as well be dates.
        return qt(field.description->start()).contains(u"cursor", Qt::CaseInsensitive);
    }
    if (isOneOf(whole, "pagesize pagenumber pageindex perpage cursor maxresults startindex startingafter endingbefore "
                       "sortby sortorder sortdirection orderby apiversion clientid appid etag expand")) {
        return true;
    }
    return field.place == "query" &&
           (isOneOf(whole, "page limit offset skip top sort fields select embed include callback jsonp pretty "
                           "prettyprint key pagelimit pageoffset") ||
            (hasPages && isOneOf(whole, "size count order direction")));
}

bool isSaid(const Field& field, const QStringList& name) {
    const bool isFile = field.type == "file" || isOneOf(qt(field.format), "binary byte base64");
    const bool isAddress = isOneOf(qt(field.format), "uri url") || isOneOf(name.back(), "url urls uri uris href");
    const bool isFixed = field.choices.size() == 1;
    return field.place != "header" && field.place != "cookie" && !field.isWithheld && !field.isObject && !isFile &&
           !isAddress && !isFixed;
}

std::string leadInOf(const QStringList& name) {
    static const std::vector<std::pair<const char*, const char*>> leadIns{
        {"from", "origin origin_city from_city from_station departure_city departure_airport start_date from_date "
                 "date_from start_time check_in checkin check_in_date"},
        {"to", "destination destination_city to_city to_station arrival_city arrival_airport recipient"},
        {"until", "end_date to_date date_to end_time check_out checkout check_out_date"},
        {"on", "date day departure_date"},
        {"at", "time departure_time"},
        {"in", "city country location region year month"},
        {"by", "author artist"},
        {"called", "name title"},
        {"matching", "q query search keyword keywords search_term"}};
    const QString whole = name.join(u'_');
    const auto found = std::ranges::find_if(leadIns, [&](const auto& entry) { return isOneOf(whole, entry.second); });
    return found == leadIns.end() ? "" : found->first;
}

/// Those in use get the plain names. One that repeats an earlier name is an update's new value, or else not needed.
void giveNames(IntentDesign& intent, const std::vector<Field>& fields, std::vector<QStringList> wanted) {
    UniqueNames names;
    std::set<std::string> leadIns;
    for (std::size_t place = 0; place < fields.size(); ++place) {
        Parameter& parameter = intent.parameters[place];
        QStringList& name = wanted[place];
        if (parameter.isUsed && names.has(name)) {
            parameter.isUsed = intent.isUpdate && fields[place].place == "body" && name.back() != u"id";
            parameter.isRequired = false;
            if (parameter.isUsed) {
                name.prepend(QStringLiteral("new"));
            }
        }
        if (parameter.isUsed) {
            parameter.name = names.take(name);
            // "Update the booking on Friday" would pick a booking, not give its new date.
            const bool isNewValue = intent.isUpdate && fields[place].place != "path";
            if (const std::string leadIn = leadInOf(name); !isNewValue && leadIns.insert(leadIn).second) {
                parameter.leadIn = leadIn;
            }
        }
    }
    for (std::size_t place = 0; place < fields.size(); ++place) {
        if (Parameter& parameter = intent.parameters[place]; !parameter.isUsed) {
            parameter.name = names.take(wanted[place]);
        }
    }
}

} // namespace

ParameterMaker::ParameterMaker(Source& source) : m_source(&source) {
    for (const Node* schemes :
         {&source.root()["securityDefinitions"], &source.root()["components"]["securitySchemes"]}) {
        for (const auto& [key, item] : source.membersOf(*schemes)) {
            if (const Node& scheme = source.resolved(*item); scheme["in"].text == "query") {
                m_keys.insert(scheme["name"].text);
            }
        }
    }
}

void ParameterMaker::addParameters(const Operation& operation, IntentDesign& intent) {
    const std::vector<Field> fields = fieldsOf(operation, *m_source);
    std::vector<QStringList> names;
    std::ranges::transform(fields, std::back_inserter(names), [&](const Field& f) { return nameOf(f, operation); });
    const bool hasPages = std::ranges::any_of(
        names, [](const QStringList& name) { return isOneOf(name.front(), "page offset sort cursor"); });
    for (std::size_t place = 0; place < fields.size(); ++place) {
        const Field& field = fields[place];
        const QStringList& name = names[place];
        const bool isKey = isSecret(field, name) || (field.place == "query" && m_keys.contains(field.names.back()));
        intent.parameters.push_back({.about = aboutOf(field),
                                     .values = isKey ? std::vector<std::string>() : valuesOf(field, name),
                                     .isUsed = !isKey && isSaid(field, name) && !isPlumbing(field, name, hasPages),
                                     .isRequired = field.isRequired,
                                     .group = field.group});
        if (field.choices.size() > limits::values && intent.parameters.back().values.size() == limits::values) {
            const QString remark = Tr::tr("only the first %1 values of “%2” are read").arg(limits::values);
            m_source->note(describe(operation, remark.arg(name.join(u'_'))));
        }
    }
    giveNames(intent, fields, std::move(names));
    keepWithinLimits(operation, intent);
}

QStringList ParameterMaker::nameOf(const Field& field, const Operation& operation) {
    QStringList name;
    for (const std::string_view& part : field.names) {
        const auto [known, isNew] = m_words.try_emplace(part.substr(0, 200));
        if (isNew) {
            known->second = wordsOf(part);
        }
        const QStringList& words = known->second;
        if (isOneOf(name.join(u'_'), "data attributes body fields filter input params payload properties request") ||
            words.mid(0, name.size()) == name) {
            name.clear(); // It is a mere wrapper, or would be said twice.
        }
        name += words;
    }
    // A slot serves all intents, so the ids of "/pets/{id}" and "/orders/{id}" need two names.
    if (field.place == "path" && field.names.back() == "id") {
        const std::string_view before = operation.path.substr(0, operation.path.find("/{id}"));
        if (const QStringList owner = wordsOf(before.substr(before.rfind('/') + 1)); !owner.isEmpty()) {
            name.prepend(singular(owner.back()));
        }
    }
    return name.isEmpty() ? QStringList(QStringLiteral("value")) : name;
}

const std::string& ParameterMaker::aboutOf(const Field& field) {
    const auto [known, isNew] = m_sentences.try_emplace(field.description);
    if (isNew) {
        known->second = plainSentence(field.description->text).toStdString();
    }
    return known->second;
}

void ParameterMaker::keepWithinLimits(const Operation& operation, IntentDesign& intent) {
    std::set<std::string> required; // A group counts once.
    bool hasTooManyRequired = false;
    for (Parameter& parameter : intent.parameters) {
        if (parameter.isUsed && parameter.isRequired) {
            const std::string& unit = parameter.group.empty() ? parameter.name : parameter.group;
            parameter.isRequired = required.contains(unit) || std::ssize(required) < limits::required;
            if (parameter.isRequired) {
                required.insert(unit);
            }
            hasTooManyRequired = hasTooManyRequired || !parameter.isRequired;
        }
    }
    if (hasTooManyRequired) {
        const QString remark = Tr::tr("only %1 of its required fields stay required, since nobody says more at once");
        m_source->note(describe(operation, remark.arg(limits::required)));
    }
    intent.longest = std::max(intent.longest, static_cast<int>(required.size()) + 2);

    auto excess = std::ranges::count_if(intent.parameters, &Parameter::isUsed) - IntentDesign::mostParameters;
    if (excess > 0) {
        m_source->note(
            describe(operation, Tr::tr("only %1 of its fields are ticked").arg(IntentDesign::mostParameters)));
    }
    for (auto last = intent.parameters.rbegin(); excess > 0 && last != intent.parameters.rend(); ++last) {
        if (last->isUsed && (!last->isRequired || !last->group.empty())) {
            last->isUsed = false;
            --excess;
        }
    }
}

} // namespace gleaner::api

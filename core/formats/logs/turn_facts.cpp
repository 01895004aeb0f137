#include "core/formats/logs/turn_facts.h"

#include "core/formats/json_reader.h"
#include "core/task/error.h"
#include "core/task/tr.h"
#include "core/text/ascii.h"
#include "core/text/utf8.h"

#include <simdjson.h>

#include <algorithm>
#include <unordered_map>

namespace gleaner {
namespace {

std::unordered_map<std::string, FactName> factNames() {
    std::unordered_map<std::string, FactName> names;
    const auto add = [&](Fact fact, std::initializer_list<const char*> bestFirst) {
        for (const char* name : bestFirst) {
            names.emplace(name, FactName{.fact = fact, .rank = names.size()});
        }
    };
    add(Fact::conversation, {"conversationid", "conversation", "convid", "dialogueid", "dialogid", "sessionid",
                             "session", "chatid", "threadid", "conversationname", "ticketid", "callid", "senderid"});
    add(Fact::time, {"timestamp", "createdat", "datetime", "sentat", "time", "timestamputc", "timeutc", "requesttime",
                     "messagetime", "eventtime", "receivedat", "created", "sent", "ts"});
    add(Fact::date, {"date", "day"});
    add(Fact::channel, {"channel", "inputchannel", "channelid", "channelname", "platform"});
    add(Fact::confidence, {"confidence", "intentconfidence", "nluconfidence", "confidencescore", "botconfidence",
                           "intentdetectionconfidence", "intentscore", "conf", "probability", "certainty", "score"});
    add(Fact::fallback, {"fallback", "isfallback", "isfallbackintent", "nomatch"});
    add(Fact::guess, {"predictedintent", "detectedintent", "matchedintent", "recognizedintent", "botintent",
                      "nluintent", "topintent", "prediction", "predicted", "guess"});
    add(Fact::botSaid, {"botsaid"});
    add(Fact::messageId, {"messageid", "msgid", "responseid"});
    add(Fact::speaker, {"speaker", "role", "sender", "from"});
    add(Fact::position, {"turn", "turnid", "turnindex", "turnnumber", "turnposition"});
    return names;
}

/// Empty for null, a list or an object.
std::string_view scalarIn(simdjson::ondemand::value value) {
    std::string_view text = value.raw_json_token();
    if (text.starts_with('"')) {
        return value.get_string().get(text) == simdjson::SUCCESS ? text : std::string_view();
    }
    return text.find_first_of("n[{") == 0 ? std::string_view() : text.substr(0, text.find(' '));
}

} // namespace

std::string squeezed(std::string_view name) {
    std::string letters;
    for (const char byte : name.substr(0, name.find('('))) {
        if (byte != ' ' && byte != '_' && byte != '-' && byte != '.' && byte != '/') {
            letters += asciiLower(byte);
        }
    }
    return letters;
}

std::optional<FactName> factNamed(std::string_view name) {
    static const auto names = factNames();
    const auto found = names.find(squeezed(name));
    return found != names.end() ? std::optional(found->second) : std::nullopt;
}

bool isYes(std::string_view text) {
    static constexpr auto words =
        std::to_array<std::string_view>({"true", "yes", "y", "t", "x", "wahr", "vrai", "verdadero", "ja"});
    return numberIn(text) == 1 || std::ranges::count(words, squeezed(text)) > 0;
}

void TurnFacts::read(std::string_view metadata) {
    for (Found& found : m_found) {
        found.value.clear();
    }
    if (metadata.empty()) {
        return;
    }
    // Unlike `fieldsOf`, it copies only the few values that it wants.
    thread_local simdjson::ondemand::parser parser;
    thread_local std::string padded;
    padded.assign(metadata).append(simdjson::SIMDJSON_PADDING, ' ');
    const auto require = [](simdjson::error_code error) {
        if (error != simdjson::SUCCESS) {
            fail(Tr::tr("The project holds damaged metadata: %1").arg(describe(JsonFault::punctuation)));
        }
    };
    simdjson::ondemand::document document;
    simdjson::ondemand::object object;
    require(parser.iterate(padded.data(), metadata.size(), padded.size()).get(document));
    require(document.get_object().get(object));
    for (auto member : object) {
        std::string_view key;
        simdjson::ondemand::value value;
        require(member.unescaped_key().get(key));
        require(member.value().get(value));
        if (const std::optional<FactName> name = factNamed(key)) {
            Found& found = m_found[static_cast<std::size_t>(name->fact)];
            const std::string_view text = scalarIn(value);
            if (!text.empty() && (found.value.empty() || name->rank < found.rank)) {
                found.key = key;
                found.value = text;
                found.rank = name->rank;
            }
        }
    }
}

WrittenTime TurnFacts::time() const {
    return timeIn((*this)[Fact::date], (*this)[Fact::time]);
}

WrittenTime timeIn(std::string_view date, std::string_view time) {
    const WrittenTime whole = timeIn(time);
    if (whole || date.empty()) {
        return whole;
    }
    const WrittenTime joined = timeIn(std::string(date).append(" ").append(time));
    return joined ? joined : timeIn(date);
}

} // namespace gleaner

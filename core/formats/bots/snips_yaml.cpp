#include "core/formats/bots/snips_yaml.h"

#include "core/formats/bots/entity_values.h"
#include "core/formats/bots/service_rules.h"
#include "core/formats/json_arrays.h"
#include "core/formats/span_text.h"
#include "core/formats/yaml_tree.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <re2/re2.h>

namespace gleaner {
namespace {

using Entities = std::map<std::string, EntityValues>;
using EntityOfSlot = std::map<std::string, std::string>;

/// Reads `[slot:entity](words)`, of which only the slot is needed. An entity holds for the intent's later utterances.
bool readMarks(std::string_view marked, EntityOfSlot& entityOfSlot, Entities& entities, Row& row) {
    static const RE2 mark(R"(([^\[]*)\[([^\]:]+)(?::([^\]]*))?\](?:\(([^)]*)\))?)");
    RowBuilder builder(row);
    re2::StringPiece rest = marked;
    for (std::string before, slot, entity, words; RE2::Consume(&rest, mark, &before, &slot, &entity, &words);) {
        if (words.empty() && rest.starts_with("(")) {
            return false;
        }
        const std::string& usual = entityOfSlot.try_emplace(slot, entity.empty() ? slot : entity).first->second;
        const std::string& type = entity.empty() ? usual : entity;
        builder.add(before);
        builder.add(words.empty() ? entities[type].nextOr(slot) : words, slot,
                    type == slot ? std::string() : JsonObject().text(spanKey::type, type).json());
    }
    const std::string_view tail = marked.substr(marked.size() - rest.size());
    builder.add(tail);
    return tail.find('[') == std::string_view::npos;
}

void readIntent(TreeValue intent, Entities& entities, RowSink& sink) {
    EntityOfSlot entityOfSlot;
    for (const TreeValue slot : intent["slots"]) {
        entityOfSlot[slot["name"].string()] = slot.firstOf({"entity", "name"}).text();
    }
    sink.note(loss::unusedIntent, intent.line(), intent["utterances"].size() == 0 ? 1 : 0);
    for (const TreeValue utterance : intent["utterances"]) {
        Record record;
        if (utterance.size() > 0) {
            sink.reject(Tr::tr("an utterance that starts with a bracket or holds “: ” needs quotes"), utterance.line());
        } else if (isBlank(utterance.text())) {
            sink.note(loss::textlessRow, utterance.line());
        } else if (readMarks(trimmed(utterance.text()), entityOfSlot, entities, record)) {
            record.meaning.intent = intent["name"].text();
            sink.accept(record, utterance.line());
        } else {
            sink.reject(Tr::tr("brackets must hold a slot, as [slot] or [slot:entity](words)"), utterance.line());
        }
    }
}

/// A value's synonyms follow it in a list.
void readEntity(TreeValue entity, EntityValues& values) {
    for (const TreeValue value : entity["values"]) {
        const std::vector<std::string> words = value.isList() ? textsIn(value) : std::vector{value.string()};
        if (!words.empty()) {
            values.add(words.front(), std::span(words).subspan(1));
        }
    }
}

} // namespace

bool isSnipsYaml(Input& input) {
    static const RE2 type(R"((^|[\r\n])type:[ \t]*["']?(intent|entity)["']?[ \t]*([\r\n#]|$))", RE2::Latin1);
    static const RE2 list(R"((^|[\r\n])(utterances|values):)", RE2::Latin1);
    const QString extension = input.extension();
    return (extension == u"yaml" || extension == u"yml") && RE2::PartialMatch(input.head(), type) &&
           RE2::PartialMatch(input.head(), list);
}

void readSnipsYaml(LineReader& lines, RowSink& sink) {
    const Tree tree = readYamlDocuments(lines);
    Entities entities;
    std::vector<TreeValue> intents;
    for (const TreeValue document : tree.root()) {
        const std::string_view type = document["type"].text();
        const bool isNamed = !isBlank(document["name"].text());
        if (isNamed && type == "entity") {
            readEntity(document, entities[document["name"].string()]);
        } else if (isNamed && type == "intent" && (!document["utterances"] || document["utterances"].isList())) {
            intents.push_back(document);
        } else if (document) {
            sink.reject(Tr::tr("a document needs a “name”, and must be an entity or an intent with a list of "
                               "“utterances”"),
                        document.line());
        }
    }
    for (const TreeValue intent : intents) {
        readIntent(intent, entities, sink);
    }
    for (const auto& [name, values] : entities) {
        values.keepIn(sink, name);
    }
}

} // namespace gleaner

#include "core/formats/bots/rasa_json_example.h"

#include "core/formats/input_limits.h"
#include "core/formats/outgoing.h"
#include "core/formats/span_text.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <algorithm>
#include <array>

namespace gleaner::rasa {
namespace {

constexpr Loss utf16Offsets{"utf16_offsets",
                            QT_TRANSLATE_N_NOOP("Tr", "%Ln span(s) cover their value only if an emoji counts as two "
                                                      "characters, and were read that way.")};
constexpr Loss placedByValue{"placed_spans",
                             QT_TRANSLATE_N_NOOP("Tr", "%Ln span(s) have offsets that are missing or outside the text, "
                                                       "and were put where their value stands.")};
constexpr Loss doubtfulOffsets{
    "doubtful_offsets",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln span(s) cut a word and miss their value, which stands elsewhere in the "
                              "text. They were read as they are, so check them.")};

/// Rasa passes an example's keys to a constructor, where these names are taken. They go under `nestKey`.
constexpr auto takenKeys =
    std::to_array<std::string_view>({"data", "features", "time", "output_properties", "cls", "self"});
constexpr std::string_view nestKey = "example_metadata";

bool isTaken(std::string_view key) {
    return std::ranges::count(takenKeys, key) > 0;
}

bool mustNest(std::string_view key) {
    return isTaken(key) || key == nestKey;
}

bool isNest(TreeValue member) {
    return member.key() == nestKey && std::ranges::any_of(member, isTaken, &TreeValue::key) &&
           std::ranges::all_of(member, mustNest, &TreeValue::key);
}

std::string withTakenKeysNested(const std::string& metadata) {
    const std::vector<JsonField> fields = fieldsOf(metadata);
    if (std::ranges::none_of(fields, isTaken, &JsonField::name)) {
        return metadata;
    }
    JsonObject outer;
    JsonObject nest;
    for (const JsonField& field : fields) {
        (mustNest(field.name) ? nest : outer).raw(field.name, field.json);
    }
    return outer.raw(nestKey, nest.json()).json();
}

struct Place {
    Offset start;
    Offset end;
    const Loss* remark = nullptr;
};

/// Editors in a browser count an emoji twice.
std::optional<Place> inUtf16Units(std::string_view text, std::string_view value, Place given) {
    const UnitMap units(text, UnitMap::Unit::utf16);
    const Parsed<Offset> first = units.offset(codePoints(given.start));
    const Parsed<Offset> last = units.offset(codePoints(given.end));
    if (!first || !last || textOf(text, *first, *last) != value) {
        return std::nullopt;
    }
    return Place{.start = *first, .end = *last, .remark = &utf16Offsets};
}

/// `words` must point into the text. Only Latin letters and digits tell, since other scripts may lack spaces.
bool cutsWord(std::string_view text, std::string_view words) {
    const auto isInside = [&](std::size_t at) {
        const auto isOfWord = [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) != 0; };
        return at > 0 && at < text.size() && isOfWord(text[at - 1]) && isOfWord(text[at]);
    };
    const auto first = static_cast<std::size_t>(words.data() - text.data());
    return isInside(first) || isInside(first + words.size());
}

/// People count offsets by hand, and Rasa trains on in spite of their slips.
std::optional<Place> placeIn(std::string_view text, TreeValue entity) {
    const std::optional<std::int32_t> start = entity["start"].integer();
    const std::optional<std::int32_t> end = entity["end"].integer();
    std::optional<Place> given;
    if (start && end) {
        given = Place{.start = Offset{*start}, .end = Offset{*end}};
    }
    const std::string_view words = given ? textOf(text, given->start, given->end) : std::string_view();
    const std::string_view value = entity[spanKey::value].text();
    const std::size_t at = value.empty() || words == value ? std::string_view::npos : text.find(value);
    if (at == std::string_view::npos) {
        return given;
    }
    if (std::optional<Place> place = given ? inUtf16Units(text, value, *given) : std::nullopt) {
        return place;
    }
    if (words.empty() && text.find(value, at + 1) == std::string_view::npos) {
        const std::int32_t first = countCodePoints(text.substr(0, at));
        return Place{.start = Offset{first}, .end = Offset{first + countCodePoints(value)}, .remark = &placedByValue};
    }
    if (given && !words.empty() && cutsWord(text, words)) {
        given->remark = &doubtfulOffsets;
    }
    return given;
}

/// Each entity takes time in proportion to the text.
bool isModest(TreeValue object) {
    return countCodePoints(object["text"].text()) <= limits::textCharacters &&
           object["entities"].size() <= std::size_t{limits::textCharacters};
}

QString readEntities(TreeValue entities, Row& row) {
    std::vector<Span>& spans = row.meaning.slots.emplace();
    if (entities && !entities.isList()) {
        return Tr::tr("“entities” is not a list");
    }
    spans.reserve(entities.size());
    for (const TreeValue entity : entities) {
        const std::optional<Place> place = placeIn(row.text, entity);
        if (!place) {
            return Tr::tr("an entity needs whole numbers as “start” and “end”");
        }
        Span span{.start = place->start, .end = place->end, .label = entity["entity"].string()};
        span.details = detailsOf(entity, textOf(row.text, span.start, span.end));
        spans.push_back(std::move(span));
    }
    return {};
}

} // namespace

Example readExample(TreeValue object) {
    Example example{.line = object.line()};
    if (!object.isObject() || !isModest(object)) {
        example.fault = object.isObject()
                            ? Tr::tr("the example has more than %L1 characters or entities").arg(limits::textCharacters)
                            : Tr::tr("expected a JSON object, in { }");
        return example;
    }
    Record& record = example.record;
    const TreeValue intent = object["intent"];
    const TreeValue domain = object["domain"];
    record.text = object["text"].text();
    record.meaning.domain = domain.text();
    record.meaning.intent = (intent.isObject() ? intent["name"] : intent).text();
    // What a model answers has the same keys, and a confidence.
    record.isGuess = static_cast<bool>(intent["confidence"]) || object["confidence"] || object["intent_ranking"];
    JsonObject metadata;
    intent.addTo(metadata, {"name"});
    const TreeValue nest = isNest(object[nestKey]) ? object[nestKey] : TreeValue();
    object.addTo(metadata,
                 {"text", "intent", "entities", domain.text().empty() ? "text" : "domain", nest ? nestKey : "text"});
    metadata.merge(nest ? nest.json() : std::string());
    record.metadata = metadata.jsonOrEmpty();
    example.fault =
        intent.isList() ? Tr::tr("“intent” is a list, not a name") : readEntities(object["entities"], record);
    return example;
}

void remarkOnOffsets(TreeValue object, std::int64_t line, Remarks& remarks) {
    const TreeValue entities = object["entities"];
    for (const TreeValue entity : entities.size() > 0 && isModest(object) ? entities : TreeValue()) {
        if (const std::optional<Place> place = placeIn(object["text"].text(), entity);
            place && place->remark != nullptr) {
            remarks.losses.emplace_back(*place->remark, line);
        }
    }
}

std::string entitiesOf(const Row& row, Losses& losses) {
    std::vector<std::string> entities;
    for (const TextPiece& piece : piecesOf(row)) {
        if (piece.span == nullptr) {
            continue;
        }
        JsonObject rest;
        addDetails(rest.text("entity", piece.span->label), *piece.span, false, losses);
        const std::vector<JsonField> fields = fieldsOf(rest.json());
        const auto value = std::ranges::find(fields, spanKey::value, &JsonField::name);
        entities.push_back(JsonObject()
                               .count("start", codePoints(piece.span->start))
                               .count("end", codePoints(piece.span->end))
                               .raw(spanKey::value, value != fields.end() ? value->json : jsonString(piece.text))
                               .merge(rest.json())
                               .json());
    }
    return jsonArray(entities);
}

std::string exampleOf(const Row& row, bool holdsDomain, Losses& losses) {
    noteUnheld(row, {.domain = true, .metadata = true, .spanDetails = true}, losses);
    JsonObject example;
    example.text("text", row.text);
    if (!row.meaning.intent.empty()) {
        example.text("intent", row.meaning.intent);
    }
    example.raw("entities", entitiesOf(row, losses));
    if (holdsDomain && needsDomain(row.meaning)) {
        example.text("domain", row.meaning.domain);
    }
    return example.merge(withTakenKeysNested(row.metadata)).json();
}

} // namespace gleaner::rasa

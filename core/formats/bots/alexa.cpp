#include "core/formats/bots/alexa_files.h"
#include "core/formats/bots/alexa_writer.h"
#include "core/formats/bots/entity_values.h"
#include "core/formats/bots/service_rules.h"
#include "core/formats/json_arrays.h"
#include "core/formats/json_tree.h"
#include "core/formats/known_formats.h"
#include "core/formats/plain_lines.h"
#include "core/formats/span_text.h"
#include "core/task/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <re2/re2.h>

#include <algorithm>

namespace gleaner {
namespace {

constexpr Loss slotSample{
    "slot_samples", QT_TRANSLATE_N_NOOP("Tr", "%Ln sample(s) only answer a question for a slot, and were left out.")};
constexpr Loss outsideModel{
    "other_files",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln file(s) of the skill are no part of its model, and were passed over.")};

constexpr std::size_t nowhere = std::string_view::npos;

/// Turns samples into rows.
class SampleReader {
public:
    SampleReader(RowSink& sink, std::string language) : m_sink(sink), m_language(std::move(language)) {}

    EntityValues& valuesOf(const std::string& type) { return m_types[type]; }

    void addType(TreeValue type) {
        EntityValues& values = valuesOf(type["name"].string());
        for (const TreeValue value : type["values"]) {
            const TreeValue named = value["name"].isObject() ? value["name"] : value;
            values.add((named.isObject() ? named.firstOf({"value", "name"}) : named).text(),
                       textsIn(named["synonyms"]));
            m_sink.note(loss::definition, value.line(), value["id"].text().empty() ? 0 : 1);
        }
    }

    void keepTypes() const {
        for (const auto& [name, values] : m_types) {
            values.keepIn(m_sink, name, m_language);
        }
    }

    void declareSlots(TreeValue intent) {
        for (const TreeValue slot : intent["slots"]) {
            m_typeOfSlot[{std::string(nameOf(intent)), slot["name"].string()}] = slot["type"].text();
            m_sink.note(slotSample, slot.line(), static_cast<std::int64_t>(slot["samples"].size()));
        }
    }

    [[nodiscard]] std::set<QString> declaredTypes() const {
        std::set<QString> types;
        for (const auto& [slot, type] : m_typeOfSlot) {
            types.insert(qt(type));
        }
        return types;
    }

    void addIntent(TreeValue intent) {
        const std::string_view name = nameOf(intent);
        declareSlots(intent);
        const bool isUnused = intent["samples"].size() == 0 && std::ranges::count(requiredAlexaIntents, name) == 0;
        m_sink.note(loss::unusedIntent, intent.line(), isUnused ? 1 : 0);
        for (const TreeValue sample : intent["samples"]) {
            sample.isString() && !name.empty()
                ? addSample(name, sample.text(), sample.line())
                : m_sink.reject(Tr::tr("a sample must be a text, in an intent that has a “name”"), sample.line());
        }
    }

    void addSample(std::string_view intent, std::string_view sample, std::int64_t line) {
        if (isBlank(sample)) {
            m_sink.note(loss::textlessRow, line);
            return;
        }
        Record record;
        RowBuilder builder(record);
        for (std::size_t open = sample.find_first_of("{}"); open != nowhere; open = sample.find_first_of("{}")) {
            const std::size_t close = sample.find_first_of("{}", open + 1);
            builder.add(sample.substr(0, open));
            if (sample[open] != '{' || close == nowhere || sample[close] != '}' ||
                !addSlot(intent, sample.substr(open + 1, close - open - 1), builder)) {
                m_sink.reject(Tr::tr("braces must hold a slot, as {Slot} or {words|Slot}"), line);
                return;
            }
            sample.remove_prefix(close + 1);
        }
        builder.add(sample);
        record.meaning.intent = intent;
        record.metadata = m_language.empty() ? std::string() : JsonObject().text(rowKey::language, m_language).json();
        m_sink.accept(record, line);
    }

private:
    static std::string_view nameOf(TreeValue intent) { return intent.firstOf({"name", "intent"}).text(); }

    bool addSlot(std::string_view intent, std::string_view inside, RowBuilder& builder) {
        const std::size_t bar = inside.find('|');
        const std::string_view slot = trimmed(bar == nowhere ? inside : inside.substr(bar + 1));
        if (slot.empty() || slot.find_first_of("| ") != nowhere) {
            return false;
        }
        const auto declared = m_typeOfSlot.find({std::string(intent), std::string(slot)});
        const std::string_view type = declared != m_typeOfSlot.end() ? declared->second : std::string_view();
        std::string_view words = bar == nowhere ? std::string_view() : trimmed(inside.substr(0, bar));
        if (words.empty() || words == "-") { // Generators of samples write "{-|Slot}".
            words = type.empty() ? slot : valuesOf(std::string(type)).nextOr(slot);
        }
        builder.add(words, std::string(slot),
                    type.empty() || type == slot ? std::string() : JsonObject().text(spanKey::type, type).json());
        return true;
    }

    RowSink& m_sink;
    std::string m_language;
    std::map<std::string, EntityValues> m_types;
    std::map<std::pair<std::string, std::string>, std::string> m_typeOfSlot; ///< By intent and slot.
};

/// A skill has a model for each locale, named like "de-DE.json".
std::string localeOf(const Input& input) {
    static const QRegularExpression locale(QStringLiteral("^[a-z]{2}[-_][A-Z]{2}$"));
    const QString name = QFileInfo(input.name()).baseName();
    return locale.match(name).hasMatch() ? name.toStdString() : std::string();
}

void readModel(Input& input, RowSink& sink) {
    const Tree tree = readJsonDocument(input.lines());
    const TreeValue whole = partUnder("interactionModel", tree.root());
    const TreeValue model = partUnder("languageModel", whole);
    if (!model["intents"].isList()) {
        sink.refuse(Tr::tr("expected an Alexa model with a list of “intents”"), model.line());
    }
    SampleReader reader(sink, localeOf(input));
    for (const TreeValue type : model["types"]) {
        reader.addType(type);
    }
    for (const TreeValue intent : model["intents"]) {
        reader.addIntent(intent);
    }
    reader.keepTypes();
    sink.note(loss::definition, whole["prompts"].line(), static_cast<std::int64_t>(whole["prompts"].size()));
}

void readSampleText(LineReader& lines, SampleReader& reader, RowSink& sink) {
    // Generators expand these into samples.
    static const RE2 choice(R"(\([^()]*[/|][^()]*\)|\{[^{}|]*\|[^{}|]*\|)");
    forEachTextLine(lines, sink, [&](std::string_view text) {
        const SampleLine line(text);
        if (line.intent.empty()) {
            return;
        }
        if (!line.isNamed()) {
            sink.reject(Tr::tr("the line must start with the name of an intent"), lines.number());
        } else if (RE2::PartialMatch(line.sample, choice)) {
            sink.note(loss::pattern, lines.number());
        } else {
            reader.addSample(line.intent, line.sample, lines.number());
        }
    });
}

/// Older skills keep each type's values in a file of its name, and the slots' types in a schema.
void readSkill(Input& input, RowSink& sink) {
    const Bundle& bundle = input.bundle();
    SkillFiles files = skillFilesOf(input);
    SampleReader reader(sink, {});
    const auto forEach = [&](const QStringList& names, const auto& readOne) {
        for (const QString& name : names) {
            Input part(input, name);
            sink.enter(part.name());
            readOne(part);
        }
    };
    forEach(files.models, [&](Input& part) { readModel(part, sink); });
    forEach(files.schemas, [&](Input& part) {
        const Tree schema = readJsonDocument(part.lines());
        for (const TreeValue intent : schema.root()["intents"]) {
            reader.declareSlots(intent);
        }
    });
    forEach(files.takeValuesOf(reader.declaredTypes()), [&](Input& part) {
        EntityValues& values = reader.valuesOf(QFileInfo(part.name()).baseName().toStdString());
        forEachTextLine(part.lines(), sink, [&](std::string_view line) { values.add(trimmed(line)); });
    });
    forEach(files.samples, [&](Input& part) { readSampleText(part.lines(), reader, sink); });
    reader.keepTypes();
    if (!files.others.isEmpty()) {
        sink.enter(bundle.describe(files.others.front()));
        sink.note(outsideModel, 0, files.others.size());
    }
}

void read(Input& input, RowSink& sink) {
    if (input.isBundle()) {
        readSkill(input, sink);
    } else if (input.firstRecords().size() > 0 || input.extension() == u"json") {
        readModel(input, sink);
    } else {
        SampleReader reader(sink, {});
        readSampleText(input.lines(), reader, sink);
    }
}

} // namespace

const Format alexaFormat{.name = "alexa",
                         .title = "Alexa",
                         .extensions = "json txt",
                         .kind = Format::Kind::bot,
                         .fit = fitAlexa,
                         .read = read,
                         .write = writeAlexaModel};

} // namespace gleaner

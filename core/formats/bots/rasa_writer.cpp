#include "core/formats/bots/rasa_writer.h"

#include "core/formats/bots/rasa_json_example.h"
#include "core/formats/bots/rasa_yaml_blocks.h"
#include "core/formats/input.h"
#include "core/formats/output_file.h"
#include "core/formats/yaml_writer.h"
#include "core/task/tr.h"

#include <algorithm>

namespace gleaner::rasa {
namespace {

constexpr Loss listDetails{
    "list_details", QT_TRANSLATE_N_NOOP("Tr", "Rasa has no place for the entity or the language of %Ln list(s).")};

/// One slash makes a retrieval intent, and Rasa refuses more.
std::string withOneSlash(std::string name) {
    const auto first = std::ranges::find(name, '/');
    std::replace(first == name.end() ? first : first + 1, name.end(), '/', '_');
    return name;
}

std::string notesFor(const IntentRows& intent) {
    const Meaning& meaning = intent.rows.front().meaning;
    JsonObject notes;
    if (needsDomain(meaning)) {
        notes.text(blockKey::domain, meaning.domain);
    }
    if (intent.name != meaning.intent && intent.name.find(meaning.intent) != std::string::npos) {
        notes.text(blockKey::intent, meaning.intent);
    }
    if (intent.isNegative && !isFallbackName(meaning.intent)) {
        notes.truth(blockKey::negative, true);
    }
    return notes.jsonOrEmpty();
}

/// A block for each run of rows with the same metadata of the intent.
void writeIntent(OutputFile& file, const IntentRows& intent, Losses& losses) {
    const std::string notes = notesFor(intent);
    std::string shared;
    std::vector<Entry> entries;
    const auto flush = [&] {
        std::string yaml;
        appendIntent(yaml, 0, intent.name, notes.empty() ? shared : JsonObject().merge(notes).merge(shared).json(),
                     entries);
        file.write(yaml);
        entries.clear();
    };
    for (const Row& row : intent.rows) {
        noteUnheld(row, {.domain = true, .metadata = true, .spanDetails = true}, losses);
        Metadata metadata = splitMetadata(row.metadata, !notes.empty());
        if (!entries.empty() && metadata.ofIntent != shared) {
            flush();
        }
        shared = std::move(metadata.ofIntent);
        entries.push_back(
            {.marked = markedText(row, Grammar::rasa3, losses), .metadata = std::move(metadata.ofExample)});
    }
    flush();
}

void writeList(OutputFile& file, const EntityList& list, Losses& losses) {
    std::string block = "|\n";
    std::string lines;
    bool isPlain = true;
    for (const std::string& entry : list.entries) {
        const std::string line = onOneLine(entry);
        const std::string_view kept = stripped(line);
        losses.note(loss::spacing, kept != entry ? 1 : 0);
        isPlain = isPlain && fitsBlockLine(kept);
        block.append("    - ").append(kept).append("\n");
        lines.append("- ").append(kept).append("\n");
    }
    file.writeLine(std::string("- ")
                       .append(listKeys.at(static_cast<std::size_t>(list.kind)))
                       .append(": ")
                       .append(yamlString(list.name)));
    file.write("  examples: ");
    file.write(isPlain ? block : yamlQuoted(lines).append("\n"));
}

void writeYaml(OutputFile& file, const Outgoing& outgoing, std::span<const EntityList> lists, Losses& losses) {
    const std::vector<IntentRows> intents = rowsByIntent(outgoing, losses, withOneSlash);
    file.write("version: \"3.1\"\n\nnlu:");
    file.write(intents.empty() && lists.empty() ? " []\n" : "");
    for (const IntentRows& intent : intents) {
        file.write("\n");
        writeIntent(file, intent, losses);
    }
    for (const EntityList& list : lists) {
        file.write("\n");
        writeList(file, list, losses);
    }
}

void writeJson(OutputFile& file, const Outgoing& outgoing, std::span<const EntityList> lists, Losses& losses) {
    file.write(R"({"rasa_nlu_data": {"common_examples": [)");
    std::string_view separator = "\n";
    outgoing.rows([&](const Row& row) {
        file.write(std::exchange(separator, ",\n"));
        file.write(exampleOf(row, true, losses));
    });
    std::vector<std::string> synonyms;
    std::vector<std::string> regexes;
    std::vector<std::string> tables;
    for (const EntityList& list : lists) {
        if (list.kind == EntityList::Kind::synonym) {
            synonyms.push_back(JsonObject().text("value", list.name).raw("synonyms", jsonOf(list.entries)).json());
        } else if (list.kind == EntityList::Kind::lookup) {
            tables.push_back(JsonObject().text("name", list.name).raw("elements", jsonOf(list.entries)).json());
        } else {
            std::ranges::transform(list.entries, std::back_inserter(regexes), [&](const std::string& pattern) {
                return JsonObject().text("name", list.name).text("pattern", pattern).json();
            });
        }
    }
    file.write("\n],\n\"entity_synonyms\": ");
    file.write(jsonArray(synonyms).append(",\n\"regex_features\": "));
    file.write(jsonArray(regexes).append(",\n\"lookup_tables\": "));
    file.write(jsonArray(tables).append("}}\n"));
}

} // namespace

void write(const Outgoing& outgoing, const QString& path, Losses& losses) {
    const QString extension = extensionOf(path);
    if (extension == u"md") {
        fail(Tr::tr("Cannot write %1: Rasa no longer reads Markdown. Choose a name that ends in .yml.").arg(path));
    }
    std::vector<EntityList> lists = outgoing.lists;
    losses.note(loss::entityList,
                std::ranges::count_if(lists, [](const EntityList& list) { return list.name.empty(); }));
    std::erase_if(lists, [](const EntityList& list) { return list.name.empty() || list.entries.empty(); });
    losses.note(listDetails, std::ranges::count_if(lists, [](const EntityList& list) {
                    return !list.entity.empty() || !list.language.empty();
                }));
    OutputFile file(path);
    (extension == u"json" ? writeJson : writeYaml)(file, outgoing, lists, losses);
    file.commit();
}

} // namespace gleaner::rasa

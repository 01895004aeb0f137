#include "core/formats/bots/entity_values.h"
#include "core/formats/bots/service_rules.h"
#include "core/formats/bots/snips_yaml.h"
#include "core/formats/json_arrays.h"
#include "core/formats/json_tree.h"
#include "core/formats/known_formats.h"
#include "core/formats/span_text.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <algorithm>

namespace gleaner {
namespace {

bool startsWithChunks(TreeValue utterances) {
    return utterances.at(0)["data"].at(0)["text"].isString();
}

/// The benchmark's files have nothing but each intent's utterances under its name.
bool isBenchmark(TreeValue file) {
    return file.isObject() && std::ranges::all_of(file, &TreeValue::isList) &&
           std::ranges::any_of(file, startsWithChunks);
}

void addChunk(TreeValue chunk, RowBuilder& builder) {
    const std::string_view entity = chunk["entity"].text();
    const std::string_view slot = chunk["slot_name"].text().empty() ? entity : chunk["slot_name"].text();
    if (slot.empty()) {
        builder.add(chunk["text"].text());
        return;
    }
    JsonObject details;
    if (!entity.empty() && entity != slot) {
        details.text(spanKey::type, entity);
    }
    chunk.addTo(details, {"text", "entity", "slot_name", "range"});
    builder.add(chunk["text"].text(), std::string(slot), details.jsonOrEmpty());
}

void readUtterance(TreeValue utterance, std::string_view intent, RowSink& sink) {
    const TreeValue chunks = utterance["data"];
    if (!chunks.isList() ||
        !std::ranges::all_of(chunks, [](TreeValue chunk) { return static_cast<bool>(chunk["text"]); })) {
        sink.reject(Tr::tr("an utterance needs a list as “data”, with a “text” in each part"), utterance.line());
        return;
    }
    Record record;
    RowBuilder builder(record);
    for (const TreeValue chunk : chunks) {
        addChunk(chunk, builder);
    }
    record.meaning.intent = intent;
    JsonObject metadata;
    utterance.addTo(metadata, {"data"});
    record.metadata = metadata.jsonOrEmpty();
    isBlank(record.text) ? sink.note(loss::textlessRow, utterance.line()) : sink.accept(record, utterance.line());
}

Fit fit(Input& input) {
    const TreeValue file = input.firstRecords().at(0);
    const auto isIntent = [](TreeValue intent) { return startsWithChunks(intent["utterances"]); };
    // The entities may come first, and fill the head.
    const auto isEntity = [](TreeValue entity) {
        return entity["automatically_extensible"] || entity["data"].at(0)["synonyms"];
    };
    const bool isDataset = (file["intents"].isObject() && std::ranges::any_of(file["intents"], isIntent)) ||
                           (file["entities"].isObject() && std::ranges::any_of(file["entities"], isEntity));
    if ((isDataset && !file["text"]) || isSnipsYaml(input)) {
        return Fit::certain;
    }
    return isBenchmark(file) ? Fit::likely : Fit::no;
}

void read(Input& input, RowSink& sink) {
    if (isSnipsYaml(input)) {
        readSnipsYaml(input.lines(), sink);
        return;
    }
    const Tree tree = readJsonDocument(input.lines());
    const TreeValue file = tree.root();
    const bool isDataset = file["intents"].isObject();
    if (!isDataset && !isBenchmark(file)) {
        sink.refuse(Tr::tr("expected a Snips dataset with “intents”, or utterances under the name of each intent"),
                    file.line());
    }
    for (const TreeValue intent : isDataset ? file["intents"] : file) {
        const TreeValue utterances = intent.isList() ? intent : intent["utterances"];
        sink.note(loss::unusedIntent, intent.line(), utterances.size() == 0 ? 1 : 0);
        for (const TreeValue utterance : utterances) {
            readUtterance(utterance, intent.key(), sink);
        }
    }
    for (const TreeValue entity : isDataset ? file["entities"] : TreeValue()) {
        EntityValues values;
        for (const TreeValue value : entity["data"]) {
            values.add(value["value"].text(), textsIn(value["synonyms"]));
        }
        values.keepIn(sink, std::string(entity.key()));
    }
}

} // namespace

const Format snipsFormat{.name = "snips",
                         .title = "Snips",
                         .extensions = "json yaml yml",
                         .kind = Format::Kind::bot,
                         .fit = fit,
                         .read = read};

} // namespace gleaner

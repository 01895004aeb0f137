#include "core/formats/bots/azure_utterances.h"
#include "core/formats/bots/clu_writer.h"
#include "core/formats/bots/entity_values.h"
#include "core/formats/bots/service_rules.h"
#include "core/formats/json_arrays.h"
#include "core/formats/json_lines.h"
#include "core/formats/json_tree.h"
#include "core/formats/known_formats.h"
#include "core/formats/span_text.h"
#include "core/task/tr.h"

#include <algorithm>

namespace gleaner {
namespace {

// The previews of 2021 had "examples", "name" and "entityName".
TreeValue utterancesOf(TreeValue assets) {
    return assets.firstOf({"utterances", "examples"});
}

UnitMap::Unit unitOf(TreeValue indexType, const RowSink& sink) {
    const std::string name = plainKey(indexType.text());
    if (name == "unicodecodepoint" || name == "utf32codeunit") {
        return UnitMap::Unit::codePoint;
    }
    if (name == "utf8codeunit") {
        return UnitMap::Unit::byte;
    }
    if (!name.empty() && name != "utf16codeunit") {
        sink.refuse(Tr::tr("offsets in “%1” cannot be read; export the project with Utf16CodeUnit as its "
                           "stringIndexType")
                        .arg(qt(indexType.text())),
                    indexType.line());
    }
    return UnitMap::Unit::utf16;
}

Parsed<void> readLabel(const UnitMap& units, TreeValue label, std::vector<Span>& spans) {
    const std::optional<std::int32_t> offset = label["offset"].integer();
    const std::optional<std::int32_t> length = label["length"].integer();
    if (!offset || !length || !std::in_range<std::int32_t>(std::int64_t{*offset} + *length)) {
        return tl::make_unexpected(Tr::tr("an entity needs whole numbers as “offset” and “length”"));
    }
    const Parsed<Offset> start = units.offset(*offset);
    const Parsed<Offset> end = units.offset(*offset + *length);
    if (!start || !end) {
        return tl::make_unexpected(start ? end.error() : start.error());
    }
    JsonObject details;
    label.addTo(details, {"category", "entityName", "offset", "length"});
    spans.push_back({.start = *start,
                     .end = *end,
                     .label = label.firstOf({"category", "entityName"}).string(),
                     .details = details.jsonOrEmpty()});
    return {};
}

/// Lists name their language only in a project that has several.
void readEntity(TreeValue entity, bool isMultilingual, RowSink& sink) {
    const std::string name = entity.firstOf({"category", "name"}).string();
    const auto languageOf = [&](TreeValue part) { return isMultilingual ? part["language"].string() : std::string(); };
    std::map<std::string, EntityValues> values;
    for (const TreeValue value : entity["list"]["sublists"]) {
        if (value["synonyms"].size() == 0) {
            values[{}].add(value["listKey"].text());
        }
        for (const TreeValue synonyms : value["synonyms"]) {
            values[languageOf(synonyms)].add(value["listKey"].text(), textsIn(synonyms["values"]));
        }
    }
    for (const auto& [language, inLanguage] : values) {
        inLanguage.keepIn(sink, name, language);
    }
    std::map<std::string, std::vector<std::string>> patterns;
    for (const TreeValue regex : entity["regex"]["expressions"]) {
        patterns[languageOf(regex)].push_back(regex["regexPattern"].string());
    }
    for (const auto& [language, entries] : patterns) {
        sink.keep({.kind = EntityList::Kind::regex, .name = name, .entries = entries, .language = language});
    }
    sink.note(loss::definition, entity.line(), static_cast<std::int64_t>(entity["prebuilts"].size()));
}

bool hasCluKeys(TreeValue utterance) {
    const std::string_view dataset = utterance["dataset"].text();
    const bool hasDataset = dataset == "Train" || dataset == "Test";
    return utterance["entities"] ? hasDataset || utterance["language"] : hasDataset && utterance["language"];
}

Fit fit(Input& input) {
    if (const TreeValue utterances = looseUtterancesIn(input)) {
        const Tree labels = firstLabelsIn(input);
        if (const TreeValue label = labels.root().at(0)) {
            return label["offset"] && label["length"] ? Fit::certain : Fit::no;
        }
        return areWithoutLabels(utterances) && std::ranges::any_of(utterances, hasCluKeys) ? Fit::likely : Fit::no;
    }
    const TreeValue project = input.firstRecords().at(0);
    const TreeValue assets = project["assets"];
    const bool isProject = project["projectFileVersion"] || assets["projectKind"] || assets["intents"].isList() ||
                           utterancesOf(assets).at(0)["intent"];
    return isProject && !project["text"] ? Fit::certain : Fit::no;
}

void read(Input& input, RowSink& sink) {
    const Tree tree = readJsonDocument(input.lines());
    const TreeValue project = tree.root();
    const TreeValue assets = project["assets"] ? project["assets"] : project;
    const TreeValue utterances = project.isList() ? project : utterancesOf(assets);
    if (!utterances.isList() && (utterances || !assets["intents"].isList())) {
        sink.refuse(Tr::tr("expected a CLU project with “utterances” among its “assets”, or a list of utterances"),
                    project.line());
    }
    const UnitMap::Unit unit = unitOf(project["stringIndexType"], sink);
    for (const TreeValue utterance : utterances) {
        readAzureUtterance(utterance, sink, [&](std::string_view text) {
            return LabelReader(std::bind_front(readLabel, UnitMap(text, unit)));
        });
    }
    const bool isMultilingual = project["metadata"]["multilingual"].isTrue();
    for (const TreeValue entity : assets["entities"]) {
        readEntity(entity, isMultilingual, sink);
    }
    noteUnusedIntents(assets["intents"], utterances, sink);
}

} // namespace

const Format cluFormat{.name = "clu",
                       .title = "Azure CLU",
                       .extensions = "json",
                       .kind = Format::Kind::bot,
                       .fit = fit,
                       .read = read,
                       .write = writeCluProject};

} // namespace gleaner

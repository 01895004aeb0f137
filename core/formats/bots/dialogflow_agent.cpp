#include "core/formats/bots/dialogflow_agent.h"

#include "core/formats/bots/dialogflow_names.h"
#include "core/formats/json_tree.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace gleaner::dialogflow {
namespace {

using Folders = std::map<QString, std::map<QString, Item>>;

/// The files that would lie on this shelf, by its folder and their stem.
Folders sortOut(const QStringList& names, const Shelf& shelf) {
    const QRegularExpression pattern(QString::fromUtf8(shelf.pattern).arg(QString::fromUtf8(languagePattern)),
                                     QRegularExpression::CaseInsensitiveOption);
    Folders folders;
    for (const QString& name : names) {
        const QRegularExpressionMatch match = pattern.match(name);
        if (!match.hasMatch()) {
            continue;
        }
        Item& item = folders[match.captured(1)][match.captured(2)];
        item.stem = match.captured(2);
        if (match.capturedLength(3) > 0) {
            item.languages[match.captured(3).toStdString()] = name;
        } else if (item.definition.isEmpty() || QFileInfo(name).completeBaseName() == item.stem) {
            item.definition = name;
        }
    }
    return folders;
}

std::vector<Item> itemsOf(const std::map<QString, Item>& folder) {
    std::vector<Item> items(folder.size());
    std::ranges::transform(folder, items.begin(), [](const auto& entry) { return entry.second; });
    return items;
}

std::vector<Agent> loneIntentIn(const Edition& edition, Input& input) {
    const TreeValue first = input.firstRecords().at(0);
    const TreeValue phrases = first[edition.intents.listKey];
    const QString file = input.files().front();
    const Folders folders = sortOut({QFileInfo(input.name()).absoluteFilePath()}, edition.intents);
    Item item = folders.empty() ? Item{.stem = QFileInfo(file).baseName()} : folders.begin()->second.begin()->second;
    if (!item.languages.empty() && (phrases.isList() || first[edition.partsKey].isList())) {
        item.languages.begin()->second = file;
    } else if (!first["text"] && first["isTemplate"] && first[edition.partsKey].isList()) { // It was renamed.
        item = {.stem = item.stem.section(QStringLiteral("_usersays"), 0, 0), .languages = {{std::string(), file}}};
    } else if (!first["text"] && first.firstOf({"displayName", "name"}).isString() &&
               phrases.at(0)[edition.partsKey].isList()) {
        item = {.stem = item.stem, .definition = file};
    } else {
        return {};
    }
    return {Agent{.intents = {item}}};
}

Tree readFile(Input& input, const QString& file) {
    if (!input.isBundle()) {
        return readJsonDocument(input.lines());
    }
    LineReader lines = input.bundle().open(file);
    return readJsonDocument(lines);
}

[[noreturn]] void refuse(const Input& input, const QString& file, const Tree& tree, const QString& cause) {
    fail(describe({.file = input.bundle().describe(file), .line = tree.root().line(), .cause = cause}));
}

std::string typeIn(TreeValue holder) {
    const std::string_view type = trimmed(holder.firstOf({"meta", "dataType", "entityType"}).text());
    // The API names an entity by a path.
    const std::string_view name = type.starts_with("projects/") ? type.substr(type.rfind('/') + 1) : type;
    return std::string(name.substr(name.starts_with('@') ? 1 : 0));
}

} // namespace

std::vector<Agent> agentsIn(const Edition& edition, Input& input) {
    if (!input.isBundle()) {
        return loneIntentIn(edition, input);
    }
    const Bundle& bundle = input.bundle();
    const QString usualFolder = QString::fromUtf8(edition.intents.folder);
    Folders entities = sortOut(bundle.names(), edition.entities);
    std::vector<Agent> agents;
    for (const auto& [folder, items] : sortOut(bundle.names(), edition.intents)) {
        Agent agent{.top = folder};
        bool isAgent = std::ranges::any_of(items, [](const auto& entry) { return !entry.second.languages.empty(); });
        if (folder == usualFolder || folder.endsWith(u'/' + usualFolder)) {
            agent.top.chop(usualFolder.size());
            agent.entities = itemsOf(entities[agent.top + QString::fromUtf8(edition.entities.folder)]);
            if (const QString settings = agent.top + QStringLiteral("agent.json"); bundle.has(settings)) {
                agent.settings = settings;
                isAgent = isAgent || Input(input, settings).firstRecords().at(0)[edition.languageKey].isString();
            }
        }
        if (isAgent) {
            agent.intents = itemsOf(items);
            agents.push_back(std::move(agent));
        }
    }
    return agents;
}

std::vector<Agent> requiredAgentsIn(const Edition& edition, Input& input) {
    std::vector<Agent> agents = agentsIn(edition, input);
    if (agents.empty()) {
        fail(Tr::tr("%1 holds no intents of a %2 agent. Name the zip that Dialogflow exports, or its folder.")
                 .arg(input.name(), QString::fromUtf8(edition.title)));
    }
    return agents;
}

Fit fit(const Edition& edition, Input& input) {
    return agentsIn(edition, input).empty() ? Fit::no : Fit::certain;
}

Tree readDefinition(Input& input, const QString& file) {
    Tree tree = file.isEmpty() ? Tree() : readFile(input, file);
    if (!file.isEmpty() && !tree.root().isObject()) {
        refuse(input, file, tree, Tr::tr("expected a JSON object, in { }"));
    }
    return tree;
}

Tree readLanguageFile(Input& input, const QString& file, const Shelf& shelf) {
    Tree tree = readFile(input, file);
    const TreeValue root = tree.root();
    if (!listIn(root, shelf).isList() && (!root.isObject() || root.size() > 0)) {
        refuse(input, file, tree, Tr::tr("expected a list of training phrases or entity entries"));
    }
    return tree;
}

TreeValue listIn(TreeValue root, const Shelf& shelf) {
    return root.isList() ? root : root[shelf.listKey];
}

std::string nameIn(TreeValue definition, const Item& item) {
    // Beside a display name, "name" is an id.
    const std::string_view name = trimmed(definition.firstOf({"displayName", "name"}).text());
    return name.empty() || (!definition["displayName"] && !definition["id"] && isUuid(name)) ? nameOfStem(item.stem)
                                                                                             : std::string(name);
}

Intent intentIn(TreeValue definition, const Item& item) {
    Intent intent{.name = nameIn(definition, item),
                  .isFallback = definition.firstOf({"fallbackIntent", "isFallback"}).isTrue()};
    const auto addFrom = [&](TreeValue holder, std::string_view nameKey) {
        for (const TreeValue parameter : holder["parameters"]) {
            intent.parameters.push_back({.name = parameter[nameKey].string(), .type = typeIn(parameter)});
        }
    };
    addFrom(definition, "id");
    for (const TreeValue response : definition["responses"]) {
        addFrom(response, "name");
    }
    return intent;
}

bool hasPatterns(TreeValue entity) {
    return entity["isRegexp"].isTrue() || entity["kind"].text() == "KIND_REGEXP";
}

std::string valueIn(TreeValue entry) {
    return (entry.isObject() ? entry["value"] : entry).string();
}

Types typesOf(const Intent& intent) {
    Types types;
    for (const Parameter& parameter : intent.parameters) {
        types.try_emplace(parameter.name, parameter.type);
    }
    return types;
}

Part partIn(TreeValue part, const Types& types) {
    Part found{.text = part["text"].string(),
               .slot = std::string(trimmed(part.firstOf({"alias", "parameterId", "parameter_id"}).text())),
               .type = typeIn(part)};
    if (const auto known = types.find(found.slot); found.type.empty() && !found.slot.empty() && known != types.end()) {
        found.type = known->second;
    }
    if (found.type == "sys.ignore") {
        found.slot.clear();
    } else if (found.slot.empty()) {
        found.slot = found.type;
    }
    return found;
}

std::string placeOf(const QString& file, std::size_t index) {
    return file.toStdString().append("#").append(std::to_string(index));
}

} // namespace gleaner::dialogflow

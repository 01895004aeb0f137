#pragma once

#include "core/formats/bots/dialogflow.h"

/// What is in an agent's files.
namespace gleaner::dialogflow {

/// The files of one intent or entity, by their names in the bundle. Any may be missing.
struct Item {
    QString stem;
    QString definition{};
    std::map<std::string, QString> languages{};
};

struct Agent {
    QString top{};      ///< Its folder: empty, or ending in "/".
    QString settings{}; ///< Its agent.json, or empty.
    std::vector<Item> intents{};
    std::vector<Item> entities{};
};

/// Also takes the folder of intents, or one intent's file, on its own.
std::vector<Agent> agentsIn(const Edition& edition, Input& input);
/// Refuses an input without any.
std::vector<Agent> requiredAgentsIn(const Edition& edition, Input& input);

/// Refuses a file that holds no JSON object.
Tree readDefinition(Input& input, const QString& file);
/// Refuses a file that holds something else than the shelf's list.
Tree readLanguageFile(Input& input, const QString& file, const Shelf& shelf);
/// In either kind of file.
TreeValue listIn(TreeValue root, const Shelf& shelf);

/// Of an intent or an entity.
std::string nameIn(TreeValue definition, const Item& item);
Intent intentIn(TreeValue definition, const Item& item);

bool hasPatterns(TreeValue entity);
/// Of an entity's entry, which may be a bare string.
std::string valueIn(TreeValue entry);

/// The entities of an intent's parameters, by their names.
using Types = std::map<std::string, std::string>;
Types typesOf(const Intent& intent);
Part partIn(TreeValue part, const Types& types);

/// A key that only this phrase has.
std::string placeOf(const QString& file, std::size_t index);

} // namespace gleaner::dialogflow

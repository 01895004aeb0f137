#include "core/formats/bots/lu_entities.h"

#include "core/formats/bots/service_rules.h"
#include "core/formats/json_lines.h"
#include "core/formats/labelled/token_tags.h"
#include "core/formats/labelled/tool_rows.h"
#include "core/text/utf8.h"

#include <re2/re2.h>

namespace gleaner {
namespace {

std::string unquoted(std::string_view name) {
    name = trimmed(name);
    const bool isQuoted = name.size() > 1 && (name.front() == '"' || name.front() == '\'') && name.back() == name[0];
    return std::string(isQuoted ? name.substr(1, name.size() - 2) : name);
}

bool isRegex(std::string_view text) {
    return text.size() > 2 && text.starts_with('/') && text.ends_with('/');
}

} // namespace

bool LuEntities::define(std::string_view definition, std::int64_t line) {
    static const RE2 parts(
        R"re((?i)@\s*(?:(ml|simple|list|regex|prebuilt|composite|patternany|phraselist|intent)\s+)?)re"
        R"re(("[^"]+"|'[^']+'|[^\s=(]+)\s*(?:\(\w*\))?\s*(?:hasRoles?\b)?([^=]*?))re"
        R"re((?:\b(?:uses|has)Features?\b[^=]*)?(?:=(.*))?)re");
    m_value.clear();
    if (definition.starts_with('$')) {
        return defineAsBefore(definition, line);
    }
    std::string type;
    std::string name;
    std::string roles;
    std::string rest;
    if (!RE2::FullMatch(std::string(definition), parts, &type, &name, &roles, &rest)) {
        return false;
    }
    // An intent's features may stand under the name of an entity.
    enter(plainKey(type) == "intent" ? std::string() : unquoted(name), plainKey(type), line);
    addRoles(roles);
    addItem(trimmed(rest));
    return true;
}

/// "$city:Oslo=", "$zip:/[0-9]+/", "$name:simple Roles=first,last" or "$PREBUILT:number".
bool LuEntities::defineAsBefore(std::string_view definition, std::int64_t line) {
    static const RE2 parts(R"re((?i)\$\s*([^:]+?)\s*:\s*(.+?)(?:\s+roles?\s*=(.*))?)re");
    std::string name;
    std::string rest;
    std::string roles;
    if (!RE2::FullMatch(std::string(definition), parts, &name, &rest, &roles)) {
        return false;
    }
    if (plainKey(name) == "prebuilt") {
        enter(rest, "prebuilt", line);
    } else if (isRegex(rest)) {
        enter(name, "regex", line);
        addItem(rest);
    } else if (rest.ends_with('=')) {
        enter(name, "list", line);
        rest.back() = ':';
        addItem(rest);
    } else {
        enter(name, plainKey(rest).starts_with("phraselist") ? "phraselist" : "ml", line);
    }
    addRoles(roles);
    return true;
}

void LuEntities::enter(const std::string& name, const std::string& type, std::int64_t line) {
    // A phrase list may be named like an entity.
    m_name = type == "phraselist" ? name + '\n' : name;
    Entity& entity = m_entities.try_emplace(m_name, Entity{.line = line}).first->second;
    entity.type = type.empty() ? entity.type : type;
}

void LuEntities::addRoles(std::string_view list) {
    for (const std::string_view role : wordsOf(list, ",")) {
        if (!isBlank(role) && !m_name.empty() && m_entities[m_name].type != "phraselist") {
            m_roles.try_emplace(unquoted(role), m_name);
        }
    }
}

bool LuEntities::takes(std::string_view item) const {
    return item.empty() || item.starts_with('@') ||
           isAmong(m_entities.at(m_name).type, {"list", "phraselist", "regex", "composite"});
}

void LuEntities::addItem(std::string_view item) {
    Entity& entity = m_entities[m_name];
    if (entity.type == "regex" && isRegex(item)) {
        entity.regex = item.substr(1, item.size() - 2);
    } else if (entity.type == "list" && item.ends_with(':')) {
        m_value = trimmed(item.substr(0, item.size() - 1));
        entity.values.add(m_value);
    } else if (entity.type == "list") {
        for (const std::string_view words : wordsOf(item, ",;")) {
            const std::string synonym(trimmed(words));
            m_value.empty() ? entity.values.add(synonym) : entity.values.add(m_value, {&synonym, 1});
        }
    }
}

void LuEntities::keepIn(RowSink& sink) const {
    for (const auto& [name, entity] : m_entities) {
        entity.values.keepIn(sink, name);
        if (!entity.regex.empty()) {
            sink.keep({.kind = EntityList::Kind::regex, .name = name, .entries = {entity.regex}});
        }
        sink.note(loss::definition, entity.line, entity.type == "prebuilt" || entity.type == "phraselist" ? 1 : 0);
    }
}

} // namespace gleaner

#include "core/formats/api_schema.h"

#include "core/formats/api_limits.h"
#include "core/task/error.h"
#include "core/task/tr.h"

#include <algorithm>

namespace gleaner::api {

Schema::Schema(std::span<const Node* const> schemas, Source& source) : m_source(&source) {
    for (const Node* schema : schemas) {
        m_required.merge(Names(gather(*schema, 0)));
    }
}

const Node& Schema::first(std::string_view key) const {
    const auto found = std::ranges::find_if(m_parts, [&](const Node* part) { return static_cast<bool>((*part)[key]); });
    return found == m_parts.end() ? Node::none() : (**found)[key];
}

std::string_view Schema::type() const {
    const auto tells = [](std::string_view name) { return !name.empty() && name != "array" && name != "null"; };
    for (const Node* part : m_parts) {
        const Node& type = (*part)["type"];
        if (tells(type.text)) {
            return type.text;
        }
        for (const auto& [key, item] : m_source->membersOf(type)) {
            if (tells(item->text)) {
                return item->text;
            }
        }
    }
    return {};
}

std::vector<Schema::Property> Schema::properties() const {
    std::vector<Property> properties;
    std::map<std::string_view, std::size_t> places;
    for (const Node* part : m_parts) {
        for (const auto& [name, schema] : m_source->membersOf((*part)["properties"])) {
            const auto [place, isNew] = places.try_emplace(name, properties.size());
            if (isNew) {
                properties.push_back({name, {}});
            }
            properties[place->second].schemas.push_back(schema);
        }
    }
    return properties;
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by limits::depth
const Schema::Names& Schema::gather(const Node& schema, std::size_t depth) {
    const auto [place, isNew] = m_gathered.try_emplace(&schema);
    if (!isNew || schema.kind != Node::Kind::map) {
        m_source->spend(place->second.size());
        return place->second;
    }
    if (depth == limits::depth) {
        fail(schema.describe(Tr::tr("schemas build on each other more than %1 deep").arg(limits::depth)));
    }
    m_parts.push_back(&schema);
    Names required = gather(m_source->targetOf(schema), depth + 1);
    required.merge(Names(gather(schema["items"], depth + 1)));
    for (const auto& [key, name] : m_source->membersOf(schema["required"])) {
        required.insert(name->start());
    }
    for (const char* list : {"allOf", "prefixItems"}) {
        for (const auto& [key, part] : m_source->membersOf(schema[list])) {
            required.merge(Names(gather(*part, depth + 1)));
        }
    }
    required.merge(gatherAlternatives(schema["oneOf"], true, depth + 1));
    required.merge(gatherAlternatives(schema["anyOf"], false, depth + 1));
    m_source->spend(1 + required.size());
    return place->second = std::move(required);
}

// NOLINTNEXTLINE(misc-no-recursion)
Schema::Names Schema::gatherAlternatives(const Node& list, bool isExclusive, std::size_t depth) {
    std::vector<Names> alternatives;
    for (const auto& [key, alternative] : m_source->membersOf(list)) {
        const Node& type = (*alternative)["type"];
        if (type.text != "null") { // That is how 3.1 says "nullable".
            alternatives.push_back(gather(*alternative, depth));
        }
    }
    Names common = alternatives.empty() ? Names() : alternatives.front();
    for (const Names& required : alternatives) {
        std::erase_if(common, [&](std::string_view name) { return !required.contains(name); });
    }
    const auto addsOne = [&](const Names& required) { return required.size() == common.size() + 1; };
    if (isExclusive && m_rivals.empty() && std::ranges::all_of(alternatives, addsOne)) {
        for (const Names& required : alternatives) {
            std::ranges::set_difference(required, common, std::inserter(m_rivals, m_rivals.end()));
        }
    }
    return common;
}

} // namespace gleaner::api

#pragma once

#include "core/formats/bots/entity_values.h"
#include "core/formats/bots/lu_utterance.h"

namespace gleaner {

/// The definitions in a .lu file. One entity may have several, anywhere in it.
class LuEntities {
public:
    /// Takes a line that starts with "@", or with the older "$". Returns whether it is understood.
    [[nodiscard]] bool define(std::string_view definition, std::int64_t line);
    /// Whether the last definition can have this item in a list below it.
    [[nodiscard]] bool takes(std::string_view item) const;
    void addItem(std::string_view item);

    [[nodiscard]] const LuRoles& roles() const { return m_roles; }
    /// Keeps the lists and regular expressions, and counts what Gleaner has no place for.
    void keepIn(RowSink& sink) const;

private:
    struct Entity {
        std::string type{};
        std::int64_t line = 0;
        EntityValues values{};
        std::string regex{};
    };

    void enter(const std::string& name, const std::string& type, std::int64_t line);
    void addRoles(std::string_view list);
    bool defineAsBefore(std::string_view definition, std::int64_t line);

    std::map<std::string, Entity> m_entities;
    LuRoles m_roles;
    std::string m_name;  ///< Of the last definition.
    std::string m_value; ///< That the next items are synonyms of.
};

} // namespace gleaner

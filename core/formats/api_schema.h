#pragma once

#include "core/formats/api_source.h"

#include <set>

namespace gleaner::api {

/// Schemas as one, with all that they refer to, are composed of, or are arrays of.
class Schema {
public:
    using Names = std::set<std::string_view>;
    struct Property {
        std::string_view name;
        std::vector<const Node*> schemas;
    };

    Schema(std::span<const Node* const> schemas, Source& source);

    /// The outermost first.
    [[nodiscard]] const std::vector<const Node*>& parts() const { return m_parts; }
    [[nodiscard]] const Node& first(std::string_view key) const;
    /// Of an array, that of its items.
    [[nodiscard]] std::string_view type() const;
    [[nodiscard]] std::vector<Property> properties() const;
    /// Whichever alternative is taken.
    [[nodiscard]] bool needs(std::string_view property) const { return m_required.contains(property); }
    /// The properties of which `oneOf` asks for exactly one.
    [[nodiscard]] const Names& rivals() const { return m_rivals; }

private:
    // Both return the names that are required.
    const Names& gather(const Node& schema, std::size_t depth);
    Names gatherAlternatives(const Node& list, bool isExclusive, std::size_t depth);

    Source* m_source;
    std::vector<const Node*> m_parts;
    std::map<const Node*, Names> m_gathered;
    Names m_required;
    Names m_rivals;
};

} // namespace gleaner::api

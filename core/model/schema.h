#pragma once

#include "core/model/label.h"

#include <array>
#include <compare>
#include <map>
#include <set>
#include <string>

namespace gleaner {

/// The domain of a bot that names none.
constexpr const char* defaultDomain = "default";
/// In a file of test rows, the intent of those that fit none. It has no domain.
constexpr const char* outOfScopeIntent = "out_of_scope";

/// These numbers are stored in projects.
enum class NameKind : std::uint8_t { domain = 0, intent = 1, slot = 2 };

inline constexpr std::array allNameKinds{NameKind::domain, NameKind::intent, NameKind::slot};

/// A domain, an intent or a slot.
struct NameId {
    NameKind kind = NameKind::domain;
    std::int32_t id = noId;

    auto operator<=>(const NameId&) const = default;
};

/// What the lead adds to a name for the annotators. Any part may be empty.
struct NameNotes {
    std::string guideline{};
    std::string colour{}; ///< As "#rrggbb".
    std::string hotkey{}; ///< In Qt's portable spelling.

    bool operator==(const NameNotes&) const = default;
};

/// A project's domains, intents and slots. An intent belongs to one domain; domains may share a slot.
struct Schema {
    struct Entry {
        std::string name;
        DomainId domain = noId;   ///< Of an intent.
        std::set<SlotId> slots{}; ///< Of a domain.
        std::int64_t created = 0; ///< A revision.
        NameNotes notes{};

        bool operator==(const Entry&) const = default;
    };
    using Entries = std::map<std::int32_t, Entry>;

    Entries domains;
    Entries intents;
    Entries slots;
    /// What each merged name became. Stored labels go on using the old id, so a merge can be undone.
    std::map<NameId, std::int32_t> successors;

    [[nodiscard]] const Entries& entries(NameKind kind) const;
    [[nodiscard]] Entries& entries(NameKind kind);
    /// Null for a name that is gone.
    [[nodiscard]] const Entry* find(NameId name) const;

    /// The id after any merges, or `noId` for a deleted name.
    [[nodiscard]] std::int32_t current(NameId name) const;
    /// The label after any merges, moves and deletions. It has no domain if nothing is left of it.
    [[nodiscard]] Label current(Label label) const;

    /// Whether every name of an earlier schema is still there, with its spelling and in its domain.
    [[nodiscard]] bool keepsNamesOf(const Schema& earlier) const;

    /// None unless every name is here, spelt just so.
    [[nodiscard]] std::optional<Label> numbered(const Meaning& meaning) const;
    /// The label must be current, as accepted ones are.
    [[nodiscard]] Meaning named(const Label& label) const;

    bool operator==(const Schema&) const = default;
};

/// Each once.
std::vector<NameId> namesIn(const Label& label);

} // namespace gleaner

#pragma once

#include "core/model/threshold.h"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

namespace gleaner {

using PersonId = std::int64_t;
using AnnotationId = std::int64_t;

struct Person {
    PersonId id = 0;
    std::string name{};
    bool isLead = false;
    bool isSetAside = false; ///< Their votes do not count, and they get no work.
    bool isInCrowd = false;  ///< They work on crowd jobs, and never in the window.
    std::string login{}; ///< By which a database server knows them. Without one, they cannot open the project there.

    bool operator==(const Person&) const = default;
};

/// Empty for someone who is not among them. They are in the order of their ids.
inline std::string nameAmong(std::span<const Person> people, PersonId id) {
    const auto found = std::ranges::lower_bound(people, id, {}, &Person::id);
    return found != people.end() && found->id == id ? found->name : std::string();
}

/// Whether a batch is open to someone, or why not. The last two are for a qualifying round that they have finished.
enum class Access : std::uint8_t { open, notAsked, setAside, unqualified, passed, failed };

// The numbers of these enums are stored in projects.

enum class AnswerKind : std::uint8_t {
    vote = 0,
    decision = 1, ///< A lead's, which stands above the votes.
    check = 2,    ///< On a row whose label is known. It scores its author, and leaves the row alone.
    phrasing = 3, ///< The label that a crowd worker wrote a text for. It is a candidate, and no vote.
};

enum class Opinion : std::uint8_t { no = 0, yes = 1, unsure = 2 };
enum class Objection : std::uint8_t { none = 0, intent = 1, slots = 2, language = 3 };

enum class Acceptance : std::uint8_t {
    accepted = 0,
    pending = 1,
    disputed = 2,   ///< The votes are in, and no label has passed.
    intentOnly = 3, ///< The intent has passed, and the slots are disputed.
};

/// The rows with votes and without a whole accepted label.
struct UndecidedCount {
    std::int64_t pending = 0;
    std::int64_t disputed = 0;
    std::int64_t intentOnly = 0;

    bool operator==(const UndecidedCount&) const = default;
};

/// One person's vote on another's label.
struct Judgment {
    Opinion opinion = Opinion::yes;
    Objection reason = Objection::none;

    bool operator==(const Judgment&) const = default;
};

/// How votes become a label.
struct Rule {
    Threshold threshold{};
    bool isWeighted = false; ///< Each vote counts by its author's reliability.

    bool operator==(const Rule&) const = default;
};

/// Who works on a batch, and how many of them on each row. The default is one person whose label is accepted at once.
struct Policy {
    static constexpr int mostVotes = 25;

    int annotations = 1; ///< With none, the labels that the rows already have are judged.
    int judgments = 0;
    Rule rule{};
    bool stopsEarly = false;
    int doubledPercent = 0; ///< Of the rows get a second annotation where the others get one.
    int checksPercent = 0;  ///< Gold rows to mix in, for each hundred rows.
    bool needsQualifying = false;
    std::vector<PersonId> people{}; ///< Empty for anyone.

    [[nodiscard]] std::int64_t checksFor(std::int64_t rows) const { return ((rows * checksPercent) + 99) / 100; }
    /// Whether people must work without seeing each other's answers.
    [[nodiscard]] bool isShared() const { return *this != Policy{.rule = rule, .stopsEarly = stopsEarly}; }

    bool operator==(const Policy&) const = default;
};

} // namespace gleaner

#pragma once

#include "core/model/row_event.h"
#include "core/project/row_edits.h"
#include "core/project/tagging.h"
#include "core/text/boundaries.h"

/// The lead's queue: rows whose votes ended in dispute, and flagged ones.
namespace gleaner {

enum class ReviewFilter : std::uint8_t { toDecide, disputed, flagged, pending };

/// In the order of import. `toDecide` is the disputed and the flagged rows.
Result<std::vector<UtteranceId>> rowsToReview(const Project& project, ReviewFilter filter);

/// One of the labels that a row was given. Those that are the same by token are one.
struct Rival {
    Annotation annotation;
    std::vector<std::string> authors{};
    std::vector<std::pair<std::string, Judgment>> judgments{};
    bool isAccepted = false;

    bool operator==(const Rival&) const = default;
};

struct Review {
    UtteranceId utterance = 0;
    std::string text{};
    std::string metadata{};
    std::optional<Acceptance> state{}; ///< Of its undecided votes, if it has any.
    Rule rule{};
    bool isSealed = false;                ///< The lead could still vote on it, so it has no rivals and no history.
    std::vector<Rival> rivals{};          ///< Those with most support first.
    std::vector<TextRange> differences{}; ///< The words whose slots the rivals do not agree on.
    std::vector<std::pair<std::string, std::string>> flags{}; ///< Who, and their comment.
    std::vector<RowEvent> history{};
    Revision seenAt = 0; ///< The project's revision when it was read.
};

Result<std::string> textOf(const Project& project, UtteranceId row);
Result<Review> reviewOf(const Project& project, UtteranceId row);

/// Gives up the lead's own vote on a sealed row, so that they can see the others'.
Result<void> unseal(const Project& project, UtteranceId row);

struct Decision {
    UtteranceId row = 0;
    std::optional<Annotation> annotation{}; ///< Without one, only the flags are answered.
    std::string reply{};                    ///< For the inboxes of those who flagged the row, or are overturned.
    Revision seenAt = 0;                    ///< As in an `AnnotationRequest`.
    std::string id = newAnnotationId();     ///< The same.
};

/// Stands above all votes so far, and takes the row's flags down. `undo` takes it back.
Result<Edited> decide(const Project& project, Decision decision);

} // namespace gleaner

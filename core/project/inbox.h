#pragma once

#include "core/model/batch.h"
#include "core/project/project.h"
#include "core/task/progress.h"
#include "core/text/boundaries.h"

namespace gleaner {

/// Something for an annotator to learn from.
struct Lesson {
    enum Kind : std::uint8_t { answeredFlag, overturned, missedInQualifying };

    Kind kind = overturned;
    UtteranceId utterance = 0;
    Revision revision = 0;
    std::string text{};
    std::optional<Annotation> given{};  ///< Their label, or the one that they judged.
    std::optional<Judgment> judgment{}; ///< If they judged it.
    std::optional<Annotation> accepted{};
    std::vector<TextRange> differences{}; ///< In the slots of the two.
    std::string lead{};                   ///< Who decided or replied. Empty where the votes decided.
    std::optional<std::string> comment{}; ///< Of their flag.
    std::string reply{};

    bool operator==(const Lesson&) const = default;
};

struct Inbox {
    static constexpr std::size_t mostLessons = 1000;

    std::vector<Lesson> lessons{}; ///< The newest, one for each row, and those first.
    Revision readUpTo = 0;

    [[nodiscard]] std::int64_t unread() const;
};

/// Of whoever the project is open as. It holds back the label of a row that they have yet to answer, and of a hidden
/// check.
Result<Inbox> inboxOf(const Project& project, Progress& progress);
Result<void> markRead(const Project& project, Revision upTo);

} // namespace gleaner

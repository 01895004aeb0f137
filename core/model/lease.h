#pragma once

#include "core/model/team.h"

namespace gleaner {

using TaskId = std::int64_t;

// The numbers of these enums are stored in projects.

/// The subject of the first is a task, of the second a phrasing's row, and of the others a question's key.
enum class Duty : std::uint8_t { writing = 0, judging = 1, qualifying = 2, check = 3 };

enum class LeaseEnd : std::uint8_t {
    open = 0, ///< Or expired.
    done = 1,
    right = 2, ///< This and the next are for questions.
    wrong = 3,
    skipped = 4,
    givenUp = 5, ///< The worker stopped, or answered when the task was somebody else's.
    refused = 6, ///< An answer from a file that did not pass.
};

/// One task in one worker's hands.
struct Lease {
    std::int64_t id = 0;
    PersonId person = 0;
    Duty duty = Duty::writing;
    std::int64_t subject = 0;
    LeaseEnd end = LeaseEnd::open;
    std::int64_t given = 0;
    std::int64_t expires = 0;
    std::int64_t milliseconds = 0; ///< That the answer took, if that is known.
    double pay = 0;                ///< At the price of the time.
    std::uint32_t faults = 0;      ///< A bit for each kind that kept a phrasing from being handed in.
    std::uint64_t key = 0;         ///< Of an answer from a file.

    [[nodiscard]] bool isPaid() const { return end >= LeaseEnd::done && end <= LeaseEnd::wrong; }
};

/// How far a phrasing has got.
struct PhrasingState {
    TaskId task = 0;
    PersonId author = 0;
    Acceptance state = Acceptance::pending;
    // While it is pending.
    int missingJudges = 0;
    std::vector<PersonId> heard{};
};

} // namespace gleaner

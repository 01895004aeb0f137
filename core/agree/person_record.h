#pragma once

#include "core/agree/checks.h"
#include "core/agree/statistics.h"

namespace gleaner {

/// One person's work. Of several revisions of an answer, only the last counts.
struct PersonRecord {
    std::int64_t annotations = 0;
    std::int64_t judgments = 0;
    std::int64_t passes = 0; ///< Skipped, or unsure.
    std::int64_t timed = 0;  ///< The answers whose time is known, and their sum.
    std::int64_t milliseconds = 0;
    Proportion gold{};      ///< Checks that were right, in qualifying rounds too.
    Proportion unchanged{}; ///< Suggestions that were accepted as they stood.

    [[nodiscard]] std::optional<double> secondsEach() const;
};

/// Adds one row's work, also that of people who are set aside.
void addWork(const Dossier& dossier, std::span<const CheckResult> checks, std::map<PersonId, PersonRecord>& records);

} // namespace gleaner

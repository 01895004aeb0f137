#pragma once

#include "core/agree/vote_survey.h"
#include "core/project/project.h"
#include "core/task/progress.h"

namespace gleaner {

struct TeamReport : VoteFindings {
    Revision revision = -1;
    Schema schema{};
    std::vector<Person> people{};
    std::map<PersonId, bool> hasQualified{}; ///< Of those who have finished a qualifying round.
    VotingRules rules{};                     ///< Those in force.
    std::int64_t gold = 0;

    [[nodiscard]] PersonRecord recordOf(PersonId person) const;
    /// As learnt, where 1 is typical. None for someone whose votes have never met another's.
    [[nodiscard]] std::optional<double> weightOf(PersonId person) const;
    [[nodiscard]] std::string nameOf(PersonId person) const;
    /// "domain/intent", or what stands for a negative.
    [[nodiscard]] QString nameOf(IntentKey intent) const;
};

/// On all the votes, or those of one batch.
Result<TeamReport> reportOnTeam(const Project& project, std::optional<BatchId> batch, Progress& progress);

} // namespace gleaner

#pragma once

#include "core/crowd/earlier_phrasings.h"
#include "core/crowd/job_plan.h"
#include "core/project/project.h"
#include "core/task/progress.h"

namespace gleaner {

/// What a project already has in one domain. It reads every label, so the window loads it in the background.
struct DomainKnowledge {
    std::string language{};
    Coverage coverage{};
    /// The schema's, each with the slots that its rows have, and the values that at least three of them share.
    std::vector<IntentDesign> intents{};
    std::map<TwinKey, EarlierPhrasings> earlier{}; ///< By the intent's name: its training rows and crowd phrasings.

    /// Null for a new intent.
    [[nodiscard]] const EarlierPhrasings* earlierOf(const IntentDesign& intent) const;
};

/// Inside a transaction.
DomainKnowledge loadKnowledge(const Database& database, const std::string& domain, const Progress& progress);
/// The domain may be a new one.
Result<DomainKnowledge> knowledgeOf(const Project& project, const std::string& domain, Progress& progress);

} // namespace gleaner

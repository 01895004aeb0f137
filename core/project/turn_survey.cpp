#include "core/project/turn_survey.h"

#include "core/formats/logs/turn_facts.h"
#include "core/project/turn_matches.h"

namespace gleaner {

Result<TurnSurvey> surveyTurns(const Project& project, Progress& progress) {
    return guarded([&] {
        const Transaction snapshot(project.database(), Transaction::reading);
        TurnSurvey survey;
        TurnFacts facts;
        const auto note = [&](const store::Utterance& row) {
            progress.checkCancelled();
            facts.read(row.metadata);
            if (const std::optional<Moment> time = facts.time().in(DayOrder::unknown)) {
                survey.period.since = std::min(*time, survey.period.since.value_or(*time));
                survey.period.until = std::max(*time, survey.period.until.value_or(*time));
            }
            if (!facts[Fact::channel].empty() && survey.channels.size() < TurnSurvey::mostChannels) {
                survey.channels.insert(facts[Fact::channel]);
            }
            return true;
        };
        for (const store::Import& import : poolPartsOf(project).imports) {
            store::visitPoolRows(project.database(), import.id, 0, note);
        }
        return survey;
    });
}

void closeOutside(const TurnMatches& matches, OpenRows& open) {
    for (PoolRow row = 0; row < matches.counts().size(); ++row) {
        if (!matches.contains(row)) {
            open.close(row);
        }
    }
}

Result<std::int64_t> countOpenWithin(const Project& project, const TurnFilter& filter, Progress& progress) {
    return guarded([&] {
        const Transaction snapshot(project.database(), Transaction::reading);
        const PoolParts parts = poolPartsOf(project);
        const Pool pool = loadPool(project, parts, progress);
        OpenRows open(pool, closedTwins(project));
        if (!filter.isEmpty() && pool.size() > 0) {
            closeOutside(TurnMatches(project, parts, pool, filter, progress), open);
        }
        return open.count();
    });
}

} // namespace gleaner

#include "core/agree/person_record.h"

#include <ranges>
#include <set>

namespace gleaner {
namespace {

void addTime(PersonRecord& record, std::int64_t milliseconds) {
    record.timed += milliseconds > 0 ? 1 : 0;
    record.milliseconds += milliseconds;
}

void addTrial(Proportion& proportion, bool isHit) {
    ++proportion.total;
    proportion.hits += isHit ? 1 : 0;
}

} // namespace

std::optional<double> PersonRecord::secondsEach() const {
    return Proportion{.hits = milliseconds, .total = 1000 * timed}.share();
}

void addWork(const Dossier& dossier, std::span<const CheckResult> checks, std::map<PersonId, PersonRecord>& records) {
    std::set<std::pair<PersonId, BatchId>> counted;
    for (const Answer& answer : dossier.answers | std::views::reverse) {
        const bool isEdit = answer.kind == AnswerKind::decision && answer.batch == 0;
        if (!isEdit && counted.emplace(answer.person, answer.batch).second) {
            PersonRecord& record = records[answer.person];
            ++(answer.givesMeaning() ? record.annotations : record.passes);
            addTime(record, answer.milliseconds);
            if (answer.givesMeaning() && answer.suggestionUse != SuggestionUse::noneShown) {
                addTrial(record.unchanged, answer.suggestionUse == SuggestionUse::tookFirst);
            }
        }
    }
    counted.clear();
    for (const CastJudgment& cast : dossier.judgments | std::views::reverse) {
        if (counted.emplace(cast.person, cast.batch).second) {
            PersonRecord& record = records[cast.person];
            ++(cast.judgment.opinion != Opinion::unsure ? record.judgments : record.passes);
            addTime(record, cast.milliseconds);
        }
    }
    for (const CheckResult& check : checks) {
        if (check.isRight) {
            addTrial(records[check.person].gold, *check.isRight);
        }
    }
}

} // namespace gleaner

#include "core/project/team_report.h"

#include "core/project/assignment.h"
#include "core/store/batch_store.h"
#include "core/store/person_store.h"
#include "core/store/policy_store.h"
#include "core/task/tr.h"

namespace gleaner {

PersonRecord TeamReport::recordOf(PersonId person) const {
    return records.contains(person) ? records.at(person) : PersonRecord();
}

std::optional<double> TeamReport::weightOf(PersonId person) const {
    return Proportion{.hits = weights.of(person), .total = weights.learnt().contains(person) ? weights.typical() : 0}
        .share();
}

std::string TeamReport::nameOf(PersonId person) const {
    return nameAmong(people, person);
}

QString TeamReport::nameOf(IntentKey intent) const {
    if (intent.verdict != Verdict::labelled) {
        return intent.verdict == Verdict::junk ? Tr::tr("(junk)") : Tr::tr("(unsupported)");
    }
    const Meaning meaning = schema.named({.domain = intent.domain, .intent = intent.intent});
    if (meaning.intent.empty()) {
        return meaning.domain.empty() ? Tr::tr("(deleted)") : qt(meaning.domain);
    }
    return qt(meaning.domain + '/' + meaning.intent);
}

Result<TeamReport> reportOnTeam(const Project& project, std::optional<BatchId> batch, Progress& progress) {
    return guarded([&] {
        progress.begin(Tr::tr("Reading the votes"));
        const Database& database = project.database();
        const Transaction snapshot(database, Transaction::reading);
        store::CaseReader reader(database);
        if (batch && !reader.rules().batches.contains(*batch)) {
            store::failWithoutBatch(*batch);
        }
        const std::vector<UtteranceId> gold = store::goldRows(database);
        const std::vector<UtteranceId> rows = store::votedRows(database);
        VoteSurvey survey(reader.rules(), batch);
        for (double done = 0; const UtteranceId row : rows) {
            progress.advance(done++ / static_cast<double>(rows.size()));
            survey.add(reader.dossierOf(row), std::ranges::binary_search(gold, row));
        }
        TeamReport report{std::move(survey).finish()};
        report.revision = store::latestRevision(database);
        report.schema = reader.schema();
        report.people = store::loadPeople(database);
        report.rules = reader.rules();
        report.gold = std::ssize(gold);
        for (const BatchId round : reader.rules().qualifyingRounds()) {
            for (const auto& [person, result] : resultsOf(database, reader, round)) {
                if (result.isFinished()) {
                    report.hasQualified[person] |= result.isPassed();
                }
            }
        }
        return report;
    });
}

} // namespace gleaner

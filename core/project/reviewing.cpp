#include "core/project/reviewing.h"

#include "core/agree/checks.h"
#include "core/formats/input_limits.h"
#include "core/project/answering.h"
#include "core/project/assignment.h"
#include "core/project/people.h"
#include "core/store/annotation_store.h"
#include "core/store/event_store.h"
#include "core/store/flag_store.h"
#include "core/store/listing_store.h"
#include "core/store/person_store.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

namespace gleaner {
namespace {

/// The votes that are undecided, or else the latest, with the answers to checks.
Ballot ballotToShow(const Dossier& dossier, const RowCase& rowCase) {
    Ballot ballot;
    for (const Voting& voting : rowCase.votings) {
        if (!voting.ballot.answers.empty() && (rowCase.undecided() == nullptr || rowCase.undecided() == &voting)) {
            ballot = voting.ballot;
        }
    }
    for (const CheckResult& check : checksIn(dossier, rowCase.standing)) {
        if (check.answer != nullptr && check.isRight && rowCase.undecided() == nullptr) {
            ballot.answers.push_back(*check.answer);
        }
    }
    return ballot;
}

std::int64_t supportOf(const Rival& rival) {
    std::int64_t support = std::ssize(rival.authors);
    for (const auto& [judge, judgment] : rival.judgments) {
        support += judgment.opinion == Opinion::yes ? 1 : 0;
    }
    return support;
}

void addRivals(Review& review, const Dossier& dossier, const RowCase& rowCase, const Schema& schema,
               std::span<const Person> people) {
    const Ballot ballot = ballotToShow(dossier, rowCase);
    Likeness likeness(dossier.text);
    std::vector<Answer> distinct;
    const auto rivalOf = [&](const Answer& answer) -> Rival& {
        const auto same =
            std::ranges::find_if(distinct, [&](const Answer& one) { return likeness.areSame(one, answer); });
        if (same != distinct.end()) {
            return review.rivals[static_cast<std::size_t>(same - distinct.begin())];
        }
        distinct.push_back(answer);
        return review.rivals.emplace_back(Rival{.annotation = annotationOf(answer, schema)});
    };
    for (const Answer& answer : ballot.answers) {
        Rival& rival = rivalOf(answer);
        if (answer.person != 0) {
            rival.authors.push_back(nameAmong(people, answer.person));
        }
        for (const CastJudgment& cast : ballot.judgments) {
            if (cast.candidate == answer.id) {
                rival.judgments.emplace_back(nameAmong(people, cast.person), cast.judgment);
            }
        }
    }
    if (const auto accepted = rowCase.standing.asAnswer(); accepted && review.state != Acceptance::intentOnly) {
        rivalOf(*accepted).isAccepted = true;
    }
    review.differences = likeness.differencesIn(distinct);
    std::ranges::stable_sort(review.rivals, std::greater(), supportOf);
}

} // namespace

Result<std::vector<UtteranceId>> rowsToReview(const Project& project, ReviewFilter filter) {
    return guarded([&] {
        const Database& database = project.database();
        switch (filter) {
        case ReviewFilter::disputed:
            return store::undecidedRows(database, {Acceptance::disputed, Acceptance::intentOnly});
        case ReviewFilter::flagged:
            return store::flaggedRows(database);
        case ReviewFilter::pending:
            return store::undecidedRows(database, {Acceptance::pending});
        default:
            return store::rowsToDecide(database);
        }
    });
}

Result<std::string> textOf(const Project& project, UtteranceId row) {
    return guarded([&] { return store::textOf(project.database(), row); });
}

Result<Review> reviewOf(const Project& project, UtteranceId row) {
    return guarded([&] {
        const Database& database = project.database();
        const Transaction snapshot(database, Transaction::reading);
        store::CaseReader reader(database);
        const Dossier dossier = reader.dossierOf(row);
        const RowCase rowCase = caseOf(dossier, reader.rules());
        const std::vector<Person> people = store::loadPeople(database);
        Review review{.utterance = row,
                      .text = dossier.text,
                      .metadata = store::loadRows(database, {&row, 1}).at(0).row.metadata,
                      .seenAt = store::latestRevision(database)};
        if (const Voting* voting = rowCase.undecided()) {
            review.state = voting->state;
            review.rule = reader.rules().of(voting->batch).policy.rule;
            review.isSealed = voting->batch != 0 && !reader.rules().of(voting->batch).isDiscarded &&
                              Assignment(database, reader, voting->batch, userOf(project)).awaitsVoteOn(dossier);
        }
        if (!review.isSealed) {
            addRivals(review, dossier, rowCase, reader.schema(), people);
            review.history = store::eventsOf(database, row, reader.schema());
        }
        for (const auto& [person, comment] : store::flagsOn(database, row)) {
            review.flags.emplace_back(nameAmong(people, person), comment);
        }
        return review;
    });
}

// It is stored as a skipped check, which takes the row off their desk and counts for nothing.
Result<void> unseal(const Project& project, UtteranceId row) {
    return guarded([&] {
        store::Change change(project.database(), project.person(), "unseal", row);
        store::requireLead(change);
        store::Projection projection(project.database());
        const RowCase rowCase = caseOf(projection.dossierOf(row), projection.rules());
        if (const Voting* voting = rowCase.undecided()) {
            storeAnswer(change, projection,
                        {.id = newAnnotationId(),
                         .utterance = row,
                         .annotation = {.verdict = Verdict::skipped},
                         .next = {.batch = voting->batch}},
                        AnswerKind::check);
            change.commit();
        }
    });
}

Result<Edited> decide(const Project& project, Decision decision) {
    return guarded([&] {
        if (countCodePoints(decision.reply) > limits::textCharacters) {
            fail(Tr::tr("A reply can have %L1 characters.").arg(limits::textCharacters));
        }
        store::Change change(project.database(), project.person(), "decide", decision.row);
        store::requireLead(change);
        if (const Revision earlier = store::revisionOfWork(project.database(), decision.id)) {
            return Edited{.revision = earlier, .rows = 1};
        }
        store::Projection projection(project.database());
        if (decision.annotation) {
            storeAnswer(change, projection,
                        {.id = decision.id,
                         .utterance = decision.row,
                         .annotation = *decision.annotation,
                         .seenAt = decision.seenAt},
                        AnswerKind::decision);
        }
        if (!decision.reply.empty() || !store::flagsOn(project.database(), decision.row).empty()) {
            store::answerFlags(change, {&decision.row, 1}, decision.reply);
        }
        return commitIfAny(change, 1);
    });
}

} // namespace gleaner

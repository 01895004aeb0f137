#include "core/project/assignment.h"

#include "core/agree/policy_text.h"
#include "core/model/random.h"
#include "core/store/batch_store.h"
#include "core/store/flag_store.h"
#include "core/store/person_store.h"
#include "core/store/policy_store.h"
#include "core/task/error.h"
#include "core/task/tr.h"
#include "core/text/schema_names.h"

namespace gleaner {

std::map<PersonId, Qualifying> resultsOf(const Database& database, store::CaseReader& reader, BatchId round) {
    std::map<PersonId, Qualifying> results;
    std::int64_t size = 0;
    reader.visitDossiers(store::rowsOfBatch(database, round), [&](const Dossier& dossier) {
        const Standing standing = caseOf(dossier, reader.rules()).standing;
        size += standing.asAnswer() ? 1 : 0;
        for (const CheckResult& check : checksIn(dossier, standing)) {
            if (check.batch == round) {
                ++results[check.person].answered;
                results[check.person].right += check.isRight.value_or(false) ? 1 : 0;
            }
        }
    });
    for (auto& [person, result] : results) {
        result.size = size;
        result.passMark = reader.rules().of(round).policy.rule.threshold;
    }
    return results;
}

Assignment::Assignment(const Database& database, store::CaseReader& reader, BatchId batch, Person person)
    : m_database(database), m_reader(reader), m_batch(batch), m_rules(reader.rules().of(batch)),
      m_person(std::move(person)), m_inboxRead(store::inboxRead(database, m_person.id)), m_access(accessOf()) {}

Access Assignment::accessOf() {
    const auto resultIn = [&](BatchId round) -> std::optional<Qualifying> {
        const std::map<PersonId, Qualifying> results = resultsOf(m_database, m_reader, round);
        return results.contains(m_person.id) ? std::optional(results.at(m_person.id)) : std::nullopt;
    };
    const auto hasPassed = [&](BatchId round) { return resultIn(round).value_or(Qualifying()).isPassed(); };
    const Policy& policy = m_rules.policy;
    if (m_rules.isQualifying) { // Once they have seen the answers, theirs are final.
        const std::optional<Qualifying> result = resultIn(m_batch);
        if (!result || !result->isFinished()) {
            return Access::open;
        }
        m_right = result->right;
        return result->isPassed() ? Access::passed : Access::failed;
    }
    if (m_person.isSetAside) {
        return Access::setAside;
    }
    if (!policy.people.empty() && std::ranges::count(policy.people, m_person.id) == 0) {
        return Access::notAsked;
    }
    const bool mustQualify = policy.needsQualifying && !m_person.isLead;
    return mustQualify && std::ranges::none_of(m_reader.rules().qualifyingRounds(), hasPassed) ? Access::unqualified
                                                                                               : Access::open;
}

void Assignment::requireAccess() const {
    if (m_access != Access::open) {
        fail(explain(m_access));
    }
}

QString Assignment::whyNoVoteOn(const Dossier& dossier, bool isJudgment) const {
    const auto isOwn = [&](const auto& said) { return said.person == m_person.id && said.batch == m_batch; };
    const auto isOwnCheck = [&](const Answer& answer) { return isOwn(answer) && answer.kind == AnswerKind::check; };
    const bool hasJudged = std::ranges::any_of(dossier.judgments, isOwn);
    if ((!hasJudged && std::ranges::none_of(dossier.answers, isOwn)) || m_batch == 0 || isCheck(dossier.utterance)) {
        return {};
    }
    const QString name = qt(m_person.name);
    if (std::ranges::any_of(dossier.answers, isOwnCheck)) {
        return Tr::tr("“%1” has seen the answers on the review page, and can decide the row there").arg(name);
    }
    if (hasJudged && !isJudgment) {
        return Tr::tr("“%1” has judged another's label of this row").arg(name);
    }
    const Standing standing = caseOf(dossier, m_reader.rules()).standing;
    if (m_rules.policy.isShared() && standing.asAnswer() && standing.revision > m_rules.opened &&
        standing.revision <= m_inboxRead) {
        return Tr::tr("“%1” has read the inbox since this row got its label, so their answer is final").arg(name);
    }
    return {};
}

std::vector<BatchItem> Assignment::items(const Batch& batch) {
    std::vector<BatchItem> items = fitted(batch, store::loadItems(m_database, batch, m_person, store::Items::all));
    mixInChecks(batch, items);
    return items;
}

std::int64_t Assignment::countOpen(const Batch& batch) {
    if (m_access != Access::open || !batch.isShared()) {
        return m_access == Access::open ? batch.size - batch.done : 0;
    }
    const bool needsAll = m_rules.isQualifying || batch.policy.checksPercent > 0;
    return std::ranges::count(
        needsAll ? items(batch)
                 : fitted(batch, store::loadItems(m_database, batch, m_person, store::Items::unfinished)),
        false, &BatchItem::isDone);
}

std::vector<BatchItem> Assignment::fitted(const Batch& batch, std::vector<BatchItem> items) {
    // Most rows of a large batch have no votes yet, and need no closer look.
    const std::vector<UtteranceId> voted =
        batch.policy.judgments > 0 ? store::votedRows(m_database, m_batch) : store::judgedRows(m_database, m_batch);
    const auto needsDossier = [&](const BatchItem& item) {
        return m_rules.isQualifying ||
               (!item.annotation && !item.isSetAside &&
                (batch.policy.annotations == 0 || std::ranges::binary_search(voted, item.utterance)));
    };
    const auto fit = [&](BatchItem& item) {
        if (m_rules.isQualifying) {
            assignCheck(item, batch.policy.annotations == 0);
        } else if (needsDossier(item)) {
            assign(item, m_reader.dossierOf(item.utterance));
        }
        item.settled |= m_access != Access::open && !item.isAnswered();
    };
    m_database.readEach(
        items, fit, [&](const BatchItem& item) { needsDossier(item) ? m_reader.rehearse(item.utterance) : void(); });
    return items;
}

int Assignment::refresh(BatchItem& item) {
    return assign(item, m_reader.dossierOf(item.utterance));
}

bool Assignment::awaitsVoteOn(const Dossier& dossier) {
    const auto isOwn = [&](const Answer& answer) { return answer.person == m_person.id && answer.batch == m_batch; };
    BatchItem item;
    assign(item, dossier);
    return m_access == Access::open && !item.isDone() && std::ranges::none_of(dossier.answers, isOwn);
}

int Assignment::assign(BatchItem& item, const Dossier& dossier) {
    const RowCase rowCase = caseOf(dossier, m_reader.rules(), m_batch);
    const Voting& voting = *rowCase.votingIn(m_batch);
    const Ballot& ballot = voting.ballot;
    item.candidate.reset();
    for (const CastJudgment& cast : ballot.judgments) {
        if (cast.person == m_person.id) {
            const Answer& judged = *std::ranges::find(ballot.answers, cast.candidate, &Answer::id);
            item.candidate = {.id = judged.id, .annotation = named(judged), .judgment = cast.judgment};
            item.settled = false;
            return 0;
        }
    }
    item.isFinished |= voting.state != Acceptance::pending || voting.isOverruled;
    item.settled |= item.isFinished || (voting.latest != 0 && ballot.wait == Ballot::Wait::noLonger);
    if (item.settled) {
        return 0;
    }
    if (ballot.missingAnnotations > 0) { // A judge has seen somebody's answer.
        item.settled = std::ranges::any_of(dossier.judgments, [&](const CastJudgment& cast) {
            return cast.person == m_person.id && cast.batch == m_batch;
        });
        return ballot.missingAnnotations;
    }
    Likeness likeness(dossier.text);
    const Answer* shown = voting.toJudge(likeness);
    item.settled = shown == nullptr || !mayJudge(dossier, m_person.id);
    if (!item.settled) {
        item.candidate = {.id = shown->id, .annotation = named(*shown)};
    }
    return ballot.missingJudgments;
}

void Assignment::assignCheck(BatchItem& item, bool isJudging) {
    const Dossier dossier = m_reader.dossierOf(item.utterance);
    const Standing standing = caseOf(dossier, m_reader.rules()).standing;
    const std::vector<CheckResult> checks = checksIn(dossier, standing);
    const auto own = std::ranges::find_if(
        checks, [&](const CheckResult& check) { return check.person == m_person.id && check.batch == m_batch; });
    item.kind = AnswerKind::check;
    item.isTestRow = false; // The lack of suggestions would give it away.
    item.settled = !standing.asAnswer();
    if (own == checks.end()) {
        item.candidate = isJudging ? checkCandidateOf(item.utterance) : std::nullopt;
    } else if (own->answer != nullptr) {
        item.annotation = named(*own->answer);
        item.milliseconds = own->answer->milliseconds;
    } else {
        item.candidate = checkCandidateOf(item.utterance).value_or(Candidate());
        item.candidate->judgment = own->cast->judgment;
    }
    for (const auto& [person, comment] : store::flagsOn(m_database, item.utterance)) {
        item.flag = person == m_person.id ? comment : item.flag;
    }
}

// Unused ones first, and of those the ones of the batch's domain, since others would stand out.
std::vector<UtteranceId> Assignment::goldFor(const Batch& batch, std::size_t most) const {
    std::vector<UtteranceId> gold = store::goldRows(m_database);
    std::erase_if(gold, [&](UtteranceId row) { return !isCheck(row); });
    const std::vector<UtteranceId> used = store::checkedBefore(m_database, m_batch);
    const std::vector<UtteranceId> near =
        store::goldRows(m_database, SchemaNames(m_reader.schema()).domain(batch.domain));
    const auto byChance = [&](UtteranceId row) { return combine(m_batch, row); };
    std::ranges::sort(gold, {}, [&](UtteranceId row) {
        return std::tuple(std::ranges::binary_search(used, row), !std::ranges::binary_search(near, row), byChance(row));
    });
    gold.resize(std::min(most, gold.size()));
    std::ranges::sort(gold, {}, byChance);
    return gold;
}

// Each check goes before one real row, and is for those who work on that row. Everyone gets the same checks in the same
// places, so that their answers show what the rule would have accepted.
void Assignment::mixInChecks(const Batch& batch, std::vector<BatchItem>& items) {
    if (batch.policy.checksPercent == 0 || m_access != Access::open) {
        return;
    }
    const std::vector<UtteranceId> gold = goldFor(batch, batch.policy.checksFor(std::ssize(items)));
    const std::size_t count = gold.size();
    std::vector<BatchItem> mixed;
    std::size_t taken = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t place = ((index * items.size()) + (combine(gold[index], m_batch) % items.size())) / count;
        for (; taken < place; ++taken) {
            mixed.push_back(std::move(items[taken]));
        }
        const BatchItem& real = items[place];
        const Dossier dossier = m_reader.dossierOf(gold[index]);
        const auto isElsewhere = [&](const auto& said) { return said.person == m_person.id && said.batch != m_batch; };
        BatchItem check{.utterance = gold[index], .twin = twinKeyOf(dossier.text)};
        assignCheck(check, real.candidate.has_value());
        const bool hasSeenIt =
            std::ranges::any_of(dossier.answers, isElsewhere) || std::ranges::any_of(dossier.judgments, isElsewhere);
        if (check.isAnswered() || (!real.settled && !hasSeenIt)) {
            mixed.push_back(std::move(check));
        }
    }
    std::ranges::move(std::span(items).subspan(taken), std::back_inserter(mixed));
    items = std::move(mixed);
}

bool Assignment::isCheck(UtteranceId row) const {
    return m_rules.isQualifying || !store::isInBatch(m_database, m_batch, row);
}

AnswerKind Assignment::kindOfAnswerTo(UtteranceId row) {
    if (isCheck(row)) {
        return AnswerKind::check;
    }
    if (!m_person.isLead || m_rules.policy.isShared()) {
        return AnswerKind::vote;
    }
    const RowCase rowCase = caseOf(m_reader.dossierOf(row), m_reader.rules(), m_batch);
    return rowCase.votingIn(m_batch)->isOverruled ? AnswerKind::decision : AnswerKind::vote;
}

std::optional<Candidate> Assignment::checkCandidateOf(UtteranceId row) {
    const std::optional<Answer> known = m_reader.standingOf(row).asAnswer();
    if (!known) {
        return std::nullopt;
    }
    const auto [shown, expected] = checkToJudge(*known, m_reader.schema(), row, m_batch);
    return Candidate{.annotation = named(shown), .expected = expected};
}

Annotation Assignment::named(const Answer& answer) const {
    return annotationOf(answer, m_reader.schema());
}

} // namespace gleaner

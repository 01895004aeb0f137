#include "core/project/policies.h"

#include "core/formats/formats.h"
#include "core/model/random.h"
#include "core/pool/key_index.h"
#include "core/project/conflicts.h"
#include "core/project/team_report.h"
#include "core/store/annotation_store.h"
#include "core/store/batch_store.h"
#include "core/store/format.h"
#include "core/store/job_store.h"
#include "core/store/label_store.h"
#include "core/store/listing_store.h"
#include "core/store/person_store.h"
#include "core/store/policy_store.h"
#include "core/store/projection.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

void requireSound(const Policy& policy) {
    const auto isWithin = [](int value, int most) { return value >= 0 && value <= most; };
    if (!isWithin(policy.annotations, Policy::mostVotes) || !isWithin(policy.judgments, Policy::mostVotes) ||
        policy.annotations + policy.judgments == 0) {
        fail(Tr::tr("Ask for at least one annotation or judgment, and at most %1 of each.").arg(Policy::mostVotes));
    }
    if (!isWithin(policy.doubledPercent, 100) || !isWithin(policy.checksPercent, 100)) {
        fail(Tr::tr("A share is from 0 to 100 percent."));
    }
    if (policy.doubledPercent > 0 && policy.annotations != 1) {
        fail(Tr::tr("A share can be annotated twice only where the other rows are annotated once."));
    }
    const int needed = policy.annotations + policy.judgments + (policy.doubledPercent > 0 ? 1 : 0);
    if (!policy.people.empty() && std::ssize(policy.people) < needed) {
        fail(Tr::tr("Nobody counts twice or judges their own work, so this needs %n people.", nullptr, needed));
    }
}

void requireFeasible(const Database& database, BatchId batch, const Policy& policy) {
    store::CaseReader reader(database);
    if (reader.rules().of(batch).isQualifying) {
        fail(Tr::tr("A qualifying round has no policy. Start another round to change its pass mark."));
    }
    if (policy.checksPercent > 0 && store::goldRows(database).empty()) {
        fail(Tr::tr("Hidden checks need gold rows. Mark some labelled rows as gold first."));
    }
    if (policy.needsQualifying && reader.rules().qualifyingRounds().empty()) {
        fail(Tr::tr("There is no qualifying round to pass. Start one first."));
    }
    const std::vector<store::JobRecord> jobs = store::loadJobs(database);
    if (batch != 0 && std::ranges::count(jobs, batch, &store::JobRecord::batch) > 0) {
        fail(Tr::tr("This batch belongs to a crowd job. Set its judges and threshold in the job's design."));
    }
    if (policy.annotations > 0) {
        return;
    }
    VotingRules rules = reader.rules();
    rules.batches[batch].policy = policy;
    int lacking = 0;
    int ownWork = 0;
    for (const UtteranceId row : store::rowsOfBatch(database, batch)) {
        const Dossier dossier = reader.dossierOf(row);
        const RowCase rowCase = caseOf(dossier, rules, batch);
        if (const Voting& voting = *rowCase.votingIn(batch); !voting.isOverruled) {
            lacking += voting.ballot.answers.empty() ? 1 : 0;
            const auto judges = std::ranges::count_if(policy.people, std::bind_front(mayJudge, std::cref(dossier)));
            ownWork += !policy.people.empty() && judges < policy.judgments ? 1 : 0;
        }
    }
    if (lacking > 0) {
        fail(Tr::tr("%Ln row(s) of this batch have no label to judge. Ask for at least one annotation.", nullptr,
                    lacking));
    }
    if (ownWork > 0) {
        fail(Tr::tr("These people have labelled %Ln row(s) of the batch themselves, which leaves too few to judge.",
                    nullptr, ownWork));
    }
}

/// Makes decisions of the labels that were won by votes, which a later vote or threshold could otherwise change.
void pinLabels(const store::Change& change, Rows rows, Progress& progress) {
    store::Projection projection(change.database());
    std::vector<store::StoredAnnotation> decisions;
    for (const UtteranceId row : rows) {
        const Standing standing = projection.standingOf(row);
        if (std::optional<Answer> label = standing.asAnswer(); label && standing.isByVote) {
            label->kind = AnswerKind::decision;
            label->role = standing.isHeldOut ? Role::test : Role::train;
            decisions.push_back({.uuid = store::newUuid(), .utterance = row, .answer = std::move(*label)});
        }
    }
    store::addAnnotations(change, decisions);
    projection.update(rows, progress);
}

/// The weights are learnt first, since that takes a while and needs no lock.
Edited changeRules(const Project& project, Rule rule, BatchId batch, Progress& progress,
                   const std::function<void(const store::Change&)>& write) {
    const VoteWeights weights = rule.isWeighted ? required(reportOnTeam(project, {}, progress)).weights : VoteWeights();
    progress.begin(Tr::tr("Counting the votes"));
    store::Change change(project.database(), project.person(), "policy", batch);
    store::requireLead(change);
    if (batch != 0 && !store::loadBatch(project.database(), batch)) {
        store::failWithoutBatch(batch);
    }
    write(change);
    store::addWeights(change, weights);
    return {.revision = change.revision(), .rows = store::projectAndCommit(change, progress)};
}

} // namespace

Result<Policy> soundPolicy(Policy policy) {
    return guarded([&] {
        std::ranges::sort(policy.people);
        policy.people.erase(std::ranges::unique(policy.people).begin(), policy.people.end());
        requireSound(policy);
        return policy;
    });
}

Result<Edited> setPolicy(const Project& project, BatchId batch, Policy policy, Progress& progress, const Policy* seen) {
    return guarded([&] {
        policy = required(soundPolicy(std::move(policy)));
        return changeRules(project, policy.rule, batch, progress, [&](const store::Change& change) {
            if (const auto stored = store::loadBatch(change.database(), batch);
                seen != nullptr && stored && stored->policy != *seen && stored->policy != policy) {
                failAsConflict(Tr::tr("Someone has changed the policy of batch %1 meanwhile.").arg(batch));
            }
            requireFeasible(change.database(), batch, policy);
            store::addPolicy(change, batch, policy);
        });
    });
}

Result<Edited> applyRule(const Project& project, Rule rule, std::optional<BatchId> batch, Progress& progress) {
    return guarded([&] {
        return changeRules(project, rule, 0, progress, [&](const store::Change& change) {
            const VotingRules rules = store::loadVotingRules(change.database());
            if (batch && (!rules.batches.contains(*batch) || rules.of(*batch).isQualifying)) {
                store::failWithoutBatch(*batch);
            }
            for (auto [id, ofBatch] : rules.batches) {
                // Batches without a policy follow the rule of batch 0, unless they are given the one that they had.
                const bool isMeant = !batch || id == *batch;
                const bool needsEntry =
                    isMeant ? batch || id == 0 || ofBatch.hasOwnPolicy : batch == 0 && !ofBatch.hasOwnPolicy;
                ofBatch.policy.rule = isMeant ? rule : ofBatch.policy.rule;
                if (needsEntry && !ofBatch.isQualifying) {
                    store::addPolicy(change, id, ofBatch.policy);
                }
            }
        });
    });
}

Result<Edited> markGold(const Project& project, Rows rows, bool isGold, Progress& progress) {
    return guarded([&] {
        requireFew(rows.size());
        store::Change change(project.database(), project.person(), "gold");
        store::requireLead(change);
        std::vector<UtteranceId> changed;
        for (const ListedRow& row : store::loadRows(project.database(), rows)) {
            if (row.isGold != isGold && (!isGold || row.hasLabel())) {
                changed.push_back(row.utterance);
            }
        }
        progress.checkCancelled();
        store::markGold(change, changed, isGold);
        pinLabels(change, isGold ? changed : Rows(), progress);
        return commitIfAny(change, changed.size());
    });
}

Result<Edited> markGoldFile(const Project& project, const QString& file, bool isGold, Progress& progress) {
    return guarded([&] {
        project.requireOtherFile(file);
        KeyIndex<TwinKey> texts;
        readAllRows(file, {}, [&](const Row& row) { texts.insert(twinKeyOf(row.text)); }, progress);
        std::vector<UtteranceId> rows;
        KeyIndex<TwinKey> found;
        store::visitAcceptedLabels(project.database(), [&](const AcceptedLabel& row) {
            if (texts.contains(row.twin) && (found.insert(row.twin).second || !isGold)) {
                rows.push_back(row.utterance);
            }
        });
        if (const auto lacking = static_cast<int>(texts.size() - found.size()); lacking > 0 && isGold) {
            fail(Tr::tr("%Ln text(s) of %1 have no accepted label in the project. Import them first.", nullptr, lacking)
                     .arg(file));
        }
        return required(markGold(project, rows, isGold, progress));
    });
}

Result<Edited> startQualifying(const Project& project, const QualifyingRequest& request) {
    return guarded([&] {
        store::Change change(project.database(), project.person(), "qualify");
        store::requireLead(change);
        std::vector<UtteranceId> gold = store::goldRows(project.database());
        if (gold.empty()) {
            fail(Tr::tr("A qualifying round needs gold rows. Mark some labelled rows as gold first."));
        }
        Random(change.revision()).shuffle(gold);
        const std::vector<UtteranceId> used =
            store::checkedBefore(project.database(), store::lastBatchId(project.database()) + 1);
        std::ranges::stable_partition(gold, [&](UtteranceId row) { return !std::ranges::binary_search(used, row); });
        gold.resize(std::min(gold.size(), static_cast<std::size_t>(std::clamp<std::int64_t>(
                                              request.size, 1, QualifyingRequest::largestSize))));
        BatchContents contents{.batch = {.facts = {.approach = Approach::qualifying}, .mode = {.isBlind = true}}};
        for (const UtteranceId row : gold) {
            contents.items.push_back({.utterance = row, .twin = twinKeyOf(store::textOf(project.database(), row))});
        }
        const BatchId batch = store::addBatch(change, contents, noId, {});
        store::addPolicy(change, batch,
                         {.annotations = request.isJudging ? 0 : 1,
                          .judgments = request.isJudging ? 1 : 0,
                          .rule = {.threshold = request.passMark}});
        change.setSubject(batch);
        change.commit();
        return Edited{.revision = change.revision(), .rows = std::ssize(gold), .batch = batch};
    });
}

} // namespace gleaner

#include "core/store/policy_store.h"

#include <sstream>

namespace gleaner::store {
namespace {

Policy policyIn(const Statement& row) {
    Policy policy{.annotations = row.integer<int>(1),
                  .judgments = row.integer<int>(2),
                  .rule = {.threshold = {row.integer(3), row.integer(4)}, .isWeighted = row.integer<bool>(5)},
                  .stopsEarly = row.integer<bool>(6),
                  .doubledPercent = row.integer<int>(7),
                  .checksPercent = row.integer<int>(8),
                  .needsQualifying = row.integer<bool>(9)};
    std::istringstream people{std::string(row.text(10))};
    for (PersonId person = 0; people >> person;) {
        policy.people.push_back(person);
    }
    return policy;
}

} // namespace

VotingRules loadVotingRules(const Database& database) {
    VotingRules rules;
    rules.batches[0] = {};
    for (Statement row = database.query("SELECT id, created, approach, discarded FROM batch"); row.next();) {
        rules.batches[row.integer(0)] = {.opened = row.integer(1),
                                         .isDiscarded = !row.isNull(3),
                                         .isQualifying = row.integer<Approach>(2) == Approach::qualifying};
    }
    Statement policy = database.query(
        "SELECT batch, annotations, judgments, numerator, denominator, weighted, stops_early, doubled_percent, "
        "checks_percent, needs_qualifying, people FROM policy WHERE id IN "
        "(SELECT max(id) FROM policy WHERE revision NOT IN (SELECT revision FROM undone) GROUP BY batch)");
    while (policy.next()) {
        VotingRules::OfBatch& batch = rules.batches[policy.integer(0)];
        batch.policy = policyIn(policy);
        batch.hasOwnPolicy = true;
    }
    for (auto& [id, batch] : rules.batches) {
        batch.policy.rule = batch.hasOwnPolicy ? batch.policy.rule : rules.batches[0].policy.rule;
    }
    Statement weight = database.query("SELECT person, weight FROM weight WHERE revision = (SELECT max(revision) "
                                      "FROM weight WHERE revision NOT IN (SELECT revision FROM undone))");
    std::map<PersonId, std::int64_t> weights;
    while (weight.next()) {
        weights[weight.integer(0)] = weight.integer(1);
    }
    rules.weights = VoteWeights(std::move(weights));
    std::ranges::copy(database.integers("SELECT person FROM excluded_person"),
                      std::inserter(rules.setAside, rules.setAside.end()));
    return rules;
}

void addPolicy(const Change& change, BatchId batch, const Policy& policy) {
    std::string people;
    for (const PersonId person : policy.people) {
        people.append(std::to_string(person)).push_back(' ');
    }
    change.database().run("INSERT INTO policy (revision, batch, annotations, judgments, numerator, denominator, "
                          "weighted, stops_early, doubled_percent, checks_percent, needs_qualifying, people) "
                          "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                          change.revision(), orNull(batch), policy.annotations, policy.judgments,
                          policy.rule.threshold.numerator, policy.rule.threshold.denominator, policy.rule.isWeighted,
                          policy.stopsEarly, policy.doubledPercent, policy.checksPercent, policy.needsQualifying,
                          people);
}

void addWeights(const Change& change, const VoteWeights& weights) {
    Statement insert(change.database(), "INSERT INTO weight VALUES (?, ?, ?)");
    for (const auto& [person, weight] : weights.learnt()) {
        insert.bind(change.revision(), person, weight).run();
    }
}

void markGold(const Change& change, std::span<const UtteranceId> utterances, bool isGold) {
    change.database().insertAll(
        "gold", {"utterance", "revision", "is_gold"}, utterances.size(),
        [&](Values& insert, std::size_t row) { insert.bind(utterances[row], change.revision(), isGold); });
}

std::vector<UtteranceId> goldRows(const Database& database, std::optional<DomainId> domain) {
    return database.integers("SELECT utterance FROM gold_row CROSS JOIN projected_label USING (utterance) "
                             "WHERE ?1 IS NULL OR domain = ?1 ORDER BY 1",
                             domain);
}

std::vector<TwinKey> goldTwins(const Database& database) {
    return database.integers<TwinKey>("SELECT twin FROM gold_row CROSS JOIN projected_label USING (utterance)");
}

std::vector<UtteranceId> checkedBefore(const Database& database, BatchId batch) {
    return database.integers(
        "SELECT utterance FROM gold_row g WHERE EXISTS (SELECT 1 FROM annotation WHERE utterance = "
        "g.utterance AND kind = ?2 AND batch < ?1) OR EXISTS (SELECT 1 FROM judgment WHERE "
        "utterance = g.utterance AND expected IS NOT NULL AND batch < ?1) ORDER BY 1",
        batch, AnswerKind::check);
}

std::vector<UtteranceId> rowsTouchedBy(const Database& database, Revision revision) {
    const auto has = [&](const std::string& entries) {
        return database.integer("SELECT 1 FROM " + entries + " revision = ? LIMIT 1", revision) != 0;
    };
    std::string which = "revision = ?1";
    if (has("weight WHERE") || has("policy WHERE batch IS NULL AND")) {
        which = "?1 > 0 AND (batch IS NOT NULL OR merged = 1)";
    } else if (has("policy WHERE")) {
        which = "batch IN (SELECT batch FROM policy WHERE revision = ?1)";
    } else if (has("exclusion WHERE")) { // A batch for named people may have been waiting for this one.
        which = "person IN (SELECT person FROM exclusion WHERE revision = ?1) "
                "OR batch IN (SELECT batch FROM policy WHERE people <> '')";
    }
    return distinctRows(database.integers("SELECT utterance FROM annotation WHERE " + which +
                                              " UNION ALL SELECT utterance FROM judgment WHERE " + which,
                                          revision));
}

} // namespace gleaner::store

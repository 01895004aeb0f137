#include "core/project/round_history.h"

#include "core/evaluate/unseen_rows.h"
#include "core/project/test_set.h"
#include "core/select/explanation.h"
#include "core/store/annotation_store.h"
#include "core/store/batch_store.h"
#include "core/store/enrichment_store.h"
#include "core/store/label_store.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"

#include <unordered_map>

namespace gleaner {
namespace {

std::optional<Target> targetOf(const Batch& batch, const SchemaNames& names) {
    Target target{.domain = names.domain(batch.domain)};
    for (const std::string& intent : batch.intents) {
        target.intents.push_back(names.intent(target.domain, intent));
    }
    return target.domain != noId ? std::optional(target) : std::nullopt;
}

/// The selected batches with their picks. A label counts for the last batch that picked its text before it.
class History {
public:
    History(const Database& database, const Progress& progress)
        : m_database(database), m_schema(store::loadSchema(database)), m_names(m_schema),
          m_skipped(store::skippedRows(database)) {
        std::map<BatchId, std::int64_t> times = store::timeSpentByBatch(database);
        for (Batch& batch : store::loadBatches(database, store::Discarded::included)) {
            progress.checkCancelled();
            if (batch.wasSelected() && batch.mode.role == Role::train) {
                const double hours = static_cast<double>(times[batch.id]) / 3.6e6;
                for (const BatchItem& pick : m_picks[batch.id] = store::loadPicks(database, batch.id)) {
                    Text& text = m_texts[pick.twin];
                    text.pickedAt.emplace(batch.created, batch.id);
                    text.offeredAgain = pick.scores.reason == PickReason::offeredAgain ? batch.id : text.offeredAgain;
                }
                m_records.push_back({.batch = std::move(batch), .hours = hours});
            }
        }
        const store::GeneratedRows generated(database);
        const auto isPicked = [&](TwinKey twin) { return m_texts.contains(twin); };
        store::visitAcceptedTwins(database, isPicked, [&](const AcceptedLabel& accepted, const store::Utterance&) {
            Text& text = m_texts.at(accepted.twin);
            const auto later = text.pickedAt.lower_bound(accepted.revision);
            text.isTested |= accepted.role == Role::test;
            if (accepted.role != Role::test && !generated.contain(accepted.utterance) &&
                later != text.pickedAt.begin()) {
                text.labels[std::prev(later)->second] = accepted.label;
            }
        });
    }

    [[nodiscard]] std::vector<RoundRecord> records() const {
        const std::vector<Batch> current = store::loadBatches(m_database);
        std::vector<RoundRecord> records;
        std::map<QString, int> rounds;
        for (RoundRecord record : m_records) {
            const std::optional<Target> target = targetOf(record.batch, m_names);
            for (const BatchItem& pick : m_picks.at(record.batch.id)) {
                ++record.fates.at(static_cast<std::size_t>(fateOf(pick, record.batch.id, target)));
                if (pick.scores.hasPassed()) {
                    record.tally.add(pick.scores.score, pick.scores.committee ? pick.scores.committee->votes() : -1);
                }
            }
            if (record.count(Fate::untagged) < record.batch.size ||
                std::ranges::count(current, record.batch.id, &Batch::id) > 0) {
                record.round = ++rounds[targetTitle(record.batch)];
                records.push_back(std::move(record));
            }
        }
        return records;
    }

    void listPicks(RoundRecord& record) const {
        const std::vector<BatchItem>& all = m_picks.at(record.batch.id);
        std::vector<BatchItem> items(all.begin(),
                                     all.begin() + std::min<std::ptrdiff_t>(std::ssize(all), RoundRecord::mostListed));
        store::fillInTexts(m_database, items);
        const std::optional<Target> target = targetOf(record.batch, m_names);
        for (BatchItem& item : items) {
            record.picks.push_back({.utterance = item.utterance,
                                    .text = std::move(item.text),
                                    .scores = item.scores,
                                    .fate = fateOf(item, record.batch.id, target),
                                    .label = m_schema.named(labelOf(item, record.batch.id).value_or(Label()))});
        }
    }

    [[nodiscard]] std::vector<LabelledBatch> labelledBatches() const {
        std::vector<LabelledBatch> batches;
        for (const RoundRecord& record : m_records) {
            LabelledBatch batch{.selection = record.batch.created,
                                .name = targetTitle(record.batch),
                                .target = targetOf(record.batch, m_names),
                                .size = static_cast<double>(record.batch.size),
                                .hours = record.hours};
            for (const BatchItem& pick : m_picks.at(record.batch.id)) {
                if (labelOf(pick, record.batch.id) && !m_texts.at(pick.twin).isTested) {
                    batch.labelled.push_back(pick.twin);
                }
            }
            if (!batch.labelled.empty()) {
                batches.push_back(std::move(batch));
            }
        }
        return batches;
    }

private:
    struct Text {
        std::map<Revision, BatchId> pickedAt{};
        std::map<BatchId, Label> labels{};
        BatchId offeredAgain = 0; ///< The batches before that one found it unsupported.
        bool isTested = false;    ///< Then it does not train.
    };

    [[nodiscard]] std::optional<Label> labelOf(const BatchItem& pick, BatchId batch) const {
        const Text& text = m_texts.at(pick.twin);
        const auto found = text.labels.find(batch);
        return found != text.labels.end() ? std::optional(found->second) : std::nullopt;
    }

    [[nodiscard]] Fate fateOf(const BatchItem& pick, BatchId batch, const std::optional<Target>& target) const {
        const std::optional<Label> label = labelOf(pick, batch);
        if (!label) {
            return batch < m_texts.at(pick.twin).offeredAgain || std::ranges::binary_search(m_skipped, pick.utterance)
                       ? Fate::unusable
                       : Fate::untagged;
        }
        if (label->domain == noId) {
            return Fate::unusable;
        }
        return !target || target->covers(*label) ? Fate::inTarget : Fate::elsewhere;
    }

    const Database& m_database;
    Schema m_schema;
    SchemaNames m_names;
    std::vector<UtteranceId> m_skipped;
    std::vector<RoundRecord> m_records;
    std::map<BatchId, std::vector<BatchItem>> m_picks;
    std::unordered_map<TwinKey, Text> m_texts;
};

} // namespace

Result<std::vector<RoundRecord>> roundsOf(const Project& project, BatchId listed, Progress& progress) {
    return guarded([&] {
        const Transaction snapshot(project.database(), Transaction::reading);
        const History history(project.database(), progress);
        std::vector<RoundRecord> records = history.records();
        if (!records.empty()) {
            const auto found = std::ranges::find(records, listed, [](const RoundRecord& one) { return one.batch.id; });
            history.listPicks(found != records.end() ? *found : records.back());
        }
        return records;
    });
}

Result<Payoffs> payoffsOf(const Project& project, std::optional<Basis> basis, Progress& progress, PayoffMemo* memo) {
    return guarded([&] {
        progress.begin(Tr::tr("Reading the labels"));
        std::optional<Transaction> snapshot(std::in_place, project.database(), Transaction::reading);
        const std::vector<LabelledBatch> batches = History(project.database(), progress).labelledBatches();
        if (batches.empty()) {
            return Payoffs();
        }
        Testbed testbed(project, basis, progress);
        snapshot.reset();
        testbed.rows.outOfScope = outOfScopeIntents(testbed.rows.schema);
        testbed.rows.unlabelOutOfScope();
        Payoffs payoffs{.basis = testbed.rows.basis, .notes = testbed.rows.notes};
        if (payoffs.basis == Basis::crossValidation) {
            std::erase_if(testbed.rows.rows, [](const Outcome& row) { return foldOf(twinKeyOf(row.text)) != 0; });
            *testbed.training = testbed.training->without(twinsOf(testbed.rows.rows));
        }
        PayoffMemo unkept;
        payoffs.targets = payoffsOf(*testbed.training, testbed.background, batches, std::move(testbed.rows),
                                    memo != nullptr ? *memo : unkept, progress);
        return payoffs;
    });
}

} // namespace gleaner

#include "core/project/test_set.h"

#include "core/evaluate/unseen_rows.h"
#include "core/model/random.h"
#include "core/project/background_loading.h"
#include "core/select/traffic_sample.h"
#include "core/store/batch_store.h"
#include "core/store/label_store.h"
#include "core/store/person_store.h"
#include "core/store/sample_store.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"

#include <unordered_map>

namespace gleaner {
namespace {

std::vector<Outcome> outcomesOf(const LabelledTexts& texts) {
    std::vector<Outcome> rows;
    rows.reserve(texts.examples.size());
    for (std::size_t row = 0; row < texts.examples.size(); ++row) {
        if (!texts.isGenerated(row)) {
            rows.push_back({.text = texts.examples[row].text,
                            .utterance = texts.utterances[row],
                            .truth = texts.examples[row].label});
        }
    }
    return rows;
}

/// The test rows of all samples, weighted back.
class Weighting {
public:
    explicit Weighting(const LabelledTexts& test) {
        for (std::size_t row = 0; row < test.twins.size(); ++row) {
            m_rowOf[test.twins[row]] = row;
        }
    }

    /// The tagged rows of a stratum stand in for the others, and a sample counts by the rows that it has.
    void add(const Sample& sample) {
        std::map<int, std::pair<double, double>> strata; // All its weight, and that of its tagged rows.
        std::int64_t asked = 0;
        std::int64_t answered = 0;
        double rows = 0;
        for (const SampledText& text : sample) {
            const bool isTagged = m_rowOf.contains(text.twin);
            const bool wasAsked = text.stratum != SampledText::knownStratum;
            strata[text.stratum].first += text.weight;
            strata[text.stratum].second += isTagged ? text.weight : 0;
            rows += isTagged ? 1 : 0;
            asked += wasAsked ? 1 : 0;
            answered += wasAsked && isTagged ? 1 : 0;
        }
        if (2 * answered < asked) {
            m_hasUnripeSample = true;
            return;
        }
        m_untagged += asked - answered;
        double total = 0;
        for (const auto& [number, weights] : strata) {
            total += weights.second > 0 ? weights.first : 0;
        }
        for (const SampledText& text : sample) {
            if (const auto found = m_rowOf.find(text.twin); found != m_rowOf.end()) {
                const auto [all, tagged] = strata[text.stratum];
                m_weights[found->second] += rows * text.weight * (all / tagged) / total;
            }
        }
    }

    [[nodiscard]] bool isEmpty() const { return m_weights.empty(); }
    [[nodiscard]] bool hasUnripeSample() const { return m_hasUnripeSample; }

    void fill(Results& results, std::span<const Outcome> test) const {
        double total = 0;
        for (const auto& [row, weight] : m_weights) {
            total += weight;
        }
        for (const auto& [row, weight] : m_weights) {
            results.rows.emplace_back(test[row]).weight = weight * static_cast<double>(m_weights.size()) / total;
        }
        if (m_untagged > 0) {
            results.notes
                << Tr::tr("Rows of the sample without a label yet: %L1. The others stand in for them.").arg(m_untagged);
        }
    }

private:
    std::unordered_map<TwinKey, std::size_t> m_rowOf;
    std::map<std::size_t, double> m_weights;
    std::int64_t m_untagged = 0;
    bool m_hasUnripeSample = false;
};

struct Drawn {
    Sample sample;
    BatchContents contents;
    Revision revision = 0;
};

Drawn draw(const Project& project, const TestSetRequest& request, Progress& progress) {
    const Database& database = project.database();
    const Transaction snapshot(database, Transaction::reading);
    const Pool pool = loadPool(project, poolPartsOf(project), progress);
    OpenRows traffic(pool, store::deletedTwins(database));
    if (traffic.count() == 0) {
        fail(Tr::tr("There is no traffic to sample. Import unlabelled utterances first."));
    }
    AcceptedRows labels = loadAccepted(project, progress);
    const TrainingSet training = std::move(labels.training).fold();
    // A second sample must not be the first one again.
    const std::uint64_t seed = combine(request.seed, store::loadSamples(database).size());
    const Round round{.pool = pool, .open = traffic, .training = training, .seed = seed, .progress = progress};

    const KeyIndex<TwinKey> known(labels.test.twins);
    Drawn drawn{.sample = {},
                .contents = {.batch = {.seed = request.seed,
                                       .requested = request.size,
                                       .facts = {.approach = Approach::sample, .open = traffic.count()},
                                       .mode = {.role = Role::test, .isBlind = true}}},
                .revision = store::latestRevision(database)};
    for (const DrawnText& text : sampleTraffic(round, static_cast<std::size_t>(request.size))) {
        const TwinKey twin = pool.twin(text.row);
        const bool isKnown = known.contains(twin);
        drawn.sample.push_back(
            {.twin = twin, .stratum = isKnown ? SampledText::knownStratum : text.stratum, .weight = text.weight});
        if (!isKnown) {
            drawn.contents.items.push_back({.utterance = pool.utterance(text.row), .twin = twin});
        }
    }
    return drawn;
}

} // namespace

Result<Edited> buildTestSet(const Project& project, const TestSetRequest& request, Progress& progress) {
    return guarded([&] {
        if (request.size < TestSetRequest::smallestSize || request.size > TestSetRequest::largestSize) {
            fail(Tr::tr("A test set holds from %L1 to %L2 utterances.")
                     .arg(TestSetRequest::smallestSize)
                     .arg(TestSetRequest::largestSize));
        }
        for (;;) {
            const Drawn drawn = draw(project, request, progress);
            progress.checkCancelled();
            store::Change change(project.database(), project.person(), "sample");
            store::requireLead(change);
            if (!change.actionsSince(drawn.revision).contains("purge")) {
                const BatchId batch = store::addBatch(change, drawn.contents, noId, {});
                store::addSample(change, batch, drawn.sample);
                change.setSubject(batch);
                change.commit();
                const auto rows = std::ssize(drawn.contents.items);
                return Edited{.revision = change.revision(), .rows = rows, .batch = rows > 0 ? batch : 0};
            }
        }
    });
}

QString aboutTestSet(const Edited& built) {
    if (built.batch == 0) {
        return Tr::tr("Every text of the sample is a test row already, so there is nothing to tag.");
    }
    return Tr::tr("Batch %1 has %Ln utterance(s) to tag blind. The sample counts once half of them are done.", nullptr,
                  static_cast<int>(built.rows))
        .arg(built.batch);
}

Testbed::Testbed(const Project& project, std::optional<Basis> basis, const Progress& progress) {
    AcceptedRows labels = loadAccepted(project, progress);
    rows.schema = store::loadSchema(project.database());
    allTestRows = outcomesOf(labels.test);
    Weighting weighting(labels.test);
    for (const Sample& sample : store::loadSamples(project.database())) {
        weighting.add(sample);
    }
    const Basis withoutSample = allTestRows.empty() ? Basis::crossValidation : Basis::testRows;
    rows.basis = basis.value_or(weighting.isEmpty() ? withoutSample : Basis::traffic);
    if (rows.basis == Basis::traffic) {
        if (weighting.isEmpty()) {
            fail(Tr::tr("No sample of the traffic is at least half tagged. Build a test set, and tag its batch."));
        }
        weighting.fill(rows, allTestRows);
    } else if (rows.basis == Basis::testRows) {
        if (allTestRows.empty()) {
            fail(Tr::tr("The project has no test rows. Import some, or build a test set."));
        }
        rows.rows = allTestRows;
    } else {
        rows.rows = outcomesOf(labels.training);
    }
    if (!basis && weighting.isEmpty() && weighting.hasUnripeSample()) {
        rows.notes << Tr::tr("The sample of the traffic takes over once half of it is tagged.");
    }
    allTraining = std::make_unique<TrainingSet>(std::move(labels.training).fold());
    training = std::make_unique<TrainingSet>(allTraining->without(labels.test.twins));
    background = loadBackground(project, progress);
    const std::int64_t withheld = allTraining->realCount() - training->realCount();
    if (100 * withheld > allTraining->realCount()) {
        rows.notes << Tr::tr("Training texts that are test rows too: %L1. No model is measured on a text that it has "
                             "seen, so one that is trained on them all will do better on those.")
                          .arg(withheld);
    }
}

void Testbed::requireTraining() const {
    if (allTraining->hasLabels() && !training->hasLabels()) {
        fail(Tr::tr("Every training row is also a test row, so none is left to train on."));
    }
    requireLabels(*training);
}

void requireRows(const Results& results) {
    if (results.rows.empty() && results.basis == Basis::crossValidation) {
        fail(Tr::tr("There are no real labels to measure on, and generated ones never count. Import test rows, or "
                    "build a test set."));
    }
}

const TrainingSet& Testbed::trainingFor(Basis basis) const {
    return basis == Basis::traffic ? *allTraining : *training;
}

void limitCrossValidation(Results& results) {
    constexpr std::size_t most = 100'000;
    if (results.basis == Basis::crossValidation && results.rows.size() > most) {
        std::erase_if(results.rows, [](const Outcome& row) { return foldOf(twinKeyOf(row.text)) != 0; });
    }
}

} // namespace gleaner

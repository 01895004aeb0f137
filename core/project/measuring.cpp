#include "core/project/measuring.h"

#include "core/evaluate/unseen_rows.h"
#include "core/project/foreign_results.h"
#include "core/project/other_models.h"
#include "core/project/test_set.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

Results ownResults(const Testbed& testbed, Results results, Progress& progress) {
    results.basis == Basis::traffic ? requireLabels(*testbed.allTraining) : testbed.requireTraining();
    results.model.clear();
    requireRows(results);
    limitCrossValidation(results);
    const auto [trainedOn, tookFolds] =
        predictUnseen(testbed.trainingFor(results.basis), testbed.background, results.rows, progress);
    results.trainedOn = trainedOn;
    results.unlabelOutOfScope();
    if (tookFolds && results.basis == Basis::file) {
        results.notes << Tr::tr(
            "These rows are training rows of the project, so Gleaner's model is cross-validated on them.");
    }
    return results;
}

Results besideOther(const Testbed& testbed, const Results& other, Progress& progress) {
    if (std::ranges::any_of(other.rows, [](const Outcome& row) { return row.text.empty(); })) {
        Results rows = testbed.rows;
        if (!other.judgesSlots()) {
            for (Outcome& row : rows.rows) {
                row.truth.slots.reset();
            }
        }
        Results own = ownResults(testbed, std::move(rows), progress);
        own.notes << Tr::tr("The predictions have no texts, so the two models are measured on different rows.");
        return own;
    }
    Results same = other;
    same.notes.clear();
    const auto isForeign = [&](const Outcome& row) { return row.truth.intent < 0 && !other.isOutOfScope(row.truth); };
    if (const auto foreign = std::ranges::count_if(other.rows, isForeign); foreign > 0) {
        same.notes << Tr::tr("Rows with an intent that the project lacks, which Gleaner's model cannot get right: %L1.")
                          .arg(foreign);
    }
    return ownResults(testbed, std::move(same), progress);
}

void markOutOfScope(Results& results, const MeasureRequest& request) {
    results.outOfScope = outOfScopeIntents(results.schema, request.outOfScope);
    results.unlabelOutOfScope();
}

Results readResults(const QString& path, const MeasureRequest& request, const auto& take, Progress& progress) {
    const Results nothing;
    ForeignResults foreign(nothing, {});
    const QStringList notes =
        readPredictions({path}, std::bind_front(take, std::ref(foreign)), progress, request.reading);
    Results results = std::move(foreign).finish(modelNameFor(path));
    results.notes << notes;
    markOutOfScope(results, request);
    return results;
}

} // namespace

Result<std::vector<Results>> measure(const Project& project, const MeasureRequest& request, Progress& progress) {
    return guarded([&] {
        progress.begin(Tr::tr("Reading the labels"));
        std::optional<Transaction> snapshot(std::in_place, project.database(), Transaction::reading);
        Testbed testbed(project, request.basis, progress);
        markOutOfScope(testbed.rows, request);
        std::vector<Results> models;
        if (request.model.empty()) {
            snapshot.reset();
            models.push_back(ownResults(testbed, std::move(testbed.rows), progress));
            return models;
        }
        ForeignResults foreign(testbed.rows, testbed.allTestRows);
        std::string name =
            visitStoredPredictions(project, request.model, std::bind_front(&ForeignResults::add, &foreign));
        snapshot.reset();
        markOutOfScope(models.emplace_back(std::move(foreign).finish(std::move(name))), request);
        if (testbed.training->hasLabels()) {
            models.push_back(besideOther(testbed, models.front(), progress));
        }
        return models;
    });
}

Result<Comparison> compare(const Project& project, const MeasureRequest& request, Progress& progress) {
    return guarded([&] { return comparisonOf(required(measure(project, request, progress))); });
}

Result<Results> measureFile(const QString& path, const MeasureRequest& request, Progress& progress) {
    return guarded([&] { return readResults(path, request, &ForeignResults::add, progress); });
}

Result<std::pair<Results, Sweep>> sweepFile(const QString& path, const MeasureRequest& request, Progress& progress) {
    return guarded([&] {
        std::vector<Call> calls;
        Results results = readResults(
            path, request, [&](ForeignResults& foreign, PredictedRow& row) { foreign.addCall(row, calls); }, progress);
        for (Call& call : calls) {
            call.truth = results.outOfScope.contains(call.truth) ? noId : call.truth;
            call.guess = results.outOfScope.contains(call.guess) ? noId : call.guess;
        }
        return std::pair(std::move(results), Sweep(std::move(calls)));
    });
}

Result<LearningCurve> learningCurveOf(const Project& project, std::optional<Basis> basis, int repeats,
                                      Progress& progress) {
    return guarded([&] {
        const Testbed testbed = [&] {
            const Transaction snapshot(project.database(), Transaction::reading);
            return Testbed(project, basis, progress);
        }();
        testbed.requireTraining();
        LabelledCorpus corpus{.schema = testbed.rows.schema};
        for (std::size_t row = 0; const Example& example : testbed.training->examples()) {
            if (!testbed.training->isGenerated(row++)) {
                corpus.training.push_back(example);
            }
        }
        std::vector<double> weights;
        if (testbed.rows.basis != Basis::crossValidation) {
            for (const Outcome& row : testbed.rows.rows) {
                corpus.test.push_back({.text = row.text, .label = row.truth});
                weights.push_back(row.weight);
            }
        }
        return learningCurveOf(corpus, weights, repeats, progress);
    });
}

Revision revisionOfData(const Project& project) {
    return guarded([&] { return store::latestRevisionOfData(project.database()); }).value_or(-1);
}

} // namespace gleaner

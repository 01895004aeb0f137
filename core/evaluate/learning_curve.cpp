#include "core/evaluate/learning_curve.h"

#include "core/evaluate/scores.h"
#include "core/evaluate/unseen_rows.h"
#include "core/model/random.h"
#include "core/task/error.h"
#include "core/task/parallel.h"
#include "core/task/tr.h"

#include <atomic>

namespace gleaner {
namespace {

/// The negatives are one more class, under `noId`.
using Classes = std::map<IntentId, std::vector<const Example*>>;

Classes classesOf(const TrainingSet& training) {
    Classes classes;
    for (const Example& example : training.examples()) {
        if (Results::statesIntent(example.label)) {
            classes[example.label.intent].push_back(&example);
        }
    }
    return classes;
}

/// The same number from each class, but never more than half of one.
std::vector<Outcome> holdOutATenth(Classes& classes, std::size_t rows) {
    const std::size_t each = std::max<std::size_t>(1, rows / 10 / std::max<std::size_t>(1, classes.size()));
    std::vector<Outcome> test;
    Random random(0);
    for (auto& [intent, examples] : classes) {
        random.shuffle(examples);
        for (std::size_t left = std::min(each, examples.size() / 2); left > 0; --left) {
            test.push_back({.text = examples.back()->text, .truth = examples.back()->label});
            examples.pop_back();
        }
    }
    return test;
}

std::size_t sizeWith(const Classes& classes, std::size_t each) {
    std::size_t size = 0;
    for (const auto& [intent, examples] : classes) {
        size += std::min(each, examples.size());
    }
    return size;
}

/// One repeat's sets are nested, so that its curve shows what more rows do, and not what other rows do.
std::vector<Example> drawSet(const Classes& classes, std::size_t each, int repeat) {
    std::vector<const Example*> drawn;
    for (auto [intent, examples] : classes) {
        Random(combine(repeat, intent)).shuffle(examples);
        std::copy_n(examples.begin(), std::min(each, examples.size()), std::back_inserter(drawn));
    }
    std::ranges::sort(drawn); // In their first order, all rows give the very model that is measured elsewhere.
    std::vector<Example> set(drawn.size());
    std::ranges::transform(drawn, set.begin(), [](const Example* example) { return *example; });
    return set;
}

std::vector<LearningCurve::Step> stepsFor(const Classes& classes, int repeats) {
    const std::size_t most =
        std::ranges::max_element(classes, {}, [](const auto& one) { return one.second.size(); })->second.size();
    const std::size_t all = sizeWith(classes, most);
    std::vector<LearningCurve::Step> steps;
    const auto add = [&](std::size_t each, int times) {
        steps.push_back({.size = static_cast<std::int64_t>(sizeWith(classes, each)),
                         .perIntent = static_cast<std::int64_t>(each),
                         .accuracies = std::vector<double>(times)});
    };
    for (std::size_t each = 1; 4 * sizeWith(classes, each) <= 3 * all; each *= 2) {
        // Large sets overlap, and differ little.
        add(each, std::min(repeats, static_cast<int>(2 * all / sizeWith(classes, each))));
    }
    add(most, 1);
    return steps;
}

} // namespace

double LearningCurve::Step::accuracy() const {
    return std::reduce(accuracies.begin(), accuracies.end()) / static_cast<double>(accuracies.size());
}

LearningCurve learningCurveOf(const LabelledCorpus& corpus, std::span<const double> testWeights, int repeats,
                              Progress& progress) {
    Results test{.outOfScope = outOfScopeIntents(corpus.schema)};
    for (std::size_t row = 0; row < corpus.test.size(); ++row) {
        test.rows.push_back({.text = corpus.test[row].text,
                             .truth = corpus.test[row].label,
                             .weight = testWeights.empty() ? 1 : testWeights[row]});
    }
    const TrainingSet training = TrainingSet(corpus.training).without(twinsOf(test.rows));
    Classes classes = classesOf(training);
    if (corpus.test.empty()) {
        test.rows = holdOutATenth(classes, training.examples().size());
    }
    if (classes.size() < 2 || test.calls().empty()) {
        fail(Tr::tr("A learning curve needs two intents or more, with a few labelled rows each."));
    }
    LearningCurve curve{.schema = corpus.schema,
                        .testRows = std::ssize(test.calls()),
                        .heldOutOwnRows = corpus.test.empty(),
                        .steps = stepsFor(classes, repeats)};
    std::vector<std::pair<std::size_t, int>> runs; // The largest first, so that no thread is left with one at the end.
    double work = 0;
    for (std::size_t step = curve.steps.size(); step-- > 0;) {
        const LearningCurve::Step& one = curve.steps[step];
        curve.balancedUpTo =
            std::max(curve.balancedUpTo, one.size == one.perIntent * std::ssize(classes) ? one.size : 0);
        for (int repeat = 0; repeat < std::ssize(one.accuracies); ++repeat) {
            runs.emplace_back(step, repeat);
            work += static_cast<double>(one.size);
        }
    }

    progress.begin(Tr::tr("Training %1 models").arg(runs.size()));
    std::vector<std::vector<Call>> calls(runs.size());
    std::atomic<std::int64_t> done = 0;
    parallelFor(runs.size(), [&](std::size_t run, std::size_t) {
        LearningCurve::Step& step = curve.steps[runs[run].first];
        Results results = test;
        Progress part(&progress);
        predictRows(TrainingSet(drawSet(classes, step.perIntent, runs[run].second)), {}, results.rows,
                    {.hasSlots = false}, part);
        calls[run] = results.calls();
        Replies replies;
        for (Call& call : calls[run]) {
            replies.add(call, 0);
            call.weight /= static_cast<double>(step.accuracies.size());
        }
        step.accuracies[runs[run].second] = shareOf(replies.correct, replies.total());
        progress.advance(static_cast<double>(done += step.size) / work);
    });
    std::vector<std::vector<Call>> pooled(curve.steps.size());
    for (std::size_t run = 0; run < runs.size(); ++run) {
        std::ranges::copy(std::exchange(calls[run], {}), std::back_inserter(pooled[runs[run].first]));
    }
    for (std::size_t step = 0; step < pooled.size(); ++step) {
        curve.steps[step].sweep = Sweep(std::move(pooled[step]));
    }
    return curve;
}

} // namespace gleaner

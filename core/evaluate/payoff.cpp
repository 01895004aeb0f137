#include "core/evaluate/payoff.h"

#include "core/evaluate/scores.h"
#include "core/evaluate/unseen_rows.h"
#include "core/model/random.h"
#include "core/task/tr.h"

#include <bit>

namespace gleaner {
namespace {

using Batches = std::span<const LabelledBatch>;

/// Each row's errors, by model.
struct Errors {
    std::vector<float> references;
    std::vector<std::vector<float>> ofModels;
};

/// For each model, how many batches it has.
std::vector<std::size_t> checkpointsOf(Batches batches, std::size_t trainingRows) {
    std::vector<std::size_t> ends{0};
    for (std::size_t end = 1; end <= batches.size(); ++end) {
        if (end == batches.size() || batches[end].selection != batches[end - 1].selection) {
            ends.push_back(end);
        }
    }
    const std::size_t steps = std::clamp<std::size_t>(500'000 / std::max<std::size_t>(1, trainingRows), 6, 30);
    if (ends.size() <= steps + 1) {
        return ends;
    }
    std::vector<std::size_t> kept;
    for (std::size_t step = 0; step <= steps; ++step) {
        kept.push_back(ends[step * (ends.size() - 1) / steps]);
    }
    return kept;
}

std::uint64_t hashWith(std::uint64_t hash, const std::string& text, const Label& label) {
    hash = combine(combine(hash, std::hash<std::string>()(text)),
                   combine(label.domain, label.intent) + (label.slots ? 1 : 0));
    for (const SlotSpan& span : label.spans()) {
        hash = combine(combine(hash, span.slot), combine(codePoints(span.start), codePoints(span.end)));
    }
    return hash;
}

std::vector<float> ofEachRow(const Results& test, double (Scores::*figure)() const) {
    std::vector<float> figures;
    for (const Outcome& row : test.rows) {
        Scores scores;
        scores.add(row.truth, row.guess, row.weight);
        figures.push_back(static_cast<float>((scores.*figure)()));
    }
    return figures;
}

Errors errorsAt(std::span<const std::size_t> checkpoints, const TrainingSet& training, const Background& background,
                Batches batches, Results& test, PayoffMemo& memo, Progress& progress) {
    std::uint64_t ofTest = background.hash();
    for (const Outcome& row : test.rows) {
        ofTest = hashWith(combine(ofTest, std::bit_cast<std::uint64_t>(row.weight)), row.text, row.truth);
    }
    Errors errors{.references = ofEachRow(test, &Scores::references), .ofModels = {}};
    std::set<std::uint64_t> used;
    for (const std::size_t checkpoint : checkpoints) {
        progress.begin(Tr::tr("Training model %1 of %2").arg(errors.ofModels.size() + 1).arg(checkpoints.size()));
        std::vector<TwinKey> later;
        for (const LabelledBatch& batch : batches.subspan(checkpoint)) {
            later.insert(later.end(), batch.labelled.begin(), batch.labelled.end());
        }
        const TrainingSet then = training.without(later);
        std::uint64_t key = ofTest;
        for (const Example& example : then.examples()) {
            key = hashWith(key, example.text, example.label);
        }
        if (!memo.contains(key)) {
            predictRows(then, background, test.rows, {.isCalibrated = false}, progress);
            memo[key] = ofEachRow(test, &Scores::errors);
        }
        errors.ofModels.push_back(memo[key]);
        used.insert(key);
    }
    std::erase_if(memo, [&](const auto& model) { return !used.contains(model.first); });
    return errors;
}

Resamples resampled(const Errors& errors, std::span<const std::size_t> rows, std::span<const std::size_t> models) {
    const auto pick = [&](const std::vector<float>& all) {
        std::vector<float> some(rows.size());
        std::ranges::transform(rows, some.begin(), [&](std::size_t row) { return all[row]; });
        return some;
    };
    std::vector<std::vector<float>> picked;
    for (const std::size_t model : models) {
        picked.push_back(pick(errors.ofModels[model]));
    }
    return {pick(errors.references), picked};
}

/// Returns the model of each step.
std::vector<std::size_t> addSteps(Payoff& payoff, Batches batches, std::span<const std::size_t> checkpoints) {
    std::vector<std::size_t> models;
    Payoff::Step step;
    for (std::size_t model = 1; model < checkpoints.size(); ++model) {
        const int before = step.round;
        for (const LabelledBatch& batch : batches.first(checkpoints[model]).subspan(checkpoints[model - 1])) {
            if (batch.name == payoff.target) {
                step = {step.round + 1, step.labels + static_cast<double>(batch.labelled.size()),
                        step.hours + batch.hours};
                payoff.nextLabels = batch.size;
            }
        }
        if (step.round > before && models.empty()) {
            models.push_back(model - 1);
            payoff.steps.emplace_back();
        }
        if (step.round > before) {
            models.push_back(model);
            payoff.steps.push_back(step);
        }
    }
    return models;
}

void measure(Payoff& payoff, const std::optional<Target>& target, std::span<const std::size_t> models,
             const Results& test, const Errors& errors) {
    std::vector<std::size_t> inside;
    std::vector<std::size_t> outside;
    std::map<DomainId, std::vector<std::size_t>> others;
    for (std::size_t row = 0; row < test.rows.size(); ++row) {
        const Label& truth = test.rows[row].truth;
        if (!target || target->covers(truth)) {
            inside.push_back(row);
        } else {
            outside.push_back(row);
            others[truth.domain].push_back(row);
        }
    }
    payoff.testRows = std::ssize(inside);
    payoff.inTarget = resampled(errors, inside, models);
    payoff.otherRows = std::ssize(outside);
    payoff.elsewhere = resampled(errors, outside, models);
    for (const auto& [domain, rows] : others) {
        payoff.otherDomains.push_back(
            {.name = test.schema.domains.at(domain).name,
             .rows = std::ssize(rows),
             .startAndEnd = resampled(errors, rows, std::array{models.front(), models.back()})});
    }
    std::vector<double> labels(payoff.steps.size());
    std::ranges::transform(payoff.steps, labels.begin(), &Payoff::Step::labels);
    payoff.forecast = inside.empty() ? std::nullopt : forecastGain(labels, payoff.inTarget, payoff.nextLabels);
}

} // namespace

std::vector<Payoff> payoffsOf(const TrainingSet& training, const Background& background, Batches batches, Results test,
                              PayoffMemo& memo, Progress& progress) {
    if (batches.empty()) {
        return {};
    }
    std::erase_if(test.rows, [](const Outcome& row) { return row.truth.domain == noId; });
    const std::vector<std::size_t> checkpoints = checkpointsOf(batches, training.examples().size());
    const Errors errors = errorsAt(checkpoints, training, background, batches, test, memo, progress);
    std::vector<Payoff> payoffs;
    for (const LabelledBatch& batch : batches) {
        progress.checkCancelled();
        if (std::ranges::count(payoffs, batch.name, &Payoff::target) == 0) {
            Payoff& payoff = payoffs.emplace_back(Payoff{.target = batch.name});
            measure(payoff, batch.target, addSteps(payoff, batches, checkpoints), test, errors);
        }
    }
    return payoffs;
}

} // namespace gleaner

#include "core/evaluate/unseen_rows.h"

#include "core/model/random.h"
#include "core/task/tr.h"

namespace gleaner {

void predictRows(const TrainingSet& training, const Background& background, std::span<Outcome> rows, NluOptions options,
                 Progress& progress) {
    if (!training.hasLabels()) {
        for (Outcome& row : rows) {
            row.guess = {};
            row.confidence = 0;
        }
        return;
    }
    std::vector<std::string_view> texts(rows.size());
    std::ranges::transform(rows, texts.begin(), [](const Outcome& row) -> std::string_view { return row.text; });
    auto readings =
        NluModel(training, background.without(twinsOf(rows)), progress, options).readAll(texts, 1, progress);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row].guess = std::move(readings[row].front().guess);
        rows[row].confidence = readings[row].front().confidence;
    }
}

std::uint64_t foldOf(TwinKey twin) {
    return combine(twin, foldCount) % foldCount;
}

std::vector<TwinKey> twinsOf(std::span<const Outcome> rows) {
    std::vector<TwinKey> twins;
    twins.reserve(rows.size());
    Tokenizer tokenizer;
    for (const Outcome& row : rows) {
        tokenizer.split(row.text);
        twins.push_back(tokenizer.twin());
    }
    return twins;
}

std::pair<std::int64_t, bool> predictUnseen(const TrainingSet& training, const Background& background,
                                            std::vector<Outcome>& rows, Progress& progress, NluOptions options) {
    options.hasSlots = std::ranges::any_of(rows, [](const Outcome& row) { return row.truth.slots.has_value(); });
    const std::vector<TwinKey> twins = twinsOf(rows);
    if (const TrainingSet rest = training.without(twins); 4 * rest.realCount() >= 3 * training.realCount()) {
        progress.begin(Tr::tr("Training"));
        predictRows(rest, background, rows, options, progress);
        return {std::ssize(rest.examples()), false};
    }
    std::int64_t trainedOn = 0;
    std::int64_t models = 0;
    for (std::uint64_t fold = 0; fold < foldCount; ++fold) {
        progress.begin(Tr::tr("Training model %1 of %2").arg(fold + 1).arg(foldCount));
        std::vector<std::size_t> places;
        std::vector<Outcome> part;
        std::vector<TwinKey> unseen;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (foldOf(twins[row]) == fold) {
                places.push_back(row);
                part.push_back(std::move(rows[row]));
                unseen.push_back(twins[row]);
            }
        }
        if (part.empty()) {
            continue;
        }
        ++models;
        const TrainingSet rest = training.without(unseen);
        trainedOn += std::ssize(rest.examples());
        predictRows(rest, background, part, options, progress);
        for (std::size_t index = 0; index < part.size(); ++index) {
            rows[places[index]] = std::move(part[index]);
        }
    }
    return {trainedOn / std::max<std::int64_t>(1, models), true};
}

} // namespace gleaner

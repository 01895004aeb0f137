#include "core/project/predicting.h"

#include "core/formats/formats.h"
#include "core/learn/nlu_model.h"
#include "core/project/snapshot.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

struct Labels {
    Schema schema;
    AcceptedRows rows;
};

Labels loadLabels(const Project& project, const Progress& progress) {
    const Transaction snapshot(project.database(), Transaction::reading);
    return {.schema = store::loadSchema(project.database()), .rows = loadAccepted(project, progress)};
}

std::unique_ptr<NluModel> train(const TrainingSet& training, Progress& progress) {
    progress.begin(Tr::tr("Training"));
    if (std::ranges::all_of(training.examples(), [](const Example& example) { return example.label.domain == noId; })) {
        fail(Tr::tr("There are no labels to train on. Import or tag some first."));
    }
    return std::make_unique<NluModel>(training, progress);
}

template <class Item>
std::vector<std::string_view> textsOf(const std::vector<Item>& items) {
    std::vector<std::string_view> texts(items.size());
    std::ranges::transform(items, texts.begin(), [](const Item& item) -> std::string_view { return item.text; });
    return texts;
}

} // namespace

Result<void> predictFile(const Project& project, const PredictRequest& request,
                         const std::function<void(const Row&, std::span<const Reading>)>& consume, Progress& progress) {
    return guarded([&] {
        project.requireOtherFile(request.file);
        Labels labels = loadLabels(project, progress);
        std::unique_ptr<NluModel> model; // Trained late, so that a bad file is refused at once.
        std::vector<Row> rows;
        const auto answer = [&] {
            if (!model) {
                model = train(std::move(labels.rows.training).fold(), progress);
                progress.begin(Tr::tr("Predicting"));
            }
            const auto hypotheses = model->readAll(textsOf(rows), request.readings, progress);
            for (std::size_t index = 0; index < rows.size(); ++index) {
                std::vector<Reading> readings;
                for (const auto& [guess, confidence, slotConfidence] : hypotheses[index]) {
                    readings.push_back({.guess = labels.schema.named(guess),
                                        .confidence = confidence,
                                        .slotConfidence = slotConfidence});
                }
                consume(rows[index], readings);
            }
            rows.clear();
        };

        constexpr std::size_t rowsAtOnce = 100'000;
        const auto take = [&](const Row& row) {
            rows.push_back(row);
            if (rows.size() == rowsAtOnce) {
                answer();
            }
        };
        readAllRows(request.file, request.format, take, progress);
        answer();
    });
}

Result<Evaluation> evaluate(const Project& project, Progress& progress) {
    return guarded([&] {
        auto [schema, rows] = loadLabels(project, progress);
        const std::vector<Example>& test = rows.test.examples;
        if (test.empty()) {
            fail(Tr::tr("The project has no test rows. Import some as test rows first."));
        }
        const TrainingSet training = std::move(rows.training).fold().without(rows.test.twins);
        if (training.examples().empty() && !rows.training.twins.empty()) {
            fail(Tr::tr("Every training row is also a test row, so none is left to train on."));
        }
        Evaluation evaluation;
        evaluation.trainedOn = std::ssize(training.examples());
        const auto hypotheses = train(training, progress)->readAll(textsOf(test), 1, progress);

        std::map<std::string, Scores> domains;
        for (std::size_t index = 0; index < test.size(); ++index) {
            const Label& truth = test[index].label;
            evaluation.overall.add(truth, hypotheses[index].front().guess);
            domains[schema.domains.at(truth.domain).name].add(truth, hypotheses[index].front().guess);
        }
        evaluation.domains.assign(domains.begin(), domains.end());
        return evaluation;
    });
}

} // namespace gleaner

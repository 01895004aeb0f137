#include "core/project/predicting.h"

#include "core/formats/formats.h"
#include "core/learn/nlu_model.h"
#include "core/project/background_loading.h"
#include "core/project/snapshot.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

std::unique_ptr<NluModel> train(const TrainingSet& training, const Background& background, Progress& progress) {
    progress.begin(Tr::tr("Training"));
    requireLabels(training);
    return std::make_unique<NluModel>(training, background, progress);
}

std::vector<std::string_view> textsOf(const std::vector<Row>& items) {
    std::vector<std::string_view> texts(items.size());
    std::ranges::transform(items, texts.begin(), [](const Row& item) -> std::string_view { return item.text; });
    return texts;
}

} // namespace

Result<void> predictFile(const Project& project, const PredictRequest& request,
                         const std::function<void(const Row&, std::span<const Reading>)>& consume, Progress& progress) {
    return guarded([&] {
        project.requireOtherFile(request.file);
        auto [schema, labels, background] = [&] {
            const Transaction snapshot(project.database(), Transaction::reading);
            return std::tuple(store::loadSchema(project.database()), loadAccepted(project, progress),
                              loadBackground(project, progress));
        }();
        std::unique_ptr<NluModel> model; // Trained late, so that a bad file is refused at once.
        std::vector<Row> rows;
        const auto answer = [&] {
            if (!model) {
                model = train(std::move(labels.training).fold(), background, progress);
                progress.begin(Tr::tr("Predicting"));
            }
            const auto hypotheses = model->readAll(textsOf(rows), request.readings, progress);
            for (std::size_t index = 0; index < rows.size(); ++index) {
                std::vector<Reading> readings;
                for (const auto& [guess, confidence, slotConfidence] : hypotheses[index]) {
                    readings.push_back(
                        {.guess = schema.named(guess), .confidence = confidence, .slotConfidence = slotConfidence});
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

} // namespace gleaner

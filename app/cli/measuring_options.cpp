#include "app/cli/measuring_options.h"

#include "app/cli/terminal.h"
#include "core/evaluate/cost_models.h"
#include "core/evaluate/foreign_names.h"
#include "core/formats/json_arrays.h"
#include "core/project/costing.h"
#include "core/report/result_words.h"
#include "core/task/tr.h"

#include <QFileInfo>

namespace gleaner::cli {
namespace {

const std::map<std::string, Basis>& bases() {
    static const std::map<std::string, Basis> all{
        {"traffic", Basis::traffic}, {"test", Basis::testRows}, {"cross-validation", Basis::crossValidation}};
    return all;
}

} // namespace

void declareTableOptions(const Command& command, ReadOptions& reading) {
    command.text("--encoding", reading.encoding, "Such as windows-1252, for text that is not Unicode");
    command.text("--sheet", reading.sheet, "Of a workbook");
}

void MeasuringOptions::declareFile(const Command& command) {
    command.text(
        "FILE", file,
        "A project, or any model's predictions: a table of truth,predicted,confidence, rows, or Rasa's results",
        Command::required);
    declareTableOptions(command, request.reading);
    declareModel(command);
}

void MeasuringOptions::declareModel(const Command& command) {
    command.text("--model", request.model, "One whose predictions the project has; Gleaner's own by default");
    command.list("--out-of-scope", request.outOfScope,
                 "The intents that mean so, instead of out_of_scope, oos, nlu_fallback and the like");
    declareRows(command);
}

void MeasuringOptions::declareRows(const Command& command) {
    command.choice("--rows", rows, keysOf(bases()),
                   "What to measure on; by default a sample of the traffic, else the test rows");
}

MeasureRequest MeasuringOptions::whole() const {
    MeasureRequest all = request;
    all.basis = rows.empty() ? std::nullopt : std::optional(bases().at(rows));
    return all;
}

bool MeasuringOptions::isOfFile() const {
    if (!isProject(file) && (!request.model.empty() || !rows.empty())) {
        fail(Tr::tr("--model and --rows are for a project, and %1 is none.").arg(qt(file)));
    }
    return !isProject(file);
}

std::vector<Results> MeasuringOptions::measure(Progress& progress) const {
    if (!isOfFile()) {
        return required(gleaner::measure(openProject(file), whole(), progress));
    }
    std::vector<Results> models;
    models.push_back(required(measureFile(qt(file), request, progress)));
    return models;
}

bool isProject(const std::string& path) {
    QFile file(qt(path));
    return isProjectName(qt(path)) ||
           (QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) && file.read(15) == "SQLite format 3");
}

std::string nameOf(Basis basis) {
    const auto found = std::ranges::find_if(bases(), [&](const auto& entry) { return entry.second == basis; });
    return found != bases().end() ? found->first : "file";
}

JsonObject& addSource(JsonObject& object, const Results& results) {
    return object.text("model", results.model.empty() ? "gleaner" : results.model)
        .text("measured_on", nameOf(results.basis))
        .raw("notes", jsonStrings(results.notes));
}

void sayCaveatsOf(const Results& results) {
    if (const QString caveats = caveatsOf(results); !caveats.isEmpty()) {
        say(caveats);
    }
}

std::string jsonOfBoth(const Comparison& comparison, const std::function<JsonObject(const Measured&)>& ofOne) {
    sayCaveatsOf(comparison.front()->results);
    JsonObject object = ofOne(*comparison.front());
    return (comparison.size() > 1 ? object.raw("gleaner", ofOne(*comparison.back()).json()) : object).json();
}

void CostOptions::declare(const Command& command) {
    command.amount("--incorrect", incorrect, highestCost, "What an incorrect answer costs");
    command.amount("--unknown", unknown, highestCost, "What it costs to turn a request down");
    command.text("--costs", name, "Start from this cost model; by default the project's newest, or 5 and 1");
    command.amounts("--sale", sale, "VALUE,WRONG,ASKED", highestCost,
                    "Derive both from a sale's value and the shares of it lost, such as 10,50%,10%");
    command.list("--intent-costs", byIntent, "Each as INTENT=INCORRECT:UNKNOWN");
}

CostModel CostOptions::model(std::span<const CostModel> known, const Schema& schema) const {
    const bool isWhole = name.empty() && ((incorrect && unknown) || !sale.empty());
    const CostModel start = name.empty() ? usualCostModel(known) : required(costModelNamed(known, name));
    CostModel model = isWhole ? CostModel() : start;
    if (!sale.empty()) {
        if (sale[1] > 1 || sale[2] > 1) {
            fail(Tr::tr("Give the lost parts of a sale as shares, such as 0.5 or 50%."));
        }
        model.costs = costsOfSale(sale[0], sale[1], sale[2]);
    }
    model.costs = {incorrect.value_or(model.costs.incorrect), unknown.value_or(model.costs.unknown)};
    for (const std::string& given : byIntent) {
        const QStringList figures = qt(given).section(u'=', -1).split(u':');
        const std::optional<double> first = amountIn(figures.front());
        const std::optional<double> second = amountIn(figures.back());
        if (given.find('=') == std::string::npos || figures.size() != 2 || !first || !second) {
            fail(Tr::tr("Give an intent's costs as INTENT=INCORRECT:UNKNOWN, and not as “%1”.").arg(qt(given)));
        }
        model.byIntent[intentNamed(schema, given.substr(0, given.rfind('=')))] = {*first, *second};
    }
    if (model != start) {
        model.name.clear();
    }
    requireSound(model);
    return model;
}

std::vector<CostModel> costModelsFor(const std::string& path) {
    return isProject(path) ? required(costModelsOf(openProject(path))) : presetCostModels();
}

IntentId intentNamed(const Schema& schema, const std::string& name) {
    const std::vector<IntentId> found = ForeignNames(schema).intentsNamed(name);
    if (found.size() != 1) {
        fail((found.empty() ? Tr::tr("There is no intent “%1”.")
                            : Tr::tr("Several domains have an intent “%1”. Name it as DOMAIN/INTENT."))
                 .arg(qt(name)));
    }
    return found.front();
}

} // namespace gleaner::cli

#include "app/cli/commands.h"
#include "app/cli/measuring_options.h"
#include "app/cli/showing.h"

#include "core/report/error_panels.h"
#include "core/report/result_words.h"
#include "core/task/tr.h"

namespace gleaner::cli {
namespace {

JsonObject jsonOf(const Scores& scores) {
    JsonObject object;
    object.number("ser", scores.slotErrorRate())
        .number("intent_accuracy", scores.intentAccuracy())
        .number("slot_f1", scores.slotF1())
        .count("rows", scores.rows)
        .number("insertions", shareOf(scores.insertions, scores.references()))
        .number("deletions", shareOf(scores.deletions, scores.references()))
        .number("substitutions", shareOf(scores.substitutions, scores.references()));
    return object;
}

std::string jsonOf(const Breakdown::OfName& name) {
    const Matches& matches = name.matches;
    return JsonObject()
        .count("examples", name.examples)
        .number("precision", matches.precision())
        .number("recall", matches.recall())
        .number("f1", matches.f1())
        .json();
}

JsonObject jsonOf(const Measured& model) {
    const Breakdown& breakdown = model.breakdown;
    const Schema& schema = model.results.schema;
    const IntentNames names(schema);
    JsonObject domains;
    for (const auto& [id, domain] : breakdown.domains) {
        if (domain.scores.rows > 0) {
            domains.raw(schema.domains.at(id).name,
                        jsonOf(domain.scores).number("false_accepts", domain.falseAccepts.rate()).json());
        }
    }
    JsonObject intents;
    for (const auto& [id, intent] : breakdown.intents) {
        intents.raw(names(id).toStdString(), jsonOf(intent));
    }
    JsonObject slots;
    for (const auto& [id, slot] : breakdown.slots) {
        slots.raw(schema.slots.at(id).name, jsonOf(slot));
    }
    std::vector<std::string> confusion;
    for (const auto& [pair, rows] : breakdown.confusion) {
        JsonObject cell;
        for (const auto& [key, intent] : {std::pair("truth", pair.first), {"predicted", pair.second}}) {
            intent == noId ? cell.raw(key, "null") : cell.text(key, names(intent).toStdString());
        }
        confusion.push_back(cell.count("rows", rows).json());
    }
    JsonObject object = jsonOf(breakdown.overall);
    addSource(object, model.results)
        .number("ser_low", model.slotErrorRate.interval.low)
        .number("ser_high", model.slotErrorRate.interval.high)
        .count("out_of_scope_rows", breakdown.outOfScopeRows)
        .number("false_accepts", breakdown.falseAccepts.rate())
        .number("calibration_error", model.confidence.error)
        .number("auroc", model.confidence.auroc)
        .count("trained_on", model.results.trainedOn)
        .raw("domains", domains.json())
        .raw("intents", intents.json())
        .raw("slots", slots.json())
        .raw("confusion", jsonArray(confusion));
    return object;
}

} // namespace

void declareEvaluate(const Command& command) {
    struct Arguments {
        MeasuringOptions source;
        Showing showing;
    };
    const auto given = std::make_shared<Arguments>();
    given->source.declareFile(command);
    given->showing.declare(command);
    command.run([given](Progress& progress) {
        given->showing.check();
        const Comparison comparison = comparisonOf(given->source.measure(progress));
        const auto json = [&] { return jsonOfBoth(comparison, [](const Measured& model) { return jsonOf(model); }); };
        given->showing.show(qt(given->source.file), [&] { return std::vector{errorSection(comparison)}; }, json);
    });
}

} // namespace gleaner::cli

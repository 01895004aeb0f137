#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/agree/policy_text.h"
#include "core/agree/threshold_text.h"
#include "core/formats/json_arrays.h"
#include "core/project/policies.h"
#include "core/project/status.h"
#include "core/project/team_tables.h"
#include "core/task/tr.h"
#include "core/text/counted.h"

namespace gleaner::cli {
namespace {

JsonObject& addAgreement(JsonObject& object, const Agreement& agreement) {
    return object.count("rows", agreement.rows).number("alpha", agreement.alpha).number("kappa", agreement.kappa);
}

std::string jsonOf(Proportion proportion) {
    const auto [low, high] = proportion.interval();
    return JsonObject()
        .count("hits", proportion.hits)
        .count("of", proportion.total)
        .number("share", proportion.share())
        .number("low", low)
        .number("high", high)
        .json();
}

std::string jsonOfPeople(const TeamReport& report) {
    return jsonObjects(report.people, [&](JsonObject& object, const Person& person) {
        const PersonRecord record = report.recordOf(person.id);
        object.text("name", person.name)
            .count("annotations", record.annotations)
            .count("judgments", record.judgments)
            .count("passed_over", record.passes)
            .number("seconds_each", record.secondsEach())
            .raw("gold", jsonOf(record.gold))
            .raw("suggestions_unchanged", jsonOf(record.unchanged))
            .number("weight", report.weightOf(person.id))
            .truth("qualified", report.hasQualified.contains(person.id) && report.hasQualified.at(person.id))
            .truth("set_aside", person.isSetAside);
    });
}

std::string jsonOf(const TeamReport& report) {
    const AgreementReport& agreement = report.agreement;
    const auto intentName = [&](IntentKey intent) { return report.nameOf(intent).toStdString(); };
    const auto slotName = [&](SlotId slot) { return report.schema.slots.at(slot).name; };
    const auto confusions = [&](const auto& listed, const auto& nameOf) {
        return jsonObjects(listed, [&](JsonObject& object, const auto& one) {
            object.text("first", nameOf(one.first))
                .text("second", nameOf(one.second))
                .count("rows", std::ssize(one.rows));
        });
    };
    JsonObject whole;
    return addAgreement(whole, agreement.overall)
        .number("same_intent", agreement.overall.sameIntent)
        .number("span_f1", agreement.overall.spanF1)
        .raw("judges",
             JsonObject().count("rows", agreement.ofJudges.rows).number("alpha", agreement.ofJudges.alpha).json())
        .raw("pairs",
             jsonObjects(agreement.pairs,
                         [&](JsonObject& object, const auto& pair) {
                             object.text("first", report.nameOf(pair.first)).text("second", report.nameOf(pair.second));
                             addAgreement(object, pair.agreement).number("span_f1", pair.agreement.spanF1);
                         }))
        .raw("intents", jsonObjects(agreement.intents,
                                    [&](JsonObject& object, const auto& one) {
                                        addAgreement(object.text("intent", intentName(one.intent)), one.agreement);
                                    }))
        .raw("slots",
             jsonObjects(agreement.slots,
                         [&](JsonObject& object, const auto& one) {
                             object.text("slot", slotName(one.slot)).count("rows", one.rows).number("span_f1", one.f1);
                         }))
        .raw("confused_intents", confusions(agreement.confusedIntents, intentName))
        .raw("confused_slots", confusions(agreement.confusedSlots, slotName))
        .raw("people", jsonOfPeople(report))
        .json();
}

void printTables(const TeamReport& report) {
    constexpr std::size_t longest = 21;
    const Agreement& overall = report.agreement.overall;
    printTable({{Tr::tr("Rows with two annotations or more"), counted(overall.rows)},
                {Tr::tr("Krippendorff's alpha, intents"), asCoefficient(overall.alpha)},
                {Tr::tr("Cohen's kappa, intents"), asCoefficient(overall.kappa)},
                {Tr::tr("Span F1, slots"), asCoefficient(overall.spanF1)},
                {Tr::tr("Krippendorff's alpha, judges"), asCoefficient(report.agreement.ofJudges.alpha)}});
    printLine(aboutAgreement(report).toStdString());
    for (const auto tableOf : {tableOfPeople, tableOfPairs, tableOfConfusions, tableOfIntents, tableOfSlots}) {
        TextTable table = tableOf(report);
        const std::size_t unlisted = tableOf == tableOfPeople ? 0 : table.size() - std::min(longest, table.size());
        table.resize(table.size() - unlisted);
        if (table.size() > 1) {
            printLine("");
            printTable(table);
        }
        if (unlisted > 0) {
            printLine(Tr::tr("… and %L1 more.").arg(unlisted).toStdString());
        }
    }
}

void printOutlooks(const ThresholdStudy& study, bool isWeighted, std::optional<BatchId> batch, bool json) {
    TextTable table{{Tr::tr("Threshold"), Tr::tr("Accepted"), Tr::tr("Intent only"), Tr::tr("Rejected"),
                     Tr::tr("Pending"), Tr::tr("Right before"), Tr::tr("Right after")}};
    const std::string objects = jsonObjects(ThresholdStudy::steps(), [&](JsonObject& object, Threshold step) {
        const Outlook outlook = study.outlookOf({.threshold = step, .isWeighted = isWeighted}, batch);
        QStringList& cells = table.emplace_back(QStringList{inVotes(step)});
        object.text("threshold", asFraction(step));
        for (const auto& [key, state] : {std::pair("accepted", Acceptance::accepted),
                                         {"intent_only", Acceptance::intentOnly},
                                         {"rejected", Acceptance::disputed},
                                         {"pending", Acceptance::pending}}) {
            object.count(key, outlook.count(state));
            cells << counted(outlook.count(state));
        }
        object.raw("before", jsonOf(outlook.before)).raw("after", jsonOf(outlook.after));
        cells << withInterval(outlook.before) << withInterval(outlook.after);
    });
    json ? printLine(objects) : printTable(table);
}

std::optional<BatchId> unlessZero(BatchId batch) {
    return batch != 0 ? std::optional(batch) : std::nullopt;
}

} // namespace

void declareAgreement(const Command& command) {
    struct Arguments {
        std::string project;
        std::int64_t batch = 0;
        bool json = false;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.batch(given->batch, Command::optional);
    command.json(given->json);
    command.run([given](Progress& progress) {
        const TeamReport report =
            required(reportOnTeam(openProject(given->project), unlessZero(given->batch), progress));
        given->json ? printLine(jsonOf(report)) : printTables(report);
    });
}

void declareAccept(const Command& command) {
    struct Arguments {
        std::string project;
        std::int64_t batch = 0;
        std::optional<Threshold> threshold;
        bool isWeighted = false;
        bool json = false;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.batch(given->batch, Command::optional);
    command.threshold("--threshold", given->threshold, "Apply it. Without it, show what each threshold would do");
    command.flag("--weighted", given->isWeighted, "Count each vote by its author's reliability");
    command.json(given->json);
    command.run([given](Progress& progress) {
        const Project project = openProject(given->project);
        const std::optional<BatchId> batch = unlessZero(given->batch);
        if (!given->threshold) {
            printOutlooks(required(reportOnTeam(project, batch, progress)).thresholds, given->isWeighted, batch,
                          given->json);
            return;
        }
        const Rule rule{.threshold = *given->threshold, .isWeighted = given->isWeighted};
        required(applyRule(project, rule, batch, progress));
        const UndecidedCount left = required(statusOf(project, progress)).undecided;
        say(Tr::tr("A label now needs %1.").arg(explain(rule)));
        given->json ? printLine(JsonObject()
                                    .count("pending", left.pending)
                                    .count("disputed", left.disputed)
                                    .count("intent_only", left.intentOnly)
                                    .json())
                    : printTable({{Tr::tr("Pending"), counted(left.pending)},
                                  {Tr::tr("Disputed"), counted(left.disputed)},
                                  {Tr::tr("Intent only"), counted(left.intentOnly)}});
    });
}

} // namespace gleaner::cli

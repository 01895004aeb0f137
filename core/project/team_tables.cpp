#include "core/project/team_tables.h"

#include "core/task/tr.h"

namespace gleaner {
namespace {

QString withCount(Proportion proportion) {
    return proportion.total == 0 ? dash()
                                 : Tr::tr("%1 of %L2").arg(asPercent(proportion.share())).arg(proportion.total);
}

QString standingOf(const Person& person, const TeamReport& report) {
    QStringList words{person.isLead ? Tr::tr("lead") : Tr::tr("annotator")};
    if (const auto qualified = report.hasQualified.find(person.id); qualified != report.hasQualified.end()) {
        words << (qualified->second ? Tr::tr("qualified") : Tr::tr("failed to qualify"));
    }
    if (person.isSetAside) {
        words << Tr::tr("set aside");
    }
    return words.join(QStringLiteral(", "));
}

} // namespace

QString withInterval(Proportion proportion) {
    const auto [low, high] = proportion.interval();
    return proportion.total == 0 ? dash()
                                 : Tr::tr("%1 (%L2 to %L3)")
                                       .arg(asPercent(proportion.share()))
                                       .arg(100 * low, 0, 'f', 1)
                                       .arg(100 * high, 0, 'f', 1);
}

TextTable tableOfPeople(const TeamReport& report) {
    TextTable table{{Tr::tr("Name"), Tr::tr("Standing"), Tr::tr("Annotated"), Tr::tr("Judged"), Tr::tr("Passed over"),
                     Tr::tr("Seconds each"), Tr::tr("Right on gold"), Tr::tr("Suggestions unchanged"),
                     Tr::tr("Weight")}};
    for (const Person& person : report.people) {
        const PersonRecord record = report.recordOf(person.id);
        table.push_back({qt(person.name), standingOf(person, report), counted(record.annotations),
                         counted(record.judgments), counted(record.passes),
                         record.timed > 0 ? QLocale().toString(record.secondsEach().value_or(0), 'f', 1) : dash(),
                         withCount(record.gold), withCount(record.unchanged),
                         asCoefficient(report.weightOf(person.id))});
    }
    return table;
}

TextTable tableOfPairs(const TeamReport& report) {
    TextTable table{{Tr::tr("Pair"), Tr::tr("Rows"), Tr::tr("Alpha"), Tr::tr("Kappa"), Tr::tr("Span F1")}};
    for (const auto& [first, second, agreement] : report.agreement.pairs) {
        table.push_back({Tr::tr("%1 and %2").arg(qt(report.nameOf(first)), qt(report.nameOf(second))),
                         counted(agreement.rows), asCoefficient(agreement.alpha), asCoefficient(agreement.kappa),
                         asCoefficient(agreement.spanF1)});
    }
    return table;
}

TextTable tableOfIntents(const TeamReport& report) {
    TextTable table{{Tr::tr("Intent"), Tr::tr("Rows"), Tr::tr("Alpha"), Tr::tr("Kappa")}};
    for (const auto& [intent, agreement] : report.agreement.intents) {
        table.push_back({report.nameOf(intent), counted(agreement.rows), asCoefficient(agreement.alpha),
                         asCoefficient(agreement.kappa)});
    }
    return table;
}

TextTable tableOfSlots(const TeamReport& report) {
    TextTable table{{Tr::tr("Slot"), Tr::tr("Rows"), Tr::tr("Span F1")}};
    for (const auto& [slot, rows, f1] : report.agreement.slots) {
        table.push_back({qt(report.schema.slots.at(slot).name), counted(rows), asCoefficient(f1)});
    }
    return table;
}

TextTable tableOfConfusions(const TeamReport& report) {
    TextTable table{{Tr::tr("Confused labels"), Tr::tr("Rows")}};
    for (const auto& [names, rows] : confusionsIn(report)) {
        table.push_back({names, counted(std::ssize(*rows))});
    }
    return table;
}

std::vector<NamedConfusion> confusionsIn(const TeamReport& report) {
    std::vector<NamedConfusion> confusions;
    confusions.reserve(report.agreement.confusedIntents.size() + report.agreement.confusedSlots.size());
    const auto slotName = [&](SlotId slot) { return qt(report.schema.slots.at(slot).name); };
    for (const auto& [first, second, rows] : report.agreement.confusedIntents) {
        confusions.push_back({Tr::tr("%1 and %2").arg(report.nameOf(first), report.nameOf(second)), &rows});
    }
    for (const auto& [first, second, rows] : report.agreement.confusedSlots) {
        confusions.push_back({Tr::tr("%1 and %2 (slots)").arg(slotName(first), slotName(second)), &rows});
    }
    std::ranges::stable_sort(confusions, std::greater(), [](const NamedConfusion& one) { return one.rows->size(); });
    return confusions;
}

// The bands are Krippendorff's.
QString aboutAgreement(const TeamReport& report) {
    const Agreement& overall = report.agreement.overall;
    if (overall.rows == 0) {
        return Tr::tr(
            "No row has two annotations yet. Give a batch a policy that asks for two, if only on a share of it.");
    }
    if (!overall.alpha) {
        return Tr::tr("Everyone has given the same intent every time, so agreement beyond chance is not defined.");
    }
    constexpr std::int64_t few = 30;
    if (overall.rows < few) {
        return Tr::tr("So few rows say little. Collect at least %1.").arg(few);
    }
    if (*overall.alpha >= 0.8) {
        return Tr::tr("With alpha at 0.80 or more, the intents are reliable.");
    }
    return *overall.alpha >= 0.667 ? Tr::tr("With alpha below 0.80, single labels are only fairly reliable. The "
                                            "confused labels show which guidelines to sharpen.")
                                   : Tr::tr("With alpha below 0.67, single labels are not reliable. Sharpen the "
                                            "guidelines of the confused labels, and ask for more votes.");
}

} // namespace gleaner

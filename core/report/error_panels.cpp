#include "core/report/error_panels.h"

#include "core/report/result_words.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

struct ErrorKind {
    QString name;
    double Scores::* count;
    Tone tone;
};

std::array<ErrorKind, 3> errorKinds() {
    return {{{Tr::tr("Substitutions"), &Scores::substitutions, faultTone},
             {Tr::tr("Deletions"), &Scores::deletions, toneNumber(2)},
             {Tr::tr("Insertions"), &Scores::insertions, toneNumber(1)}}};
}

Scores scoresOf(const Outcome& row) {
    Scores scores;
    scores.add(row.truth, row.guess);
    return scores;
}

bool hasIntentWrong(const Outcome& row) {
    return row.truth.intent != noId && row.truth.intent != row.guess.intent;
}

bool hasSpanWrong(const Outcome& row) {
    const Matches spans = scoresOf(row).spans;
    return spans.right < std::max(spans.wanted, spans.predicted);
}

std::optional<double> given(bool isJudged, double value) {
    return isJudged ? std::optional(value) : std::nullopt;
}

/// The worst first.
std::vector<DomainId> domainsByError(const Breakdown& breakdown) {
    std::vector<DomainId> domains;
    domains.reserve(breakdown.domains.size());
    for (const auto& [id, domain] : breakdown.domains) {
        domains.push_back(id);
    }
    std::ranges::stable_sort(domains, std::greater(),
                             [&](DomainId id) { return breakdown.domains.at(id).scores.slotErrorRate(); });
    return domains;
}

QString aboutErrors(const Comparison& comparison) {
    const Measured& model = *comparison.front();
    const QString sentence =
        (model.breakdown.overall.spans.wanted > 0 ? Tr::tr("%1 gets %2 of the intents and slots wrong")
                                                  : Tr::tr("%1 gets %2 of the intents wrong"))
            .arg(modelName(model.results), withInterval(model.slotErrorRate));
    if (comparison.size() > 1) {
        return Tr::tr("%1, and Gleaner’s model %2.").arg(sentence, withInterval(comparison.back()->slotErrorRate));
    }
    const std::vector<DomainId> domains = domainsByError(model.breakdown);
    return domains.size() > 1 && model.slotErrorRate.value > 0
               ? Tr::tr("%1, and does worst in “%2”.")
                     .arg(sentence, qt(model.results.schema.domains.at(domains.front()).name))
               : Tr::tr("%1.").arg(sentence);
}

Panel errorRates(const Comparison& comparison) {
    struct Bar {
        std::shared_ptr<const Measured> model;
        DomainId domain;
    };
    constexpr std::size_t mostDomains = 11;
    Plot plot{.x = {.title = Tr::tr("Model, domain")},
              .y = {.title = Tr::tr("Slot error rate"), .unit = Axis::Unit::share, .least = 0},
              .isSideways = true};
    std::vector<Bar> bars;
    for (const auto& model : comparison) {
        bars.push_back({model, noId});
        plot.x.categories << Tr::tr("%1, all").arg(modelTitle(model->results));
    }
    const Measured& first = *comparison.front();
    for (const DomainId domain :
         first.breakdown.domains.size() > 1 ? domainsByError(first.breakdown) : std::vector<DomainId>()) {
        if (bars.size() <= mostDomains && first.breakdown.domains.at(domain).scores.rows > 0) {
            bars.push_back({comparison.front(), domain});
            const QString name = qt(first.results.schema.domains.at(domain).name);
            plot.x.categories << (comparison.size() > 1 ? Tr::tr("%1, %2").arg(modelTitle(first.results), name) : name);
        }
    }
    for (const ErrorKind& kind : errorKinds()) {
        Series& series =
            plot.series.emplace_back(Series{.name = kind.name, .shape = Series::Shape::bars, .tone = kind.tone});
        for (const auto& [model, domain] : bars) {
            const Scores& scores =
                domain == noId ? model->breakdown.overall : model->breakdown.domains.at(domain).scores;
            series.points.push_back({.x = static_cast<double>(series.points.size()),
                                     .y = shareOf(scores.*kind.count, scores.references())});
        }
    }
    const auto open = [bars, names = plot.x.categories](int series, int bar) {
        const ErrorKind kind = errorKinds().at(series);
        const DomainId domain = bars.at(bar).domain;
        return listingOf(bars.at(bar).model->results, Tr::tr("%1: %2").arg(kind.name, names.at(bar)),
                         [&](const Outcome& row) {
                             return (domain == noId || row.truth.domain == domain) && scoresOf(row).*kind.count > 0;
                         });
    };
    return {.id = "errors",
            .title = Tr::tr("Where is the model wrong?"),
            .sentence = aboutErrors(comparison),
            .picture = std::move(plot),
            .isHeadline = true,
            .open = open};
}

struct Measure {
    QString name;
    std::function<QString(const Measured&)> of;
    std::function<bool(const Results&, const Outcome&)> counts;
};

std::vector<Measure> measures() {
    const auto ofRow = [](RowTest test) {
        return [test = std::move(test)](const Results&, const Outcome& row) { return test(row); };
    };
    std::vector<Measure> all{
        {Tr::tr("Rows in scope"), [](const Measured& model) { return counted(model.breakdown.overall.rows); },
         [](const Results& results, const Outcome& row) { return !results.isOutOfScope(row.truth); }},
        {Tr::tr("Slot error rate (SER)"), [](const Measured& model) { return withInterval(model.slotErrorRate); },
         ofRow([](const Outcome& row) { return scoresOf(row).errors() > 0; })}};
    for (const ErrorKind& kind : errorKinds()) {
        const auto share = [kind](const Measured& model) {
            return asPercent(shareOf(model.breakdown.overall.*kind.count, model.breakdown.overall.references()));
        };
        all.push_back({kind.name, share, ofRow([kind](const Outcome& row) { return scoresOf(row).*kind.count > 0; })});
    }
    all.push_back({Tr::tr("Intent accuracy"),
                   [](const Measured& model) {
                       return asPercent(
                           given(model.breakdown.overall.intents.wanted > 0, model.breakdown.overall.intentAccuracy()));
                   },
                   ofRow(hasIntentWrong)});
    all.push_back({Tr::tr("Slot F1"),
                   [](const Measured& model) {
                       return asPercent(
                           given(model.breakdown.overall.spans.wanted > 0, model.breakdown.overall.slotF1()));
                   },
                   ofRow(hasSpanWrong)});
    all.push_back({Tr::tr("False accepts, of out-of-scope rows"),
                   [](const Measured& model) { return asPercent(model.breakdown.falseAccepts.rate()); },
                   [](const Results& results, const Outcome& row) {
                       return results.isOutOfScope(row.truth) && !results.isOutOfScope(row.guess);
                   }});
    return all;
}

Panel summary(const Comparison& comparison) {
    TextTable table{{Tr::tr("Measure")}};
    for (const auto& model : comparison) {
        table[0] << modelTitle(model->results);
    }
    for (const Measure& measure : measures()) {
        QStringList& line = table.emplace_back(measure.name);
        for (const auto& model : comparison) {
            line << measure.of(*model);
        }
    }
    const Measured& first = *comparison.front();
    const std::optional<double> falseAccepts = first.breakdown.falseAccepts.rate();
    const auto open = [comparison](int line, int column) {
        const Results& results = comparison.at(std::max(0, column - 1))->results;
        const Measure measure = measures().at(line);
        return listingOf(results, measure.name, std::bind_front(measure.counts, std::cref(results)));
    };
    return {
        .id = "measures",
        .title = Tr::tr("All measures"),
        .sentence =
            falseAccepts
                ? Tr::tr("Without a threshold, %1 gives an intent to %2 of the requests that are out of scope.")
                      .arg(modelName(first.results), asPercent(falseAccepts))
                : Tr::tr(
                      "No row is out of scope, so nothing here shows how %1 treats requests that it should turn down.")
                      .arg(modelName(first.results)),
        .picture = std::move(table),
        .open = open};
}

/// What the tables of intents and of slots differ in.
struct NameKindInfo {
    std::map<std::int32_t, Breakdown::OfName> Breakdown::* all;
    std::function<QString(std::int32_t)> nameOf;
    /// How often a row has the name in its truth, and in the guess.
    std::function<Matches(const Outcome&, std::int32_t)> matches;
    QString heading;
};

Panel nameTable(const Comparison& comparison, const NameKindInfo& kind, Panel panel) {
    enum Column : std::uint8_t { nameColumn, countColumn, precisionColumn, recallColumn, f1Column, otherColumn };
    const Measured& first = *comparison.front();
    const auto& all = first.breakdown.*kind.all;
    std::vector<std::int32_t> ids;
    ids.reserve(all.size());
    for (const auto& [id, name] : all) {
        ids.push_back(id);
    }
    const auto errorsOf = [&](std::int32_t id) {
        return all.at(id).matches.wanted + all.at(id).matches.predicted - (2 * all.at(id).matches.right);
    };
    std::ranges::stable_sort(ids, std::greater(), errorsOf);
    TextTable table{{kind.heading, Tr::tr("Examples"), Tr::tr("Precision"), Tr::tr("Recall"), Tr::tr("F1")}};
    if (comparison.size() > 1) {
        table[0] << Tr::tr("Gleaner’s F1");
    }
    for (const std::int32_t id : ids) {
        const auto& [matches, examples] = all.at(id);
        table.push_back({kind.nameOf(id), counted(examples),
                         asPercent(given(matches.predicted > 0, matches.precision())),
                         asPercent(given(matches.wanted > 0, matches.recall())), asPercent(matches.f1())});
        if (const auto& others = comparison.back()->breakdown.*kind.all; comparison.size() > 1) {
            table.back() << (others.contains(id) ? asPercent(others.at(id).matches.f1()) : dash());
        }
    }
    panel.sentence = errorsOf(ids.front()) < 1e-9 ? Tr::tr("%1 gets them all right.").arg(modelName(first.results))
                                                  : Tr::tr("%1 errs most often on “%2”, where its F1 is %3.")
                                                        .arg(modelName(first.results), kind.nameOf(ids.front()),
                                                             asPercent(all.at(ids.front()).matches.f1()));
    panel.picture = std::move(table);
    panel.open = [comparison, kind, ids](int line, int column) {
        const Results& results = (column == otherColumn ? comparison.back() : comparison.front())->results;
        const bool takesWanted = column != precisionColumn;
        const bool takesPredicted = column != countColumn && column != recallColumn;
        const QString either = takesPredicted ? Tr::tr("True or predicted: %1") : Tr::tr("True: %1");
        return listingOf(results, (takesWanted ? either : Tr::tr("Predicted: %1")).arg(kind.nameOf(ids.at(line))),
                         [&](const Outcome& row) {
                             const Matches matches = kind.matches(row, ids.at(line));
                             return (takesWanted && matches.wanted > 0) || (takesPredicted && matches.predicted > 0);
                         });
    };
    return panel;
}

Matches intentMatches(const Outcome& row, IntentId intent) {
    return {.wanted = row.truth.intent == intent ? 1.0 : 0.0,
            .predicted = Results::statesIntent(row.truth) && row.guess.intent == intent ? 1.0 : 0.0};
}

Matches slotMatches(const Outcome& row, SlotId slot) {
    const auto count = [&](const Label& label) {
        return static_cast<double>(std::ranges::count(label.spans(), slot, &SlotSpan::slot));
    };
    return {.wanted = count(row.truth), .predicted = row.truth.slots ? count(row.guess) : 0};
}

Panel domainTable(const Comparison& comparison) {
    constexpr int falseAcceptColumn = 5;
    const std::shared_ptr<const Measured>& model = comparison.front();
    const std::vector<DomainId> domains = domainsByError(model->breakdown);
    const auto nameOf = [model](DomainId domain) { return qt(model->results.schema.domains.at(domain).name); };
    const auto falseAcceptsOf = [&](DomainId domain) {
        return model->breakdown.domains.at(domain).falseAccepts.rate();
    };
    TextTable table{{Tr::tr("Domain"), Tr::tr("Rows"), Tr::tr("SER"), Tr::tr("Intents right"), Tr::tr("Slot F1"),
                     Tr::tr("False accepts")}};
    for (const DomainId domain : domains) {
        const Scores& scores = model->breakdown.domains.at(domain).scores;
        table.push_back(
            {nameOf(domain), counted(scores.rows), asPercent(given(scores.rows > 0, scores.slotErrorRate())),
             asPercent(given(scores.intents.wanted > 0, scores.intentAccuracy())),
             asPercent(given(scores.spans.wanted > 0, scores.slotF1())), asPercent(falseAcceptsOf(domain))});
    }
    const DomainId greediest = std::ranges::max(domains, {}, falseAcceptsOf);
    const auto open = [model, domains, nameOf](int line, int column) {
        const DomainId domain = domains.at(line);
        const bool isFalse = column == falseAcceptColumn;
        return listingOf(
            model->results, (isFalse ? Tr::tr("Wrongly put in %1") : Tr::tr("True: %1")).arg(nameOf(domain)),
            [&](const Outcome& row) {
                return isFalse ? row.guess.domain == domain && row.truth.domain != domain : row.truth.domain == domain;
            });
    };
    return {.id = "domains",
            .title = Tr::tr("Domains"),
            .sentence =
                falseAcceptsOf(greediest) > 0
                    ? Tr::tr("%1 puts %2 of all other rows in “%3”, more than in any other domain.")
                          .arg(modelName(model->results), asPercent(falseAcceptsOf(greediest)), nameOf(greediest))
                    : Tr::tr("%1 puts no row in a wrong domain.").arg(modelName(model->results)),
            .picture = std::move(table),
            .open = open};
}

} // namespace

Section errorSection(const Comparison& comparison, const ConfusionScope& scope) {
    const std::shared_ptr<const Measured>& first = comparison.front();
    Section section{
        .title = Tr::tr("Errors"), .note = noteOn(comparison), .panels = {errorRates(comparison), summary(comparison)}};
    if (!first->breakdown.intents.empty()) {
        section.panels.push_back(confusionPanel(first, scope));
        section.panels.push_back(nameTable(
            comparison, {&Breakdown::intents, IntentNames(first->results.schema), intentMatches, Tr::tr("Intent")},
            {.id = "intents", .title = Tr::tr("Intents")}));
    }
    if (!first->breakdown.slots.empty()) {
        const auto nameOf = [first](SlotId slot) { return qt(first->results.schema.slots.at(slot).name); };
        section.panels.push_back(nameTable(comparison, {&Breakdown::slots, nameOf, slotMatches, Tr::tr("Slot")},
                                           {.id = "slots", .title = Tr::tr("Slots")}));
    }
    if (first->breakdown.domains.size() > 1) {
        section.panels.push_back(domainTable(comparison));
    }
    return section;
}

} // namespace gleaner

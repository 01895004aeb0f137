#include "core/project/enrichment_effect.h"

#include "core/evaluate/resamples.h"
#include "core/evaluate/unseen_rows.h"
#include "core/project/test_set.h"
#include "core/report/result_words.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

TrainingSet trainingSetOf(const Enrichment& enrichment) {
    std::vector<TwinKey> ofSources;
    ofSources.reserve(enrichment.sources.size());
    for (const Enrichment::Source& source : enrichment.sources) {
        ofSources.push_back(twinKeyOf(source.example.text));
    }
    std::vector<Example> examples;
    std::vector<Lineage> lineages;
    for (const GeneratedRow& row : enrichment.rows) {
        examples.push_back(row.example);
        std::vector<TwinKey> sources(row.sources.size());
        std::ranges::transform(row.sources, sources.begin(), [&](std::uint32_t source) { return ofSources[source]; });
        lineages.emplace_back(std::move(sources));
    }
    const std::vector<TwinKey> twins = twinsOf(examples);
    return TrainingSet(std::move(examples), twins, std::move(lineages));
}

ErrorChange changeOn(std::span<const std::size_t> rows, const Results& before, const Results& after) {
    std::vector<float> references;
    std::array<std::vector<float>, 2> errors;
    for (const std::size_t row : rows) {
        std::array<Scores, 2> scores;
        for (std::size_t model = 0; const Outcome* outcome : {&before.rows[row], &after.rows[row]}) {
            scores.at(model).add(outcome->truth, outcome->guess, outcome->weight);
            errors.at(model).push_back(static_cast<float>(scores.at(model).errors()));
            ++model;
        }
        references.push_back(static_cast<float>(scores.front().references()));
    }
    const Resamples resamples(references, errors);
    return {.rows = std::ssize(rows),
            .before = resamples.rate(0).value,
            .after = resamples.rate(1).value,
            .reduction = resamples.reduction(0, 1)};
}

EnrichmentEffect effectOf(const Results& before, const Results& after) {
    std::vector<std::size_t> all;
    std::map<DomainId, std::vector<std::size_t>> ofDomains;
    for (std::size_t row = 0; row < before.rows.size(); ++row) {
        if (const DomainId domain = before.rows[row].truth.domain; domain != noId) {
            all.push_back(row);
            ofDomains[domain].push_back(row);
        }
    }
    if (all.empty()) {
        fail(Tr::tr("No row to measure on has an intent or a slot."));
    }
    EnrichmentEffect effect{.basis = before.basis, .overall = changeOn(all, before, after), .notes = before.notes};
    for (const auto& [domain, rows] : ofDomains) {
        effect.domains[before.schema.domains.at(domain).name] = changeOn(rows, before, after);
    }
    if (const auto rate = Breakdown(before).falseAccepts.rate()) {
        effect.falseAccepts = {*rate, Breakdown(after).falseAccepts.rate().value_or(0)};
    }
    return effect;
}

QStringList lineOf(const QString& name, const ErrorChange& change) {
    return {name, counted(change.rows), asPercent(change.before), asPercent(change.after),
            withInterval(change.reduction)};
}

} // namespace

QString EnrichmentEffect::sentences() const {
    QString finding = Tr::tr("With these rows the slot error rate goes from %1 to %2, which may be chance.");
    if (overall.reduction.interval.low > 0) {
        finding = Tr::tr("These rows help: the slot error rate falls from %1 to %2.");
    } else if (overall.reduction.interval.high < 0) {
        finding = Tr::tr("These rows do harm: the slot error rate rises from %1 to %2.");
    }
    QStringList all{finding.arg(asPercent(overall.before), asPercent(overall.after))};
    if (falseAccepts) {
        all << Tr::tr("Out-of-scope rows that the model takes in go from %1 to %2.")
                   .arg(asPercent(falseAccepts->first), asPercent(falseAccepts->second));
    }
    if (basis == Basis::crossValidation) {
        all << Tr::tr("There are no test rows, so this is cross-validated: each label is predicted without the rows "
                      "that were made from it.");
    }
    return (all << aboutBasis(basis) << notes).join(u' ').simplified();
}

TextTable EnrichmentEffect::table() const {
    TextTable lines{{Tr::tr("Domain"), Tr::tr("Rows"), Tr::tr("SER before"), Tr::tr("SER after"), Tr::tr("ΔSER")},
                    lineOf(Tr::tr("All"), overall)};
    for (const auto& [name, change] : domains) {
        if (domains.size() > 1) {
            lines.push_back(lineOf(qt(name), change));
        }
    }
    return lines;
}

Result<EnrichmentEffect> measureEffect(const Project& project, const Enrichment& enrichment, Progress& progress) {
    return guarded([&] {
        progress.begin(Tr::tr("Reading the labels"));
        Testbed testbed = [&] {
            const Transaction snapshot(project.database(), Transaction::reading);
            return Testbed(project, {}, progress);
        }();
        Results& rows = testbed.rows;
        if (!rows.schema.keepsNamesOf(enrichment.storedSchema)) {
            fail(Tr::tr("Labels or names have changed since the preview. Preview again."));
        }
        requireRows(rows);
        limitCrossValidation(rows);
        rows.outOfScope = outOfScopeIntents(rows.schema);
        const auto resultsOf = [&](const TrainingSet& training) {
            Results results = rows;
            predictUnseen(training, testbed.background, results.rows, progress, {.isCalibrated = false});
            results.unlabelOutOfScope();
            return results;
        };
        const TrainingSet& training = testbed.trainingFor(rows.basis);
        const Results before = resultsOf(training);
        return effectOf(before, resultsOf(training.with(trainingSetOf(enrichment))));
    });
}

} // namespace gleaner

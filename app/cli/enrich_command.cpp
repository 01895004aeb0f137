#include "app/cli/commands.h"
#include "app/cli/showing.h"
#include "app/cli/terminal.h"
#include "core/formats/json_arrays.h"
#include "core/project/enrichment_effect.h"
#include "core/task/tr.h"

#include <limits>

namespace gleaner::cli {
namespace {

struct Arguments {
    std::string project;
    std::int64_t count = EnrichmentSettings().count;
    std::int64_t seed = 0;
    std::vector<std::string> with;
    std::vector<std::string> without;
    std::string domain;
    std::vector<std::string> values;
    std::string synonyms;
    std::string openings;
    std::string endings;
    std::string grammar;
    std::int64_t shown = 10;
    bool skipsMeasuring = false;
    bool keeps = false;
    bool lists = false;
    std::int64_t removed = 0;
    bool json = false;
};

EnrichRequest requestOf(const Arguments& given) {
    const Variations usual = given.grammar.empty() ? allVariations : Variations();
    EnrichRequest request{.settings = {.count = given.count,
                                       .seed = static_cast<std::uint64_t>(given.seed),
                                       .variations = (given.with.empty() ? usual : variationsNamed(given.with)) &
                                                     ~variationsNamed(given.without)},
                          .domain = given.domain,
                          .openings = qt(given.openings),
                          .endings = qt(given.endings),
                          .synonyms = qt(given.synonyms),
                          .grammar = qt(given.grammar)};
    std::ranges::transform(given.values, std::back_inserter(request.values), valueFileIn);
    return request;
}

JsonObject jsonOf(const ErrorChange& change) {
    JsonObject object;
    object.count("rows", change.rows)
        .number("ser_before", change.before)
        .number("ser_after", change.after)
        .raw("delta_ser", cli::jsonOf(change.reduction));
    return object;
}

std::string jsonOf(const EnrichmentEffect& effect) {
    JsonObject domains;
    for (const auto& [name, change] : effect.domains) {
        domains.raw(name, jsonOf(change).json());
    }
    return jsonOf(effect.overall)
        .truth("cross_validated", effect.basis == Basis::crossValidation)
        .raw("domains", domains.json())
        .json();
}

std::string jsonOfRows(const Enrichment& enrichment, std::size_t count) {
    std::vector<std::string> rows;
    for (std::size_t place = 0; place < std::min(count, enrichment.rows.size()); ++place) {
        const Row row = enrichment.rowAt(place);
        rows.push_back(JsonObject().text("text", row.text).meaning(row.meaning).merge(row.metadata).json());
    }
    return jsonArray(rows);
}

void listKept(const Project& project, bool asJson) {
    const std::vector<KeptEnrichment> all = required(listEnrichments(project));
    if (asJson) {
        printLine(jsonObjects(all, [](JsonObject& object, const KeptEnrichment& kept) {
            object.count("id", kept.id).count("rows", kept.rows).text("person", kept.person).merge(kept.recipe);
        }));
    } else if (all.empty()) {
        say(Tr::tr("The project has no generated rows."));
    } else {
        printTable(tableOf(all));
    }
}

/// Rows that cannot be measured can still be looked at and kept.
std::optional<EnrichmentEffect> effectOf(const Project& project, const Enrichment& enrichment, Progress& progress) {
    Result<EnrichmentEffect> effect = measureEffect(project, enrichment, progress);
    progress.checkCancelled();
    if (!effect) {
        say(Tr::tr("The effect is not measured. %1").arg(effect.error().message));
        return std::nullopt;
    }
    return std::move(*effect);
}

void enrich(const Project& project, const Arguments& given, Progress& progress) {
    const Enrichment enrichment = required(previewEnrichment(project, requestOf(given), progress));
    const auto shown = static_cast<std::size_t>(given.shown);
    for (const QString& note : enrichment.notes) {
        say(note);
    }
    if (!given.json && shown > 0) {
        printTable(enrichment.table(shown));
    }
    const auto effect = given.skipsMeasuring ? std::nullopt : effectOf(project, enrichment, progress);
    if (!given.json && effect) {
        printLine({});
        printTable(effect->table());
        printProse(effect->sentences());
    }
    const auto made = static_cast<int>(enrichment.rows.size());
    if (given.keeps) {
        required(keepEnrichment(project, enrichment, progress));
    }
    const ImportId id = given.keeps ? required(listEnrichments(project)).back().id : 0;
    if (given.json) {
        printLine(JsonObject()
                      .count("made", made)
                      .raw("id", given.keeps ? std::to_string(id) : "null")
                      .raw("effect", effect ? jsonOf(*effect) : "null")
                      .raw("rows", jsonOfRows(enrichment, shown))
                      .json());
    }
    say(given.keeps ? Tr::tr("Kept %Ln row(s) as enrichment %1.", nullptr, made).arg(id)
                    : Tr::tr("Made %Ln row(s), and stored none. Add --keep to store the same rows.", nullptr, made));
}

} // namespace

void declareEnrich(const Command& command) {
    constexpr std::int64_t highest = std::numeric_limits<std::int32_t>::max();
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.number("--count", given->count, 1, EnrichmentSettings::mostRows, "The rows to make");
    command.number("--seed", given->seed, 0, highest, "The same seed gives the same rows");
    command.list("--with", given->with, "Only these of: " + namesOf(allVariations));
    command.list("--without", given->without, "Not these");
    command.text("--domain", given->domain, "Start only from this domain's rows");
    command.list("--values", given->values,
                 "FILE or SLOT=FILE: plain lines, a table, a GeoNames dump or labelled rows");
    command.text("--synonyms", given->synonyms, "A file with a group to a line, between commas");
    command.text("--openings", given->openings, "A file with one to a line");
    command.text("--endings", given->endings, "A file with one to a line");
    command.text("--grammar", given->grammar, "Expand this file's templates, and vary them only as --with says");
    command.number("--show", given->shown, 0, EnrichmentSettings::mostRows, "The rows to print");
    command.flag("--no-measure", given->skipsMeasuring, "Do not measure the effect on the slot error rate");
    command.flag("--keep", given->keeps, "Add the rows to the training data");
    command.flag("--list", given->lists, "Instead, list the enrichments that were kept");
    command.number("--remove", given->removed, 1, highest, "Instead, remove all rows of this enrichment");
    command.json(given->json);
    command.run([given](Progress& progress) {
        if (given->keeps && (given->lists || given->removed != 0)) {
            fail(Tr::tr("--keep does not go with --list or --remove."));
        }
        const Project project = openProject(given->project);
        if (given->removed != 0) {
            const Edited edited = required(removeEnrichment(project, given->removed, progress));
            say(Tr::tr("Removed %Ln generated row(s).", nullptr, static_cast<int>(edited.rows)));
        }
        if (given->lists) {
            listKept(project, given->json);
        } else if (given->removed == 0) {
            enrich(project, *given, progress);
        }
    });
}

} // namespace gleaner::cli

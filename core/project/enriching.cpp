#include "core/project/enriching.h"

#include "core/enrich/grammar.h"
#include "core/enrich/mark.h"
#include "core/formats/json_reader.h"
#include "core/formats/json_writer.h"
#include "core/project/pending_import.h"
#include "core/project/snapshot.h"
#include "core/store/enrichment_store.h"
#include "core/store/format.h"
#include "core/store/label_store.h"
#include "core/store/person_store.h"
#include "core/store/projection.h"
#include "core/store/purge_store.h"
#include "core/store/schema_store.h"
#include "core/task/parallel.h"
#include "core/task/tr.h"

#include <QDateTime>
#include <QFileInfo>

namespace gleaner {
namespace {

/// What a preview reads from the project.
struct Ground {
    std::string language;
    KeyIndex<TwinKey> labelled;
    KeyIndex<TwinKey> taken;
};

/// More sources than rows would go unused, but a few rows should still learn from many.
void thinOut(std::vector<std::uint32_t>& rows, const EnrichmentSettings& settings) {
    const auto most = static_cast<std::size_t>(std::max<std::int64_t>(20'000, settings.count));
    if (rows.size() > most) {
        Random(settings.seed).shuffle(rows);
        rows.resize(most);
        std::ranges::sort(rows);
    }
}

/// Of twins, only one with the label that trains.
void chooseSources(AcceptedRows accepted, Enrichment& enrichment) {
    const LabelledTexts real = std::move(accepted.training).withoutGenerated();
    const TrainingSet training = TrainingSet(real.examples, real.twins).without(accepted.test.twins);
    const KeyIndex<TwinKey> texts(training.tokens().twins());
    const DomainId domain = SchemaNames(enrichment.schema).domain(enrichment.request.domain);
    if (domain == noId && !enrichment.request.domain.empty()) {
        fail(Tr::tr("There is no domain “%1”.").arg(qt(enrichment.request.domain)));
    }
    KeyIndex<TwinKey> seen;
    std::vector<std::uint32_t> rows;
    for (std::uint32_t row = 0; row < real.examples.size(); ++row) {
        const Label& label = real.examples[row].label;
        const std::uint32_t text = texts.find(real.twins[row]);
        if (label.domain != noId && (domain == noId || label.domain == domain) && text != notFound &&
            training.examples()[text].label == label && seen.insert(real.twins[row]).second) {
            rows.push_back(row);
        }
    }
    thinOut(rows, enrichment.request.settings);
    for (const std::uint32_t row : rows) {
        enrichment.sources.push_back({.utterance = real.utterances[row], .example = real.examples[row]});
    }
}

Ground readProject(const Project& project, Enrichment& enrichment, Progress& progress) {
    const Database& database = project.database();
    progress.begin(Tr::tr("Reading the labels"));
    const Transaction snapshot(database, Transaction::reading);
    enrichment.schema = enrichment.storedSchema = store::loadSchema(database);
    AcceptedRows accepted = loadAccepted(project, progress);
    Ground ground{.language = store::language(database),
                  .labelled = KeyIndex<TwinKey>(closedTwins(project)),
                  .taken = KeyIndex<TwinKey>(accepted.training.twins)};
    for (const store::PurgedKey key : store::purgedKeys(database)) {
        ground.labelled.insert(key.twin);
        ++enrichment.purged;
    }
    for (const TwinKey twin : ground.labelled.view().keys) {
        ground.taken.insert(twin);
    }
    chooseSources(std::move(accepted), enrichment);
    return ground;
}

/// Under ids that no project reaches, so that they are not mistaken for names that others add meanwhile.
void addNamesOf(const Grammar& grammar, Enrichment& enrichment) {
    Schema& schema = enrichment.schema;
    SchemaNames names(schema);
    constexpr std::int32_t firstId = 1 << 30;
    std::int32_t next = firstId;
    for (const Grammar::Intent& intent : grammar.intents()) {
        if (names.domain(intent.domain) == noId) {
            schema.domains[next] = {.name = intent.domain};
            names.addDomain(next++, intent.domain);
        }
        if (const DomainId domain = names.domain(intent.domain); names.intent(domain, intent.name) == noId) {
            schema.intents[next] = {.name = intent.name, .domain = domain};
            names.addIntent(next++, domain, intent.name);
        }
    }
    for (const std::string& slot : grammar.slotNames()) {
        if (names.slot(slot) == noId) {
            schema.slots[next] = {.name = slot};
            names.addSlot(next++, slot);
        }
    }
    if (next > firstId) {
        enrichment.notes << Tr::tr("The grammar adds %n name(s) to the schema.", nullptr, next - firstId);
    }
}

Phrasebook phrasebookFor(std::string_view language, Enrichment& enrichment) {
    const EnrichRequest& request = enrichment.request;
    Phrasebook book = Phrasebook::builtIn(language);
    if (!request.openings.isEmpty()) {
        book.openings = readPhrases(request.openings);
    }
    if (!request.endings.isEmpty()) {
        book.endings = readPhrases(request.endings);
    }
    if (!request.synonyms.isEmpty()) {
        book.synonyms = readSynonyms(request.synonyms);
    }
    Variations lacking;
    lacking[static_cast<std::size_t>(Variation::openings)] = book.openings.empty();
    lacking[static_cast<std::size_t>(Variation::endings)] = book.endings.empty();
    lacking[static_cast<std::size_t>(Variation::synonyms)] = book.synonyms.empty();
    if (lacking &= request.settings.variations; lacking.any()) {
        enrichment.notes << Tr::tr("There are no built-in lists for the language “%1”, so these need your own: %2.")
                                .arg(qt(language), qt(namesOf(lacking)));
    }
    return book;
}

std::vector<ListedValue> valuesFor(const Ground& ground, Enrichment& enrichment, Progress& progress) {
    std::vector<ListedValue> values;
    for (const ValueFile& file : enrichment.request.values) {
        std::vector<ListedValue> more = readValues(file, enrichment.schema, ground.labelled, progress);
        std::set<SlotId> slots;
        for (const ListedValue& value : more) {
            slots.insert(value.slot);
        }
        const QString which = slots.size() == 1 ? qt(enrichment.schema.slots.at(*slots.begin()).name)
                                                : Tr::tr("%n slot(s)", nullptr, static_cast<int>(slots.size()));
        enrichment.notes << Tr::tr("%1 has %Ln value(s) for %2.", nullptr, static_cast<int>(more.size()))
                                .arg(QFileInfo(file.path).fileName(), which);
        std::ranges::move(more, std::back_inserter(values));
    }
    if (!values.empty() && !enrichment.request.settings.variations[static_cast<std::size_t>(Variation::values)]) {
        enrichment.notes << Tr::tr("Values are not replaced, so lists fill only a grammar's slots that have no rule.");
    }
    return values;
}

std::string recipeOf(const Enrichment& enrichment) {
    const EnrichRequest& request = enrichment.request;
    QStringList files;
    for (const ValueFile& file : request.values) {
        files << file.path;
    }
    (files << request.openings << request.endings << request.synonyms << request.grammar).removeAll(QString());
    for (QString& file : files) {
        file = QFileInfo(file).fileName();
    }
    return JsonObject()
        .count("made", std::ssize(enrichment.rows))
        .count("seed", static_cast<std::int64_t>(request.settings.seed))
        .text("domain", request.domain)
        .text("with", namesOf(request.settings.variations))
        .text("files", files.join(QStringLiteral(", ")).toStdString())
        .json();
}

std::string fieldOf(std::string_view recipe, std::string_view name) {
    const std::vector<JsonField> fields = fieldsOf(recipe);
    const auto found = std::ranges::find(fields, name, &JsonField::name);
    return found != fields.end() ? found->display() : std::string();
}

/// For the change that publishes the rows.
void addDescents(const store::Change& change, ImportId import, const Enrichment& enrichment) {
    std::vector<store::Descent> descents;
    store::SourceLabels labels;
    for (std::int64_t ordinal = 0; const GeneratedRow& row : enrichment.rows) {
        for (const std::uint32_t place : row.sources) {
            const Enrichment::Source& source = enrichment.sources[place];
            descents.push_back({.utterance = utteranceId(import, ordinal), .source = source.utterance});
            labels.try_emplace(source.utterance, source.example.label);
        }
        ++ordinal;
    }
    const Schema schema = store::loadSchema(change.database());
    store::SourceCheck check(change.database(), schema);
    if (!schema.keepsNamesOf(enrichment.storedSchema) ||
        !std::ranges::all_of(labels, [&](const auto& one) { return check.isUnchanged(one.first, one.second); })) {
        fail(Tr::tr("Labels or names have changed since the preview. Preview again."));
    }
    store::addEnrichment(change, import, recipeOf(enrichment), descents, labels);
}

} // namespace

Row Enrichment::rowAt(std::size_t row) const {
    const Example& example = rows[row].example;
    return {.text = example.text, .meaning = schema.named(example.label), .metadata = markOfGenerated(howMade(row))};
}

std::string Enrichment::howMade(std::size_t row) const {
    const std::string names = namesOf(rows[row].applied);
    return request.grammar.isEmpty() ? names : (names.empty() ? "grammar" : "grammar, ") + names;
}

std::string_view Enrichment::startOf(std::size_t row) const {
    return request.grammar.isEmpty() ? sources[rows[row].sources.front()].example.text : std::string_view();
}

TextTable Enrichment::table(std::size_t count) const {
    TextTable lines{{Tr::tr("Text"), Tr::tr("Intent"), Tr::tr("Slots"), Tr::tr("Made by")}};
    for (std::size_t place = 0; place < std::min(count, rows.size()); ++place) {
        const Row row = rowAt(place);
        QStringList slots;
        for (const Span& span : row.meaning.spans()) {
            slots << qt(span.label);
        }
        lines.push_back(
            {qt(row.text).simplified(), qt(row.meaning.intent), slots.join(QStringLiteral(", ")), qt(howMade(place))});
    }
    return lines;
}

Result<Enrichment> previewEnrichment(const Project& project, const EnrichRequest& request, Progress& progress) {
    return guarded([&] {
        if (request.settings.count < 1 || request.settings.count > EnrichmentSettings::mostRows) {
            fail(Tr::tr("One enrichment makes from 1 to %L1 rows.").arg(EnrichmentSettings::mostRows));
        }
        Enrichment enrichment{.request = request};
        Ground ground = readProject(project, enrichment, progress);
        std::optional<Grammar> grammar;
        if (!request.grammar.isEmpty()) {
            addNamesOf(grammar.emplace(Grammar::read(request.grammar)), enrichment);
        } else if (enrichment.sources.empty()) {
            fail(Tr::tr("There are no training rows to start from. Import or tag some, or expand a grammar."));
        }
        const std::vector<ListedValue> values = valuesFor(ground, enrichment, progress);
        std::vector<Example> examples;
        std::ranges::transform(enrichment.sources, std::back_inserter(examples), &Enrichment::Source::example);
        Enricher enricher(examples, values, phrasebookFor(ground.language, enrichment), request.settings,
                          std::move(ground.taken));
        enrichment.rows = grammar ? enricher.expand(*grammar, enrichment.schema, progress) : enricher.vary(progress);
        if (enrichment.rows.empty()) {
            fail((enrichment.notes << Tr::tr("These settings make no row that the project does not have.")).join(u' '));
        }
        if (std::ssize(enrichment.rows) < request.settings.count) {
            enrichment.notes << Tr::tr("These settings give only %Ln new row(s).", nullptr,
                                       static_cast<int>(enrichment.rows.size()));
        }
        return enrichment;
    });
}

Result<Edited> keepEnrichment(const Project& project, const Enrichment& enrichment, Progress& progress) {
    return guarded([&] {
        const Database& database = project.database();
        progress.begin(Tr::tr("Storing"));
        PendingImport pending(project, {});
        for (std::size_t place = 0; place < enrichment.rows.size(); ++place) {
            progress.checkCancelled();
            pending.add({.id = static_cast<std::int64_t>(place),
                         .role = Role::train,
                         .text = enrichment.rows[place].example.text,
                         .metadata = markOfGenerated(enrichment.howMade(place))});
        }
        const ImportId import = pending.finishWriting().id;
        store::SchemaWriter schema(database);
        const auto labelAt = [&](std::size_t place) {
            const Example& example = enrichment.rows[place].example;
            return AcceptedLabel{.utterance = utteranceId(import, static_cast<std::int64_t>(place)),
                                 .twin = twinKeyOf(example.text),
                                 .label = schema.label(enrichment.schema.named(example.label))};
        };
        store::addLabelsToImport(database, import, schema, enrichment.rows.size(), labelAt, progress);
        progress.checkCancelled();
        store::Change change(database, project.person(), store::keepingAction, import);
        store::requireLead(change);
        if (store::purgedCount(database) != enrichment.purged) {
            fail(Tr::tr("Texts have been purged since the preview. Preview again."));
        }
        addDescents(change, import, enrichment);
        schema.publish(change);
        pending.publish(change);
        return Edited{.revision = change.revision(), .rows = std::ssize(enrichment.rows)};
    });
}

Result<std::vector<KeptEnrichment>> listEnrichments(const Project& project) {
    return guarded([&] {
        std::vector<KeptEnrichment> kept;
        for (const store::StoredEnrichment& stored : store::loadEnrichments(project.database())) {
            kept.push_back({.id = stored.id,
                            .made = qt(fieldOf(stored.recipe, "made")).toLongLong(),
                            .rows = stored.rows,
                            .person = stored.person,
                            .at = stored.at,
                            .recipe = stored.recipe});
        }
        return kept;
    });
}

TextTable tableOf(std::span<const KeptEnrichment> enrichments) {
    TextTable table{{Tr::tr("Enrichment"), Tr::tr("Kept"), Tr::tr("By"), Tr::tr("With"), Tr::tr("Seed"),
                     Tr::tr("Rows made"), Tr::tr("Left")}};
    for (const KeptEnrichment& kept : enrichments) {
        QStringList with;
        for (const char* name : {"domain", "files", "with"}) {
            with << qt(fieldOf(kept.recipe, name));
        }
        with.removeAll(QString());
        table.push_back({QString::number(kept.id),
                         QLocale().toString(QDateTime::fromMSecsSinceEpoch(kept.at), QLocale::ShortFormat),
                         qt(kept.person), with.join(QStringLiteral("; ")), qt(fieldOf(kept.recipe, "seed")),
                         counted(kept.made), counted(kept.rows)});
    }
    return table;
}

Result<Edited> removeEnrichment(const Project& project, ImportId enrichment, Progress& progress) {
    return guarded([&] {
        const std::vector<store::StoredEnrichment> kept = store::loadEnrichments(project.database());
        const auto found = std::ranges::find(kept, enrichment, &store::StoredEnrichment::id);
        if (found == kept.end()) {
            fail(Tr::tr("There is no enrichment %1.").arg(enrichment));
        }
        progress.begin(Tr::tr("Removing"));
        store::Change change(project.database(), project.person(), store::removingAction, enrichment);
        store::requireLead(change);
        store::projectAndCommit(change, progress);
        return Edited{.revision = change.revision(), .rows = found->rows};
    });
}

} // namespace gleaner

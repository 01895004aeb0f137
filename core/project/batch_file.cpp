#include "core/project/batch_file.h"

#include "core/agree/policy_text.h"
#include "core/formats/formats.h"
#include "core/formats/json_writer.h"
#include "core/formats/known_formats.h"
#include "core/project/assignment.h"
#include "core/project/exporting.h"
#include "core/project/people.h"
#include "core/store/batch_store.h"
#include "core/store/flag_store.h"
#include "core/store/format.h"
#include "core/store/label_store.h"
#include "core/store/lease_store.h"
#include "core/store/name_store.h"
#include "core/store/person_store.h"
#include "core/store/policy_store.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"

#include <QFileInfo>

namespace gleaner {
namespace {

/// All that goes into the file.
struct Parcel {
    store::Origin origin;
    std::string person;
    std::string language;
    Schema schema;
    Batch batch;
    std::vector<BatchItem> items;
};

Parcel pack(const Project& project, const SendRequest& request, const store::Change& change) {
    const Database& database = project.database();
    const std::optional<Batch> batch = store::loadBatch(database, request.batch);
    if (!batch) {
        store::failWithoutBatch(request.batch);
    }
    store::personNamed(database, checkedPersonName(request.person), store::IfNew::annotator);
    Person person = required(personCalled(project, request.person));
    person.isLead = false; // Nobody gets others' answers in a file.
    store::CaseReader reader(database);
    Assignment assignment(database, reader, batch->id, person);
    if (assignment.access() != Access::open) {
        fail(Tr::tr("There is nothing to send: %1.").arg(refusalFor(assignment.access(), person.name, batch->id)));
    }
    Parcel parcel{.origin = {.project = store::projectUuid(change.database()), .batch = batch->id, .person = person.id},
                  .person = person.name,
                  .language = store::language(database),
                  .schema = reader.schema(),
                  .batch = *batch,
                  .items = assignment.items(*batch)};
    std::erase_if(parcel.items, [](const BatchItem& item) { return item.isDone(); });
    if (parcel.items.empty()) {
        fail(Tr::tr("Batch %1 has nothing left for “%2”.").arg(QString::number(batch->id), qt(person.name)));
    }
    store::fillInTexts(database, parcel.items);
    for (BatchItem& item : request.withMetadata ? std::span<BatchItem>() : parcel.items) {
        item.metadata.clear();
    }
    return parcel;
}

void copySchema(const Schema& schema, store::SchemaWriter& writer, const store::Change& change) {
    const auto copyNotes = [&](NameId name, const Schema::Entry& entry, DomainId domain) {
        store::replaceName(change, name, {.name = entry.name, .domain = domain, .notes = entry.notes});
    };
    for (const auto& [id, slot] : schema.slots) {
        copyNotes({NameKind::slot, writer.slot(noId, slot.name)}, slot, noId);
    }
    for (const auto& [id, domain] : schema.domains) {
        copyNotes({NameKind::domain, writer.domain(domain.name)}, domain, noId);
        for (const SlotId slot : domain.slots) {
            writer.slot(writer.domain(domain.name), schema.slots.at(slot).name);
        }
    }
    for (const auto& [id, intent] : schema.intents) {
        const DomainId domain = writer.domain(schema.domains.at(intent.domain).name);
        copyNotes({NameKind::intent, writer.intent(domain, intent.name)}, intent, domain);
    }
    writer.publish(change);
}

/// A label that is to be judged goes in as an imported one.
void storeRows(Parcel& parcel, store::SchemaWriter& writer, const store::Change& change) {
    const Database& database = change.database();
    store::Import import = store::beginImport(database, "");
    std::vector<AcceptedLabel> labels;
    std::vector<store::Utterance> rows;
    for (BatchItem& item : parcel.items) {
        item.utterance = utteranceId(import.id, std::ssize(rows));
        item.scores = {};
        Role role = Role::pool;
        if (item.candidate) {
            const Annotation& shown = item.candidate->annotation;
            role = shown.verdict == Verdict::labelled ? Role::train : Role::negatives;
            labels.push_back(
                {.utterance = item.utterance, .twin = item.twin, .role = role, .label = writer.label(shown.meaning)});
        }
        import.poolRows += role == Role::pool ? 1 : 0;
        rows.push_back({.id = item.utterance, .role = role, .text = item.text, .metadata = item.metadata});
    }
    store::addUtterances(database, rows.size(), [&](std::size_t row) { return rows[row]; });
    store::addImportedLabels(database, labels);
    store::publishImport(change, import);
}

void unpack(Parcel parcel, const Project& project) {
    const Database& database = project.database();
    store::SchemaWriter writer(database);
    {
        store::Change change(database, parcel.person, "import");
        store::updatePerson(change, {.id = change.person(), .name = parcel.person});
        store::setOrigin(database, parcel.origin);
        copySchema(parcel.schema, writer, change);
        storeRows(parcel, writer, change);
        change.commit();
    }
    store::Change change(database, parcel.person, "send");
    const DomainId domain = SchemaNames(store::loadSchema(database)).domain(parcel.batch.domain);
    for (const bool isJudging : {true, false}) {
        BatchContents part{
            .batch = {.facts = {.approach = Approach::received}, .mode = {.isBlind = parcel.batch.mode.isBlind}}};
        std::ranges::copy_if(parcel.items, std::back_inserter(part.items),
                             [&](const BatchItem& item) { return item.candidate.has_value() == isJudging; });
        if (!part.items.empty()) {
            const BatchId batch = store::addBatch(change, part, domain, {});
            store::addPolicy(change, batch, {.annotations = isJudging ? 0 : 1, .judgments = isJudging ? 1 : 0});
            store::setBookmark(database, change.person(), {.batch = batch});
        }
    }
    change.commit();
}

store::Origin originIn(const Project& returned, const Project& project) {
    std::optional<store::Origin> origin = store::originOf(returned.database());
    if (!origin || origin->project != store::projectUuid(project.database())) {
        fail(Tr::tr("%1 is not a batch that was sent from this project.").arg(returned.database().path()));
    }
    return std::move(*origin);
}

/// Null for a project of its own.
const Format* formatFor(const SendRequest& request, const Parcel& parcel) {
    if (isProjectName(request.file)) {
        if (!request.format.empty()) {
            fail(Tr::tr("%1 is the name of a project, which has no other format.").arg(request.file));
        }
        return nullptr;
    }
    const Format* format = &formatToWrite(request.file, request.format);
    const bool takesVotes =
        format->kind == Format::Kind::rows || format == &labelStudioFormat || format == &prodigyFormat;
    if (!takesVotes && format != &doccanoFormat) {
        fail(Tr::tr("A batch goes out as a project, as rows, as a table, or to Label Studio, doccano or Prodigy."));
    }
    if (!takesVotes &&
        std::ranges::any_of(parcel.items, [](const BatchItem& item) { return item.candidate.has_value(); })) {
        fail(Tr::tr("The batch has labels to judge, and doccano has no place for a vote. Choose another format."));
    }
    return format;
}

/// In a labelling tool nobody fills in keys, and they would only be in the way of the answer.
Row withoutBlanks(Row row) {
    JsonObject filled;
    for (const JsonField& field : fieldsOf(row.metadata)) {
        if (!field.display().empty()) {
            filled.raw(field.name, field.json);
        }
    }
    row.metadata = filled.jsonOrEmpty();
    return row;
}

void writeAsRows(const Parcel& parcel, const QString& file, const Format& format) {
    writeRows(file, format.name, [&](const auto& write) {
        for (const BatchItem& item : parcel.items) {
            const Annotation shown = item.candidate ? item.candidate->annotation : Annotation();
            const Row row = rowOf({.row = {.text = item.text, .meaning = shown.meaning, .metadata = item.metadata},
                                   .verdict = shown.verdict,
                                   .isToJudge = item.candidate.has_value(),
                                   .person = parcel.person,
                                   .batch = parcel.origin.batch});
            write(format.kind == Format::Kind::rows ? row : withoutBlanks(row));
        }
    });
}

} // namespace

Result<std::int64_t> sendBatch(const Project& project, const SendRequest& request, Progress& progress) {
    return guarded([&] {
        if (QFileInfo::exists(request.file)) {
            fail(Tr::tr("%1 already exists, and may hold someone's work. Choose another name.").arg(request.file));
        }
        progress.begin(Tr::tr("Writing the batch"));
        store::Change change(project.database(), project.person(), "send out", request.batch);
        store::requireLead(change);
        const Parcel parcel = pack(project, request, change);
        const Format* format = formatFor(request, parcel);
        change.commit();
        if (format == nullptr) {
            required(Project::createWhole(request.file, qt(parcel.language), std::bind_front(unpack, parcel)));
        } else {
            writeAsRows(parcel, request.file, *format);
        }
        return std::ssize(parcel.items);
    });
}

bool isBatchFile(const Project& project) {
    return guarded([&] { return store::originOf(project.database()).has_value(); }).value_or(false);
}

bool wasSentFrom(const Project& project, const QString& file) {
    return guarded([&] { originIn(required(Project::open(file)), project); }).has_value();
}

std::vector<Work> workInBatchFile(const Project& project, const QString& file) {
    const Project returned = required(Project::open(file));
    const Database& database = returned.database();
    const Transaction snapshot(database, Transaction::reading);
    const store::Origin origin = originIn(returned, project);
    std::vector<Work> work;
    const auto keep = [&](Work one) {
        one.flag.reset();
        work.push_back(std::move(one));
    };
    visitAnnotatedWork(returned, keep);
    visitJudgedWork(returned, keep);
    for (const UtteranceId row : store::flaggedRows(database)) {
        work.push_back(
            {.row = {.text = store::textOf(database, row)}, .flag = store::flagsOn(database, row).back().comment});
    }
    const std::string person = nameAmong(store::loadPeople(project.database()), origin.person);
    for (Work& one : work) {
        one.person = person;
        one.batch = origin.batch;
        one.row.metadata.clear();
    }
    return work;
}

} // namespace gleaner

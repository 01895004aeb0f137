#include "core/project/opened_job.h"

#include "core/crowd/questions.h"
#include "core/crowd/validators.h"
#include "core/formats/design_file.h"
#include "core/formats/json_writer.h"
#include "core/store/policy_store.h"
#include "core/store/projection.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

/// A deleted name is unticked, and is a new one if it is ticked again.
template <class Entry>
void takeName(Entry& entry, std::int32_t& id, NameKind kind, const Schema& schema) {
    if (const Schema::Entry* found = entryOf(schema, kind, id)) {
        entry.name = found->name;
    } else if (std::exchange(id, noId) != noId) {
        entry.isUsed = false;
    }
}

/// A phrasing that names its slots as `old` does, under their new names.
void respell(std::string& typed, const IntentDesign& old, const IntentDesign& intent, const Sequence* sequence) {
    CheckedPhrasing read = readPhrasing(typed, old, sequence);
    bool differs = false;
    for (std::size_t index = 0; read.findings.empty() && read.row.meaning.slots && index < read.sequence.size();
         ++index) {
        const std::string& name = intent.parameters[read.sequence[index]].name;
        differs |= std::exchange((*read.row.meaning.slots)[index].label, name) != name;
    }
    if (differs) {
        typed = withBraces(read.row, sequence != nullptr ? Naming::bare : Naming::named);
    }
}

void takeNames(JobDesign& design, const Schema& schema) {
    const JobDesign old = design;
    std::map<DomainId, int> domains;
    for (std::size_t place = 0; IntentDesign & intent : design.intents) {
        takeName(intent, intent.id, NameKind::intent, schema);
        for (Parameter& parameter : intent.parameters) {
            takeName(parameter, parameter.slot, NameKind::slot, schema);
        }
        for (auto& [sequence, example] : intent.examples) {
            respell(example, old.intents[place], intent, &sequence);
        }
        if (const Schema::Entry* entry = entryOf(schema, NameKind::intent, intent.id)) {
            ++domains[entry->domain];
        }
        ++place;
    }
    for (Question& question : design.questions) {
        if (const IntentDesign* before = intentCalled(old, question.intent)) {
            const IntentDesign& intent = design.intents[before - old.intents.data()];
            respell(question.phrasing, *before, intent, nullptr);
            question.intent = before->name == intent.name ? question.intent : intent.name;
        }
    }
    if (!domains.empty()) {
        const auto commonest = std::ranges::max_element(domains, {}, [](const auto& one) { return one.second; });
        design.domain = schema.domains.at(commonest->first).name;
    }
}

std::string uuidOf(const store::JobRecord& job, const Lease& lease) {
    return "job/" + std::to_string(job.id) + '/' + std::to_string(lease.id);
}

} // namespace

const Schema::Entry* entryOf(const Schema& schema, NameKind kind, std::int32_t id) {
    return id == noId ? nullptr : schema.find({kind, schema.current({kind, id})});
}

store::TaskRecord taskOf(const IntentDesign& intent, const Sequence& sequence, bool isWanted) {
    store::TaskRecord task{.intent = intent.id, .isWanted = isWanted};
    for (const int place : sequence) {
        task.slots.push_back(intent.parameters.at(place).slot);
    }
    return task;
}

CrowdJob crowdJobOf(const Database& database, const store::JobRecord& record) {
    CrowdJob job{.id = record.id,
                 .state = record.state,
                 .link = record.link,
                 .batch = record.batch,
                 .pilot = record.pilot,
                 .design = designIn(record.design, database.path(), DesignFor::project)};
    if (record.batch != 0) {
        takeNames(job.design, store::loadSchema(database));
    }
    if (record.isPlanned) {
        const Policy policy = store::loadVotingRules(database).of(record.batch).policy;
        job.design.judges = std::max(1, policy.judgments);
        job.design.rule = policy.rule;
        job.design.stopsEarly = policy.stopsEarly;
    }
    return job;
}

store::JobRecord recordOfJob(const Database& database, JobId job) {
    std::vector<store::JobRecord> found = store::loadJobs(database, job);
    if (found.empty()) {
        fail(Tr::tr("There is no job %1.").arg(job));
    }
    return std::move(found.front());
}

OpenedJob::OpenedJob(const Database& database, JobId id)
    : record(recordOfJob(database, id)), job(crowdJobOf(database, record)), schema(store::loadSchema(database)) {
    for (const store::TaskRecord& stored : store::loadTasks(database, id)) {
        add(stored);
    }
}

void OpenedJob::add(const store::TaskRecord& task) {
    const auto intent = std::ranges::find(job.design.intents, task.intent, &IntentDesign::id);
    if (intent == job.design.intents.end()) {
        return;
    }
    Sequence sequence;
    std::set<SlotId> distinct; // Two of its slots may have been merged.
    for (const SlotId slot : task.slots) {
        const auto parameter = std::ranges::find(intent->parameters, slot, &Parameter::slot);
        if (parameter == intent->parameters.end() || slot == noId) {
            return;
        }
        distinct.insert(schema.current({NameKind::slot, slot}));
        sequence.push_back(static_cast<int>(parameter - intent->parameters.begin()));
    }
    m_ids[{&*intent, sequence}] = task.id;
    tasks[task.id] = {.intent = &*intent,
                      .sequence = std::move(sequence),
                      .isWanted = task.isWanted && distinct.size() == task.slots.size()};
}

const OpenedJob::Task* OpenedJob::task(TaskId id) const {
    const auto found = tasks.find(id);
    return found != tasks.end() ? &found->second : nullptr;
}

TaskId OpenedJob::taskFor(const store::Change& change, const IntentDesign& intent, const Sequence& sequence) {
    if (!m_ids.contains({&intent, sequence}) && intent.id != noId) {
        store::TaskRecord added = taskOf(intent, sequence, false);
        added.id = store::saveTasks(change, record.id, std::span(&added, 1));
        add(added);
    }
    return m_ids[{&intent, sequence}];
}

Row OpenedJob::rowOf(const store::StoredPhrasing& phrasing) const {
    const Task& of = tasks.at(phrasing.task);
    std::vector<Span> spans;
    for (const SlotSpan& span : phrasing.label.spans()) {
        spans.push_back({span.start, span.end, of.intent->parameters.at(of.sequence.at(spans.size())).name});
    }
    return {.text = phrasing.text, .meaning = {.slots = std::move(spans)}};
}

PhrasingState OpenedJob::stateOf(const store::StoredPhrasing& phrasing, store::CaseReader& reader) const {
    PhrasingState state{.task = phrasing.task, .author = phrasing.author, .state = phrasing.state};
    if (phrasing.state == Acceptance::pending) {
        const RowCase rowCase = caseOf(reader.dossierOf(phrasing.utterance), reader.rules(), record.batch);
        const Voting& voting = *rowCase.votingIn(record.batch);
        state.missingJudges = voting.ballot.missingJudgments;
        state.heard.assign(voting.heard.begin(), voting.heard.end());
    }
    return state;
}

UtteranceId JobWork::addPhrasing(const Lease& lease, const Row& row) {
    const OpenedJob::Task& task = m_job.tasks.at(lease.subject);
    std::vector<SlotSpan> spans;
    for (const Span& span : row.meaning.spans()) {
        spans.push_back({span.start, span.end, task.intent->parameters.at(task.sequence.at(spans.size())).slot});
    }
    const Label label{.domain = entryOf(m_job.schema, NameKind::intent, task.intent->id)->domain,
                      .intent = task.intent->id,
                      .slots = std::move(spans)};
    const UtteranceId utterance = utteranceId(m_job.record.import, m_job.record.phrasings++);
    m_phrasings.push_back({.utterance = utterance, .task = lease.subject, .text = row.text});
    m_labels.push_back({.uuid = uuidOf(m_job.record, lease),
                        .utterance = utterance,
                        .answer = {.person = lease.person,
                                   .batch = m_job.record.batch,
                                   .kind = AnswerKind::phrasing,
                                   .milliseconds = lease.milliseconds,
                                   .label = label}});
    return utterance;
}

void JobWork::addJudgment(const Lease& lease, AnnotationId candidate, Judgment judgment) {
    judgment.reason = judgment.opinion == Opinion::no ? judgment.reason : Objection::none;
    m_judgments.push_back({.uuid = uuidOf(m_job.record, lease),
                           .utterance = lease.subject,
                           .cast = {.person = lease.person,
                                    .batch = m_job.record.batch,
                                    .candidate = candidate,
                                    .judgment = judgment,
                                    .milliseconds = lease.milliseconds}});
}

void JobWork::store(Progress& progress, const std::function<void(store::StoredPhrasing&, store::CaseReader&)>& visit) {
    std::vector<UtteranceId> rows;
    if (!m_phrasings.empty()) {
        const std::string origin = JsonObject().text("origin", "crowd").text("job", m_job.job.design.name).json();
        store::addPhrasings(m_change, m_job.record, m_phrasings, origin);
        store::addAnnotations(m_change, m_labels);
        std::ranges::transform(m_phrasings, std::back_inserter(rows), &store::StoredPhrasing::utterance);
    }
    if (!m_judgments.empty()) {
        store::addJudgments(m_change, m_judgments);
        std::ranges::transform(m_judgments, std::back_inserter(rows), &store::StoredJudgment::utterance);
    }
    if (!rows.empty()) {
        rows = distinctRows(std::move(rows));
        store::Projection projection(m_change.database());
        projection.update(rows, progress);
        store::visitPhrasings(m_change.database(), rows,
                              [&](store::StoredPhrasing& phrasing) { visit(phrasing, projection); });
    }
}

} // namespace gleaner

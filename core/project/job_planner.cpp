#include "core/project/job_planner.h"

#include "core/crowd/design_check.h"
#include "core/formats/design_file.h"
#include "core/project/job_designing.h"
#include "core/project/opened_job.h"
#include "core/store/batch_store.h"
#include "core/store/person_store.h"
#include "core/store/policy_store.h"
#include "core/store/projection.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

namespace gleaner {
namespace {

/// Returns the domain.
DomainId addNames(const store::Change& change, JobDesign& design) {
    const Schema schema = store::loadSchema(change.database());
    store::SchemaWriter names(change.database());
    const DomainId domain = names.domain(std::string(trimmed(design.domain)));
    for (IntentDesign& intent : design.intents) {
        if (intent.isUsed && entryOf(schema, NameKind::intent, intent.id) == nullptr) {
            intent.id = names.intent(domain, std::string(trimmed(intent.name)));
        }
        for (Parameter& parameter : intent.parameters) {
            if (intent.isUsed && parameter.isUsed && entryOf(schema, NameKind::slot, parameter.slot) == nullptr) {
                parameter.slot = names.slot(domain, std::string(trimmed(parameter.name)));
            }
        }
    }
    names.publish(change);
    return domain;
}

std::vector<store::TaskRecord> plannedTasks(const JobDesign& design, const Coverage& coverage) {
    std::vector<store::TaskRecord> tasks;
    for (const IntentDesign& intent : design.intents) {
        for (const PlannedSequence& planned :
             intent.isUsed ? planOf(design, intent, coverage).sequences : std::vector<PlannedSequence>()) {
            if (planned.state == PlannedSequence::State::asked) {
                tasks.push_back(taskOf(intent, planned.sequence, true));
            }
        }
        if (std::ssize(tasks) > JobDesign::mostSequences) {
            fail(Tr::tr("A job can ask for %L1 sequences. Untick some intents, or lower their most sequences.")
                     .arg(JobDesign::mostSequences));
        }
    }
    return tasks;
}

} // namespace

JobPlanner::JobPlanner(const Project& project, JobId job, Progress& progress) : m_job(job) {
    const store::JobRecord record = recordOfJob(project.database(), job);
    if (const JobDesign design = crowdJobOf(project.database(), record).design;
        design.asksOnlyGaps && !record.isPlanned) {
        m_coverage = required(knowledgeOf(project, design.domain, progress)).coverage;
    }
}

void JobPlanner::plan(const store::Change& change, Progress& progress) const {
    const Database& database = change.database();
    store::requireLead(change);
    store::JobRecord record = recordOfJob(database, m_job);
    if (record.isPlanned) {
        return;
    }
    JobDesign design = crowdJobOf(database, record).design;
    if (const QString fault = faultIn(design); !fault.isEmpty()) {
        fail(fault);
    }
    const DomainId domain = addNames(change, design);
    const std::vector<store::TaskRecord> tasks = plannedTasks(design, m_coverage);
    if (record.batch == 0) {
        if (tasks.empty()) {
            fail(Tr::tr("The job asks for no sequence. Switch some on, or do not limit it to the gaps."));
        }
        const store::Import import = store::beginImport(database, "crowd job");
        store::publishImport(change, import);
        record.import = import.id;
        record.batch = store::addBatch(change, {.batch = {.facts = {.approach = Approach::crowd}}}, domain, {});
        record.state = JobState::paused;
    }
    store::wantNoTasks(change, m_job);
    store::saveTasks(change, m_job, tasks);
    const Policy policy{
        .annotations = 0, .judgments = design.judges, .rule = design.rule, .stopsEarly = design.stopsEarly};
    if (policy != store::loadVotingRules(database).of(record.batch).policy) {
        store::addPolicy(change, record.batch, policy);
    }
    record.design = jsonOf(design, DesignFor::project);
    record.isPlanned = true;
    store::saveJob(change, record);
    store::Projection(database).update(store::rowsTouchedBy(database, change.revision()), progress);
}

} // namespace gleaner

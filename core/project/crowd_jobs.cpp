#include "core/project/crowd_jobs.h"

#include "core/crowd/design_check.h"
#include "core/crowd/secrets.h"
#include "core/crowd/worker_step.h"
#include "core/formats/design_file.h"
#include "core/formats/row_check.h"
#include "core/project/job_planner.h"
#include "core/project/opened_job.h"
#include "core/store/format.h"
#include "core/store/person_store.h"
#include "core/store/worker_store.h"
#include "core/task/tr.h"
#include "core/task/translations.h"
#include "core/text/tokenizer.h"
#include "core/text/utf8.h"

namespace gleaner {
namespace {

std::string languageOf(const Project& project) {
    return guarded([&] { return store::language(project.database()); }).value_or("en");
}

constexpr int secretLength = 26; // 130 bits.

bool isSameName(std::string_view first, std::string_view second) {
    return twinKeyOf(first) == twinKeyOf(second);
}

std::vector<CrowdJob> loadAll(const Database& database) {
    std::vector<CrowdJob> jobs;
    std::ranges::transform(store::loadJobs(database), std::back_inserter(jobs),
                           [&](const store::JobRecord& record) { return crowdJobOf(database, record); });
    return jobs;
}

/// Hands each id to its namesake among the new entries, or else keeps the old entry as an unused one. `saved` has the
/// same entries under the names that they had before any edit of the schema.
template <class Entry, class Id, class Then>
void keepAsked(const std::vector<Entry>& stored, const std::vector<Entry>& saved, std::vector<Entry>& entries,
               Id Entry::* id, const Then& then) {
    for (std::size_t place = 0; place < stored.size(); ++place) {
        const Entry& old = stored[place];
        const auto fitOf = [&](const Entry& entry) {
            const bool isSame = isSameName(entry.name, old.name);
            const bool fits = entry.*id == noId && (isSame || isSameName(entry.name, saved[place].name));
            return std::tuple(fits, isSame, entry.isUsed);
        };
        if (old.*id == noId) {
            continue;
        }
        if (const auto same = std::ranges::max_element(entries, {}, fitOf);
            same != entries.end() && std::get<0>(fitOf(*same))) {
            (*same).*id = old.*id;
            then(old, saved[place], *same);
        } else {
            entries.emplace_back(old).isUsed = false;
        }
    }
}

JobDesign withoutIds(JobDesign design) {
    for (IntentDesign& intent : design.intents) {
        intent.id = noId;
        std::ranges::for_each(intent.parameters, [](Parameter& parameter) { parameter.slot = noId; });
    }
    return design;
}

void keepAsked(const JobDesign& stored, const JobDesign& saved, JobDesign& design) {
    design = withoutIds(std::move(design));
    keepAsked(stored.intents, saved.intents, design.intents, &IntentDesign::id,
              [](const IntentDesign& old, const IntentDesign& asSaved, IntentDesign& intent) {
                  keepAsked(old.parameters, asSaved.parameters, intent.parameters, &Parameter::slot, [](auto&...) {});
              });
}

void requireFreeName(const Database& database, JobId job, std::string& name) {
    name = requiredName(name, Tr::tr("Give the job a name."));
    for (const CrowdJob& other : loadAll(database)) {
        if (other.id != job && isSameName(other.design.name, name)) {
            fail(Tr::tr("Another job is called “%1”.").arg(qt(other.design.name)));
        }
    }
}

/// `edit` gets the change and the stored job, which is then saved.
template <class Edit>
Result<CrowdJob> editJob(const Project& project, JobId job, const char* action, const Edit& edit) {
    return guarded([&] {
        store::Change change(project.database(), project.person(), action, job);
        store::requireLead(change);
        store::JobRecord record =
            job == 0 ? store::JobRecord{.link = newSecret(secretLength)} : recordOfJob(project.database(), job);
        edit(change, record);
        record.id = store::saveJob(change, record);
        CrowdJob edited = crowdJobOf(project.database(), record);
        change.commit();
        return edited;
    });
}

Result<CrowdJob> stopJob(const Project& project, JobId job, JobState state) {
    return editJob(project, job, "run job", [&](const store::Change&, store::JobRecord& record) {
        if (record.state == JobState::draft) {
            fail(Tr::tr("The job has not been started."));
        }
        record.state = state;
    });
}

QString aboutParting(Parting parting) {
    return QStringList{Tr::tr("They did all their tasks."), Tr::tr("They chose to stop."),
                       Tr::tr("There was no work left for them."), Tr::tr("They did not qualify."),
                       Tr::tr("They failed the hidden checks, or were set aside.")}
        .at(static_cast<int>(parting));
}

} // namespace

Result<std::vector<CrowdJob>> jobsOf(const Project& project) {
    return guarded([&] {
        const Transaction snapshot(project.database(), Transaction::reading);
        return loadAll(project.database());
    });
}

Result<CrowdJob> jobNumbered(const Project& project, JobId job) {
    return guarded([&] {
        const Transaction snapshot(project.database(), Transaction::reading);
        return crowdJobOf(project.database(), recordOfJob(project.database(), job));
    });
}

Result<CrowdJob> jobCalled(const Project& project, const std::string& name) {
    return guarded([&] {
        const std::vector<CrowdJob> jobs = required(jobsOf(project));
        auto found = std::ranges::find_if(jobs, [&](const CrowdJob& job) { return isSameName(job.design.name, name); });
        if (found == jobs.end()) {
            found = std::ranges::find(jobs, qt(name).toLongLong(), &CrowdJob::id);
        }
        if (found == jobs.end()) {
            QStringList names;
            std::ranges::for_each(jobs, [&](const CrowdJob& job) { names << qt(job.design.name); });
            fail(jobs.empty() ? Tr::tr("The project has no crowd job yet.")
                              : Tr::tr("There is no job “%1”. The jobs are: %2.").arg(qt(name), names.join(u", ")));
        }
        return *found;
    });
}

void addressWorkersOf(const Project& project) {
    setWorkersLanguage(QLocale(qt(languageOf(project))));
}

JobDesign newDesignIn(std::string_view language) {
    JobDesign design;
    if (const std::string_view code = language.substr(0, language.find('-'));
        code == "zh" || code == "ja" || code == "ko") { // A character is a syllable or a word.
        design.fromExample = 2;
        design.fromEarlier = 1;
    }
    return design;
}

JobDesign newDesignFor(const Project& project) {
    JobDesign design = newDesignIn(languageOf(project));
    const std::vector<CrowdJob> jobs = jobsOf(project).value_or(std::vector<CrowdJob>());
    const auto isNamesake = [&](const CrowdJob& job) { return isSameName(job.design.name, design.name); };
    for (auto number = jobs.size() + 1; design.name.empty() || std::ranges::any_of(jobs, isNamesake); ++number) {
        design.name = Tr::tr("Job %1").arg(number).toStdString();
    }
    return design;
}

Result<CrowdJob> saveJob(const Project& project, JobId job, JobDesign design, const JobDesign* seen) {
    return editJob(project, job, "edit job", [&](const store::Change& change, store::JobRecord& record) {
        if (const QString fault = faultInLimits(design); !fault.isEmpty()) {
            fail(fault);
        }
        if (record.state == JobState::running) {
            fail(Tr::tr("The job is running. Pause it to change it."));
        }
        requireFreeName(change.database(), job, design.name);
        const JobDesign stored = job == 0 ? JobDesign() : crowdJobOf(change.database(), record).design;
        const JobDesign saved = job == 0 ? JobDesign() : designIn(record.design, project.path(), DesignFor::project);
        const auto differs = [](const JobDesign& one, const JobDesign& other) { // A start only adds the ids.
            return withoutIds(one) != withoutIds(other);
        };
        if (seen != nullptr && differs(*seen, stored) && differs(*seen, saved) && differs(design, stored)) {
            fail({.message = Tr::tr("Someone else has changed this job meanwhile."), .kind = Error::Kind::conflict});
        }
        if (record.batch != 0 && !isSameName(stored.domain, design.domain) &&
            !isSameName(saved.domain, design.domain)) {
            fail(Tr::tr("The job has been started for “%1”, so its domain stays. Rename that in the schema, or make "
                        "another job.")
                     .arg(qt(stored.domain)));
        }
        keepAsked(stored, saved, design);
        record.isPlanned &= design == stored;
        record.design = jsonOf(design, DesignFor::project);
    });
}

Result<void> removeJob(const Project& project, JobId job) {
    return guarded([&] {
        store::Change change(project.database(), project.person(), "edit job", job);
        store::requireLead(change);
        if (recordOfJob(project.database(), job).state != JobState::draft) {
            fail(Tr::tr("The job has been started, so it stays as the record of its workers. You can close it."));
        }
        store::removeJob(change, job);
        change.commit();
    });
}

Result<CrowdJob> startJob(const Project& project, JobId job, std::int64_t pilot, Progress& progress) {
    return guarded([&] { return JobPlanner(project, job, progress); }).and_then([&](const JobPlanner& planner) {
        return editJob(project, job, "run job", [&](const store::Change& change, store::JobRecord& record) {
            planner.plan(change, progress);
            record = recordOfJob(change.database(), job);
            record.state = JobState::running;
            record.pilot = pilot;
            if (pilot > 0) {
                const OpenedJob opened(change.database(), job);
                store::visitPhrasings(change.database(), record.import, [&](const store::StoredPhrasing& phrasing) {
                    record.pilot += opened.task(phrasing.task) != nullptr ? 1 : 0;
                });
            }
        });
    });
}

Result<CrowdJob> pauseJob(const Project& project, JobId job) {
    return stopJob(project, job, JobState::paused);
}

Result<CrowdJob> closeJob(const Project& project, JobId job) {
    return stopJob(project, job, JobState::closed);
}

Result<std::vector<std::string>> inviteWorkers(const Project& project, JobId job, int count) {
    std::vector<std::string> keys;
    const auto invite = [&](const store::Change& change, store::JobRecord&) {
        if (count < 1 || count > JobDesign::mostInvitations) {
            fail(Tr::tr("Invite from 1 to %L1 workers at once.").arg(JobDesign::mostInvitations));
        }
        while (std::ssize(keys) < count) {
            store::addInvitation(change, job, hashOfKey(keys.emplace_back(newSecret(secretLength))));
        }
    };
    return editJob(project, job, "invite", invite).map([&](const CrowdJob&) { return keys; });
}

Result<void> releaseWorker(const Project& project, JobId job, const std::string& worker) {
    const auto release = [&](const store::Change& change, store::JobRecord&) {
        store::WorkerRecord found = store::findWorker(change.database(), job, std::string(trimmed(worker)));
        if (found.person == 0) {
            fail(Tr::tr("The job has no worker “%1”.").arg(qt(worker)));
        }
        found.browser.clear();
        store::saveWorker(change, job, found);
    };
    return editJob(project, job, "run job", release).map([](const CrowdJob&) {});
}

Result<QString> verifyCode(const Project& project, JobId job, const std::string& code) {
    return guarded([&] {
        const Transaction snapshot(project.database(), Transaction::reading);
        const std::vector<store::Completion> all = store::loadCompletions(project.database(), job);
        const auto found = std::ranges::find(all, qt(code).trimmed().toUpper().toStdString(), &store::Completion::code);
        if (found == all.end()) {
            fail(Tr::tr("The job never gave the code “%1”.").arg(qt(code)));
        }
        std::int64_t earlier = 0;
        for (const store::Completion& other : std::span(all.begin(), found)) {
            earlier = other.person == found->person ? other.answers : earlier;
        }
        const std::vector<store::WorkerRecord> workers = store::loadWorkers(project.database(), job);
        const std::string& name = std::ranges::find(workers, found->person, &store::WorkerRecord::person)->name;
        return Tr::tr("It stands for %Ln answer(s) of “%1”.", nullptr, static_cast<int>(found->answers - earlier))
                   .arg(qt(name)) +
               u' ' + aboutParting(static_cast<Parting>(found->parting));
    });
}

QString aboutState(const CrowdJob& job) {
    return QStringList{Tr::tr("Draft"), job.pilot > 0 ? Tr::tr("Pilot") : Tr::tr("Running"), Tr::tr("Paused"),
                       Tr::tr("Closed")}
        .at(static_cast<int>(job.state));
}

std::string pathOfJob(const std::string& link, const std::string& invitation) {
    return "/job/" + link + (invitation.empty() ? "" : "?invitation=" + invitation);
}

} // namespace gleaner

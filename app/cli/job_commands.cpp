#include "app/cli/commands.h"
#include "app/cli/showing.h"
#include "app/cli/terminal.h"
#include "core/crowd/design_check.h"
#include "core/formats/design_file.h"
#include "core/formats/json_writer.h"
#include "core/project/crowd_jobs.h"
#include "core/project/job_designing.h"
#include "core/project/job_exchange.h"
#include "core/project/job_monitor.h"
#include "core/report/job_panels.h"
#include "core/task/tr.h"

#include <QFileInfo>

namespace gleaner::cli {
namespace {

struct JobOptions {
    std::string project;
    std::string job;
    std::string design;
    bool starts = false;
    std::int64_t pilot = 0;
    bool pauses = false;
    bool closes = false;
    bool removes = false;
    std::int64_t invitations = 0;
    std::string release;
    std::string code;
    Showing showing;

    [[nodiscard]] int turns() const {
        return static_cast<int>(std::ranges::count(std::array{starts || pilot > 0, pauses, closes, removes}, true));
    }
    [[nodiscard]] bool hasAction() const {
        return turns() > 0 || invitations > 0 || !design.empty() || !release.empty() || !code.empty();
    }
};

void declareJobName(const Command& command, std::string& job, Command::Need need) {
    command.text("JOB", job, "The job's name or number", need);
}

void listJobs(const Project& project, bool asJson) {
    TextTable table{{Tr::tr("Job"), Tr::tr("Number"), Tr::tr("Domain"), Tr::tr("State")}};
    std::vector<std::string> objects;
    for (const CrowdJob& job : required(jobsOf(project))) {
        table.push_back({qt(job.design.name), QString::number(job.id), qt(job.design.domain), aboutState(job)});
        objects.push_back(JsonObject()
                              .count("job", job.id)
                              .text("name", job.design.name)
                              .text("domain", job.design.domain)
                              .text("state", keyOf(job.state))
                              .text("path", pathOfJob(job.link))
                              .json());
    }
    asJson ? printLine(jsonArray(objects)) : printTable(table);
}

void printPlan(const Project& project, const JobDesign& design, Progress& progress) {
    const Coverage coverage = required(knowledgeOf(project, design.domain, progress)).coverage;
    std::int64_t sequences = 0;
    for (const IntentDesign& intent : design.intents) {
        if (intent.isUsed) {
            const IntentPlan plan = planOf(design, intent, coverage);
            sequences += plan.asked;
            printProse(Tr::tr("%1: %2").arg(qt(intent.name), plan.sentence()));
        }
    }
    printProse(costOf(design, sequences).sentence());
}

CrowdJob storeDesign(const Project& project, const JobOptions& options) {
    const Result<CrowdJob> known = jobCalled(project, options.job);
    JobDesign design = readDesign(qt(options.design), newDesignFor(project));
    design.name = known ? known->design.name : options.job;
    if (const QString fault = faultIn(design); !fault.isEmpty()) {
        fail(Tr::tr("%1: %2").arg(qt(options.design), fault));
    }
    return required(saveJob(project, known ? known->id : 0, std::move(design)));
}

void act(const Project& project, const JobOptions& options, Progress& progress) {
    if (options.turns() > 1) {
        fail(Tr::tr("Give only one of --start or --pilot, --pause, --close and --remove."));
    }
    CrowdJob job = options.design.empty() ? required(jobCalled(project, options.job)) : storeDesign(project, options);
    if (!options.design.empty()) {
        printPlan(project, job.design, progress);
    }
    if (options.removes) {
        required(removeJob(project, job.id));
        return;
    }
    if (options.starts || options.pilot > 0) {
        job = required(startJob(project, job.id, options.pilot, progress));
        say(Tr::tr("Workers reach it at %1, under the address of “serve”.").arg(qt(pathOfJob(job.link))));
    } else if (options.turns() > 0) {
        required(options.pauses ? pauseJob(project, job.id) : closeJob(project, job.id));
    }
    if (options.invitations > 0) {
        for (const std::string& key : required(inviteWorkers(project, job.id, static_cast<int>(options.invitations)))) {
            printLine(pathOfJob(job.link, key));
        }
    }
    if (!options.release.empty()) {
        required(releaseWorker(project, job.id, options.release));
    }
    if (!options.code.empty()) {
        printProse(required(verifyCode(project, job.id, options.code)));
    }
}

void monitor(const Project& project, const JobOptions& options, Progress& progress) {
    const CrowdJob job = required(jobCalled(project, options.job));
    if (job.state == JobState::draft && !options.showing.json) {
        printPlan(project, job.design, progress);
    }
    const JobFigures figures = required(figuresOfJob(project, job.id, progress));
    const auto sections = [&] {
        Section section = sectionOf(figures);
        if (!figures.workers.empty()) {
            section.panels.push_back(
                {.id = "job-workers", .title = Tr::tr("Workers"), .picture = workersTable(figures)});
        }
        return std::vector{section};
    };
    options.showing.show(qt(job.design.name), sections, [&] { return jsonOf(figures); });
}

} // namespace

void declareJob(const Command& command) {
    const auto options = std::make_shared<JobOptions>();
    command.project(options->project);
    declareJobName(command, options->job, Command::optional);
    command.text("--design", options->design, "Store this JSON file as its design, and print the plan");
    command.flag("--start", options->starts, "Start or resume it");
    command.number("--pilot", options->pilot, 1, 1'000'000, "The same, for only so many more phrasings");
    command.flag("--pause", options->pauses, "Give out no more tasks for now");
    command.flag("--close", options->closes, "The same, and tell workers not to come back");
    command.flag("--remove", options->removes, "Remove a draft");
    command.number("--invite", options->invitations, 1, JobDesign::mostInvitations, "Print so many one-time links");
    command.text("--release", options->release, "Let this worker go on in another browser");
    command.text("--verify", options->code, "Say whose completion code this is");
    options->showing.declare(command);
    command.run([options](Progress& progress) {
        options->showing.check();
        const Project project = openProject(options->project);
        if (options->job.empty() && options->hasAction()) {
            fail(Tr::tr("Name the job."));
        }
        if (options->job.empty()) {
            listJobs(project, options->showing.json);
        } else if (options->hasAction()) {
            act(project, *options, progress);
        } else {
            monitor(project, *options, progress);
        }
    });
}

void declareJobExport(const Command& command) {
    static const std::map<std::string, JobPart> parts{
        {"writing", JobPart::writing}, {"judging", JobPart::judging}, {"payments", JobPart::payments}};
    struct Options {
        std::string project;
        std::string job;
        std::string file;
        std::string what = "writing";
        bool replaces = false;
    };
    const auto options = std::make_shared<Options>();
    command.project(options->project);
    declareJobName(command, options->job, Command::required);
    command.text("FILE", options->file, "The CSV file to write", Command::required);
    command.choice("--what", options->what, keysOf(parts), "The tasks of one kind, or who did how much");
    command.flag("--force", options->replaces, "Replace a file of that name");
    command.run([options](Progress& progress) {
        const QFileInfo file(qt(options->file));
        if (!options->replaces && file.isFile() && file.size() > 0) {
            fail(Tr::tr("%1 already exists. Use --force to replace it.").arg(file.filePath()));
        }
        const Project project = openProject(options->project);
        const JobId job = required(jobCalled(project, options->job)).id;
        const std::int64_t rows = required(exportJob(project, job, parts.at(options->what), file.filePath(), progress));
        say(Tr::tr("Rows written: %L1.").arg(rows));
    });
}

void declareJobImport(const Command& command) {
    struct Options {
        std::string project;
        std::string job;
        std::string file;
        std::vector<std::string> answers;
        ResultImport request;
        bool json = false;
    };
    const auto options = std::make_shared<Options>();
    ResultColumns& columns = options->request.columns;
    command.project(options->project);
    declareJobName(command, options->job, Command::required);
    command.text("FILE", options->file, "The platform's results, as a table", Command::required);
    command.text("--worker", columns.worker, "The column of the worker's id");
    command.list("--answers", options->answers,
                 "The columns of answers, each as NAME or NAME=TASK-COLUMN; * fits anything");
    command.text("--seconds", columns.seconds, "The column of the time that a row took");
    command.text("--intent-column", columns.intent, "The column of the intent, for answers without a task");
    command.text("--intent", options->request.intent, "The intent of answers that have neither");
    command.flag("--skip-bad", options->request.skipsBad, "Import the other rows where some are bad");
    command.json(options->json);
    command.run([options](Progress& progress) {
        ResultImport& request = options->request;
        request.file = qt(options->file);
        for (const std::string& answer : options->answers) {
            request.columns.answers.push_back(
                {qt(answer).section(u'=', 0, 0).toStdString(), qt(answer).section(u'=', 1).toStdString()});
        }
        const Project project = openProject(options->project);
        const JobId job = required(jobCalled(project, options->job)).id;
        const ImportedResults report = required(importResults(project, job, request, progress));
        listRows(report.skipped);
        listRows(report.refused);
        const JsonObject counts = JsonObject()
                                      .count("read", report.read)
                                      .count("phrasings", report.phrasings)
                                      .count("judgments", report.judgments)
                                      .count("refused", report.refused.count)
                                      .count("duplicates", report.known)
                                      .count("rejected_rows", report.rejectedRows)
                                      .count("skipped", report.skipped.count);
        options->json ? printLine(counts.json()) : printProse(report.sentence());
    });
}

} // namespace gleaner::cli

#include "core/store/job_store.h"

#include "core/store/import_store.h"
#include "core/store/label_columns.h"
#include "core/text/tokenizer.h"

#include <sstream>

namespace gleaner::store {
namespace {

Statement phrasingsBetween(const Database& database) {
    return {database,
            "SELECT p.utterance, p.task, u.text, a.person, a.id, a.domain, a.intent, a.spans, c.state, "
            "l.domain IS NOT NULL, s.deleted, (SELECT fits FROM spot_check WHERE utterance = p.utterance "
            "AND revision NOT IN (SELECT revision FROM undone) ORDER BY revision DESC LIMIT 1) "
            "FROM phrasing p CROSS JOIN utterance u ON u.id = p.utterance "
            "CROSS JOIN annotation a ON a.utterance = p.utterance AND a.kind = " +
                sqlOf(AnswerKind::phrasing) +
                " LEFT JOIN undecided c ON c.utterance = p.utterance AND c.batch = a.batch AND c.has_votes = 1 "
                "LEFT JOIN projected_label l ON l.utterance = p.utterance "
                "LEFT JOIN set_aside s ON s.utterance = p.utterance WHERE p.utterance BETWEEN ? AND ? ORDER BY 1"};
}

void visitAll(Statement& row, const PhrasingVisitor& visit) {
    while (row.next()) {
        const Acceptance decided = row.integer<bool>(9) ? Acceptance::accepted : Acceptance::disputed;
        StoredPhrasing phrasing{.utterance = row.integer(0),
                                .task = row.integer(1),
                                .text = std::string(row.text(2)),
                                .author = row.integer(3),
                                .annotation = row.integer(4),
                                .label = LabelColumns::read(row, 5),
                                .state = row.isNull(8) ? decided : row.integer<Acceptance>(8),
                                .isDeleted = row.integer<bool>(10),
                                .fits = row.isNull(11) ? std::nullopt : std::optional(row.integer<bool>(11))};
        visit(phrasing);
    }
}

} // namespace

std::vector<JobRecord> loadJobs(const Database& database, std::optional<JobId> job) {
    std::vector<JobRecord> jobs;
    Statement row = database.query("SELECT id, link, design, state, is_planned, pilot, batch, import, phrasings "
                                   "FROM job WHERE ?1 IS NULL OR id = ?1 ORDER BY id",
                                   job);
    while (row.next()) {
        jobs.push_back({.id = row.integer(0),
                        .link = std::string(row.text(1)),
                        .design = std::string(row.text(2)),
                        .state = row.integer<JobState>(3),
                        .isPlanned = row.integer<bool>(4),
                        .pilot = row.integer(5),
                        .batch = row.integer(6),
                        .import = row.integer(7),
                        .phrasings = row.integer(8)});
    }
    return jobs;
}

JobId jobWithLink(const Database& database, std::string_view link) {
    return database.integer("SELECT id FROM job WHERE link = ? AND batch IS NOT NULL", link);
}

JobId saveJob(const Change& change, const JobRecord& job) {
    const Database& database = change.database();
    const JobId id =
        job.id != 0
            ? job.id
            : database.integer("INSERT INTO job (link, design, state) VALUES (?, '', 0) RETURNING id", job.link);
    database.run("UPDATE job SET design = ?, state = ?, is_planned = ?, pilot = ?, batch = ?, import = ? WHERE id = ?",
                 job.design, job.state, job.isPlanned, job.pilot, orNull(job.batch), orNull(job.import), id);
    return id;
}

void removeJob(const Change& change, JobId job) {
    change.database().run("DELETE FROM invitation WHERE job = ?", job);
    change.database().run("DELETE FROM job WHERE id = ?", job);
}

bool touchedJobsBetween(const Database& database, Revision after, Revision before) {
    return database.integer(
               "SELECT 1 FROM history h WHERE id > ? AND id < ? AND (action NOT IN ('annotate', 'judge', 'decide', "
               "'unseal', 'flag', 'select', 'sample', 'export', 'costs', 'setting', 'notes', 'invite', 'snapshot') "
               "OR EXISTS (SELECT 1 FROM annotation CROSS JOIN phrasing USING (utterance) WHERE revision = h.id) "
               "OR EXISTS (SELECT 1 FROM judgment CROSS JOIN phrasing USING (utterance) WHERE revision = h.id)) LIMIT "
               "1",
               after, before) != 0;
}

std::vector<TaskRecord> loadTasks(const Database& database, JobId job) {
    std::vector<TaskRecord> tasks;
    Statement row = database.query("SELECT id, intent, slots, is_wanted FROM task WHERE job = ? ORDER BY id", job);
    while (row.next()) {
        std::istringstream slots{std::string(row.text(2))};
        tasks.push_back({.id = row.integer(0),
                         .intent = row.integer<IntentId>(1),
                         .slots = {std::istream_iterator<SlotId>(slots), std::istream_iterator<SlotId>()},
                         .isWanted = row.integer<bool>(3)});
    }
    return tasks;
}

TaskId saveTasks(const Change& change, JobId job, std::span<const TaskRecord> tasks) {
    Statement save(change.database(), "INSERT INTO task (job, intent, slots, is_wanted) VALUES (?, ?, ?, ?) "
                                      "ON CONFLICT (job, intent, slots) DO UPDATE SET is_wanted = excluded.is_wanted "
                                      "RETURNING id");
    TaskId last = 0;
    for (const TaskRecord& task : tasks) {
        std::string slots;
        for (const SlotId slot : task.slots) {
            slots.append(std::to_string(slot)).push_back(' ');
        }
        for (save.bind(job, task.intent, slots, task.isWanted); save.next();) {
            last = save.integer(0);
        }
    }
    return last;
}

void wantNoTasks(const Change& change, JobId job) {
    change.database().run("UPDATE task SET is_wanted = 0 WHERE job = ?", job);
}

void addPhrasings(const Change& change, const JobRecord& job, std::span<const StoredPhrasing> phrasings,
                  std::string_view metadata) {
    const Database& database = change.database();
    addUtterances(database, phrasings.size(), [&](std::size_t index) {
        const StoredPhrasing& phrasing = phrasings[index];
        return Utterance{.id = phrasing.utterance, .role = Role::train, .text = phrasing.text, .metadata = metadata};
    });
    database.insertAll("phrasing", {"utterance", "task"}, phrasings.size(), [&](Values& insert, std::size_t index) {
        insert.bind(phrasings[index].utterance, phrasings[index].task);
    });
    Tokenizer tokenizer;
    database.insertAll("pick", {"batch", "place", "utterance", "twin", "reason"}, phrasings.size(),
                       [&](Values& insert, std::size_t index) {
                           const UtteranceId row = phrasings[index].utterance;
                           tokenizer.split(phrasings[index].text);
                           insert.bind(job.batch, row - utteranceId(job.import, 0), row, tokenizer.twin(), 0);
                       });
    database.run("UPDATE job SET phrasings = ? WHERE id = ?", job.phrasings, job.id);
}

void visitPhrasings(const Database& database, std::optional<ImportId> import, const PhrasingVisitor& visit) {
    const UtteranceId last = import ? utteranceId(*import + 1, 0) - 1 : std::numeric_limits<UtteranceId>::max();
    visitAll(phrasingsBetween(database).bind(utteranceId(import.value_or(0), 0), last), visit);
}

void visitPhrasings(const Database& database, std::span<const UtteranceId> utterances, const PhrasingVisitor& visit) {
    Statement row = phrasingsBetween(database);
    database.readEach(utterances, [&](UtteranceId utterance) { visitAll(row.bind(utterance, utterance), visit); });
}

std::map<UtteranceId, std::map<Objection, int>> objectionsIn(const Database& database, BatchId batch) {
    std::map<UtteranceId, std::map<Objection, int>> objections;
    Statement row = database.query("SELECT utterance, reason FROM live_judgment WHERE batch = ? AND vote = ? "
                                   "AND person NOT IN (SELECT person FROM excluded_person)",
                                   batch, Opinion::no);
    while (row.next()) {
        ++objections[row.integer(0)][row.integer<Objection>(1)];
    }
    return objections;
}

void addSpotCheck(const Change& change, UtteranceId phrasing, bool fits) {
    change.database().run("INSERT INTO spot_check VALUES (?, ?, ?)", phrasing, change.revision(), fits);
}

} // namespace gleaner::store

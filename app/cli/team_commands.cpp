#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/agree/policy_text.h"

#include "core/formats/json_writer.h"
#include "core/project/batch_file.h"
#include "core/project/people.h"
#include "core/project/policies.h"
#include "core/project/tagging.h"
#include "core/task/tr.h"

namespace gleaner::cli {
namespace {

void listPeople(const Project& project, bool json) {
    std::vector<QStringList> table{{Tr::tr("Name"), Tr::tr("Role"), Tr::tr("Votes")}};
    if (project.isOnServer()) {
        table.front() << Tr::tr("Login");
    }
    std::vector<std::string> objects;
    for (const Person& person : required(peopleOf(project))) {
        table.push_back({qt(person.name), person.isLead ? Tr::tr("lead") : Tr::tr("annotator"),
                         person.isSetAside ? Tr::tr("set aside") : Tr::tr("counted")});
        if (project.isOnServer()) {
            table.back() << (person.login.empty() ? Tr::tr("no access") : qt(person.login));
        }
        objects.push_back(JsonObject()
                              .text("name", person.name)
                              .text("login", person.login)
                              .truth("lead", person.isLead)
                              .truth("set_aside", person.isSetAside)
                              .json());
    }
    json ? printLine(jsonArray(objects)) : printTable(table);
}

void sayPolicyOf(const Project& project, BatchId id) {
    for (const Batch& batch : required(batchesOf(project))) {
        if (batch.id == id) {
            const QString policy = explainPolicy(batch, required(peopleOf(project)));
            say(Tr::tr("Batch %1: %2")
                    .arg(QString::number(id), policy.isEmpty() ? Tr::tr("Each label is accepted at once.") : policy));
        }
    }
}

} // namespace

void declarePeople(const Command& command) {
    struct Arguments {
        std::string project;
        std::vector<std::string> annotators;
        std::vector<std::string> leads;
        std::vector<std::string> logins;
        std::vector<std::string> setAside;
        std::vector<std::string> broughtBack;
        bool json = false;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.list("--add", given->annotators, "Add annotators");
    command.list("--add-lead", given->leads, "Add leads, or make leads of annotators");
    command.list("--login", given->logins, "NAME=LOGIN gives someone access on a server, and NAME= takes it away");
    command.list("--set-aside", given->setAside, "Take all their votes out of the count");
    command.list("--bring-back", given->broughtBack, "Count their votes again");
    command.json(given->json);
    command.run([given](Progress& progress) {
        const Project project = openProject(given->project);
        for (const auto* names : {&given->setAside, &given->broughtBack}) { // A slip is found before anything changes.
            std::ranges::for_each(*names, [&](const std::string& name) { required(personCalled(project, name)); });
        }
        for (const std::string& name : given->annotators) {
            required(personCalled(project, name) ? Result<void>() : addPerson(project, name, false));
        }
        for (const std::string& name : given->leads) {
            const Result<Person> known = personCalled(project, name);
            required(known ? editPerson(project, known->id, {.isLead = true}) : addPerson(project, name, true));
        }
        for (const std::string& pair : given->logins) {
            const std::size_t sign = pair.rfind('='); // A name alone is its own login.
            required(editPerson(project, required(personCalled(project, pair.substr(0, sign))).id,
                                {.login = pair.substr(sign + 1)}));
        }
        for (const auto* names : {&given->setAside, &given->broughtBack}) {
            for (const std::string& name : *names) {
                required(
                    setAside(project, required(personCalled(project, name)).id, names == &given->setAside, progress));
            }
        }
        listPeople(project, given->json);
    });
}

void declareAssign(const Command& command) {
    struct Arguments {
        std::string project;
        std::int64_t batch = 0;
        std::int64_t annotations = 1;
        std::int64_t judgments = 0;
        std::int64_t doubled = 0;
        std::int64_t checks = 0;
        std::vector<std::string> people;
        std::optional<Threshold> threshold;
        Policy policy;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.batch(given->batch);
    command.number("--annotations", given->annotations, 0, Policy::mostVotes,
                   "For each row; 1 by default. With 0, the rows' labels are judged");
    command.number("--judgments", given->judgments, 0, Policy::mostVotes, "For each row, from other people");
    command.threshold("--threshold", given->threshold, "The share of the votes that a label needs; 2/3 by default");
    command.flag("--weighted", given->policy.rule.isWeighted, "Count each vote by its author's reliability");
    command.flag("--stop-early", given->policy.stopsEarly, "Ask for another vote only while it could matter");
    command.number("--double", given->doubled, 0, 100, "The percentage of the rows that get a second annotation");
    command.number("--checks", given->checks, 0, 100, "Hidden gold rows for every 100 rows");
    command.list("--people", given->people, "Only these people; anyone by default");
    command.flag("--qualified", given->policy.needsQualifying, "Only those who have passed a qualifying round");
    command.run([given](Progress& progress) {
        const Project project = openProject(given->project);
        Policy& policy = given->policy;
        policy.rule.threshold = given->threshold.value_or(Threshold());
        policy.annotations = static_cast<int>(given->annotations);
        policy.judgments = static_cast<int>(given->judgments);
        policy.doubledPercent = static_cast<int>(given->doubled);
        policy.checksPercent = static_cast<int>(given->checks);
        for (const std::string& name : given->people) {
            policy.people.push_back(required(personCalled(project, name)).id);
        }
        required(setPolicy(project, given->batch, policy, progress));
        sayPolicyOf(project, given->batch);
    });
}

void declareGold(const Command& command) {
    struct Arguments {
        std::string project;
        std::string file;
        bool removes = false;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.text("FILE", given->file, "The texts, in any format that import reads", Command::required);
    command.flag("--remove", given->removes, "Make ordinary rows of them again");
    command.run([given](Progress& progress) {
        const auto rows = static_cast<int>(
            required(markGoldFile(openProject(given->project), qt(given->file), !given->removes, progress)).rows);
        say(given->removes ? Tr::tr("%Ln row(s) are no longer gold.", nullptr, rows)
                           : Tr::tr("Marked %Ln row(s) as gold.", nullptr, rows));
    });
}

void declareQualify(const Command& command) {
    struct Arguments {
        std::string project;
        std::optional<Threshold> passMark;
        QualifyingRequest request;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.number("--size", given->request.size, 1, QualifyingRequest::largestSize,
                   "Gold rows in the round; 10 by default");
    command.threshold("--pass", given->passMark, "The share of right answers that passes; 4/5 by default");
    command.flag("--judging", given->request.isJudging, "Ask for judgments instead of annotations");
    command.run([given](Progress&) {
        const Project project = openProject(given->project);
        given->request.passMark = given->passMark.value_or(given->request.passMark);
        sayPolicyOf(project, required(startQualifying(project, given->request)).batch);
    });
}

void declareSend(const Command& command) {
    struct Arguments {
        std::string project;
        std::string file;
        SendRequest request;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.batch(given->request.batch);
    command.text(
        "FILE", given->file,
        "A .gleaner file to open in the window, a .jsonl, .csv or .tsv file to fill in, or any name with --format",
        Command::required);
    command.text("--to", given->request.person, "Whom it is for", Command::required);
    command.format(given->request.format,
                   "Such as label-studio, doccano or prodigy; by default, what the name implies");
    command.flag("--with-metadata", given->request.withMetadata, "Include the rows' other keys");
    command.run([given](Progress& progress) {
        given->request.file = qt(given->file);
        const std::int64_t rows = required(sendBatch(openProject(given->project), given->request, progress));
        say(Tr::tr("Wrote %Ln row(s) for %1.", nullptr, static_cast<int>(rows)).arg(qt(given->request.person)));
    });
}

} // namespace gleaner::cli

#include "tests/support/crowd.h"

#include "tests/support/sandbox.h"

namespace gleaner::test {

JobDesign travelDesign() {
    JobDesign job{.name = "Trips", .domain = "travel", .writers = 2, .questionsToQualify = 4, .checksPercent = 0};
    job.intents.push_back(
        {.name = "plan_trip",
         .about = "Ask for the way somewhere.",
         .phrase = "get me",
         .parameters = {{.name = "destination", .values = {"Leiden", "Porto", "Cape Town"}, .leadIn = "to"},
                        {.name = "vehicle", .values = {"bus", "ferry", "tram"}, .leadIn = "by"}}});
    for (const std::string place : {"Oslo", "Lima", "Accra"}) {
        job.questions.push_back({"plan_trip", "show me the way to {destination: " + place + "}", true});
        job.questions.push_back({"plan_trip", "nonsense about {destination: " + place + "}", false});
    }
    return job;
}

CrowdJob startedJob(const Project& project, const JobDesign& design, std::int64_t pilot) {
    Progress progress;
    return must(startJob(project, must(saveJob(project, 0, design)).id, pilot, progress));
}

std::string phrasingFor(const TaskView& task, std::uint64_t number) {
    const std::array words{"today",   "please", "quickly", "tomorrow", "again", "safely",  "tonight", "somehow",
                           "finally", "alone",  "early",   "together", "first", "cheaply", "later",   "directly"};
    std::string text = "I would like to know how we could travel";
    for (const TaskView::Slot& slot : task.slots) {
        text += slot.name == "vehicle" ? " on the {night train}" : " towards {New Harbour}";
    }
    for (++number; number != 0; number /= words.size()) {
        (text += ' ') += words.at(number % words.size());
    }
    return text;
}

std::string nonsenseFor(const TaskView& task, std::uint64_t number) {
    return "What nonsense, " + phrasingFor(task, number);
}

Judgment judgmentOf(const TaskView& task) {
    return task.row.text.find("nonsense") == std::string::npos ? Judgment() : Judgment{Opinion::no, Objection::intent};
}

std::string browserOf(const std::string& worker) {
    return std::string(32, '0') + worker;
}

} // namespace gleaner::test

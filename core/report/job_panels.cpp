#include "core/report/job_panels.h"

#include "core/crowd/job_plan.h"
#include "core/formats/json_arrays.h"
#include "core/report/result_words.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

using OfSequence = JobFigures::OfSequence;
using Shape = Series::Shape;

QString nameOf(Objection objection) {
    return QStringList{Tr::tr("By a lead, or without a reason"), Tr::tr("Another request"), Tr::tr("Wrong values"),
                       Tr::tr("Bad language")}
        .at(static_cast<int>(objection));
}

QString nameOf(Acceptance state) {
    return QStringList{Tr::tr("Accepted"), Tr::tr("Being judged"), Tr::tr("Rejected"), Tr::tr("Intent only")}.at(
        static_cast<int>(state));
}

QString wordsFor(const OfSequence& sequence) {
    QStringList slots;
    std::ranges::transform(sequence.slots, std::back_inserter(slots), qt);
    return slots.isEmpty() ? Tr::tr("(no values)") : slots.join(QStringLiteral(" → "));
}

QString asScore(const Proportion& score) {
    return score.total > 0 ? Tr::tr("%L1 of %L2").arg(score.hits).arg(score.total) : dash();
}

QString asHourly(std::optional<double> pay) {
    return pay ? asCoefficient(pay) : dash();
}

Estimate estimateOf(const Proportion& proportion) {
    const auto [low, high] = proportion.interval();
    return {proportion.share().value_or(0), {low, high}};
}

QString outlookOf(const JobFigures& job, const OfSequence& total) {
    if (job.missing() == 0) {
        return Tr::tr("The job is complete.");
    }
    if (job.isOutOfBudget) {
        return Tr::tr("The budget is used up: pause the job and raise it to get the rest.");
    }
    if (job.pilot > 0 && total.pending == 0 && total.accepted + total.rejected >= job.pilot) {
        return Tr::tr("The pilot is done: check a sample, and then resume.");
    }
    const auto failed = std::ranges::count_if(job.workers, &JobFigures::OfWorker::hasFailed);
    if (2 * failed > std::ssize(job.workers)) {
        return Tr::tr("Failed to qualify: %L1 of %L2 workers. Look at the questions.")
            .arg(failed)
            .arg(job.workers.size());
    }
    const auto able = std::ssize(job.workers) - failed;
    return able < job.fewestWorkers
               ? Tr::tr("The job takes at least %L1 workers, and has had %L2.").arg(job.fewestWorkers).arg(able)
               : QString();
}

Panel progress(const JobFigures& job) {
    constexpr std::size_t mostBars = 30;
    std::map<std::string, std::array<std::int64_t, 3>> intents;
    for (const OfSequence& sequence : job.sequences) {
        auto& [accepted, pending, missing] = intents[sequence.intent];
        accepted += sequence.accepted;
        pending += sequence.pending;
        missing += std::max<std::int64_t>(0, sequence.wanted - sequence.accepted - sequence.pending);
    }
    Plot plot{.x = {.title = Tr::tr("Intent")},
              .y = {.title = Tr::tr("Phrasings"), .unit = Axis::Unit::count, .least = 0},
              .series = {{nameOf(Acceptance::accepted), Shape::bars, accentTone},
                         {nameOf(Acceptance::pending), Shape::bars, toneNumber(2)},
                         {Tr::tr("Still to write"), Shape::bars, paleTone}},
              .isSideways = true};
    for (std::size_t bar = 0; const auto& [name, counts] : intents) {
        if (bar < mostBars) {
            plot.x.categories << (++bar == mostBars && intents.size() > mostBars ? Tr::tr("(the others)") : qt(name));
        }
        for (std::size_t part = 0; part < counts.size(); ++part) {
            plot.series[part].points.resize(bar, {.x = static_cast<double>(bar - 1)});
            plot.series[part].points.back().y += static_cast<double>(counts.at(part));
        }
    }
    const OfSequence total = job.total();
    const QString sentence = Tr::tr("Accepted: %L1 of the %L2 phrasings that are wanted. Being judged: %L3.")
                                 .arg(total.wanted - job.missing())
                                 .arg(total.wanted)
                                 .arg(total.pending);
    return {.id = "job-progress",
            .title = Tr::tr("How far has it got?"),
            .sentence = (sentence + u' ' + outlookOf(job, total)).trimmed(),
            .picture = std::move(plot),
            .isHeadline = true};
}

Panel rejections(const JobFigures& job) {
    Plot plot{.x = {.title = Tr::tr("Cause")},
              .y = {.title = Tr::tr("Phrasings"), .unit = Axis::Unit::count, .least = 0},
              .series = {{Tr::tr("Sent back by a validator"), Shape::bars, toneNumber(1)},
                         {Tr::tr("Rejected"), Shape::bars, faultTone}},
              .isSideways = true};
    const auto add = [&](std::size_t series, const auto& counts) {
        std::int64_t sum = 0;
        for (const auto& [cause, count] : counts) {
            const auto bar = static_cast<double>(plot.x.categories.size());
            plot.x.categories << nameOf(cause);
            plot.series[series].points.push_back({.x = bar, .y = static_cast<double>(count)});
            plot.series[1 - series].points.push_back({.x = bar});
            sum += count;
        }
        return sum;
    };
    const std::int64_t refused = add(0, job.refusals);
    const std::int64_t rejected = add(1, job.rejections);
    Panel panel{.id = "job-rejections", .title = Tr::tr("What goes wrong?"), .isHeadline = true};
    if (refused + rejected == 0) {
        panel.sentence = Tr::tr("Nothing has been sent back or rejected so far.");
        return panel;
    }
    panel.sentence = Tr::tr("Rejected after judging: %1. Faults that the validators caught before that: %2.")
                         .arg(asScore({rejected, rejected + job.total().accepted}), counted(refused));
    panel.picture = std::move(plot);
    return panel;
}

Panel quality(const JobFigures& job) {
    const auto line = [](const QString& name, const Proportion& share, bool isSample) {
        const QString figure = isSample && share.total > 0 ? withInterval(estimateOf(share)) : asPercent(share.share());
        return QStringList{name, figure, asScore(share)};
    };
    const QString accuracy =
        job.after.total == 0
            ? Tr::tr("Check a sample to learn how many are right.")
            : Tr::tr("In the checked sample, %1 were right before validation, and %2 of the accepted ones.")
                  .arg(asPercent(job.before.share()), asPercent(job.after.share()));
    const QString variety = Tr::tr("Of the accepted phrasings, %1 differ in more than their values.")
                                .arg(asPercent(job.distinctMasked.share()));
    return {.id = "job-quality",
            .title = Tr::tr("Are they right, and varied?"),
            .sentence = job.distinct.total > 0 ? accuracy + u' ' + variety : accuracy,
            .picture = TextTable{{Tr::tr("Measure"), Tr::tr("Share"), Tr::tr("Phrasings")},
                                 line(Tr::tr("Right before validation"), job.before, true),
                                 line(Tr::tr("Right after validation"), job.after, true),
                                 line(Tr::tr("Distinct"), job.distinct, false),
                                 line(Tr::tr("Distinct with values masked"), job.distinctMasked, false)}};
}

Panel pay(const JobFigures& job) {
    const JobFigures::OfWorker sum = job.everyone();
    TextTable table{{Tr::tr("Work"), Tr::tr("Answers"), Tr::tr("Seconds each"), Tr::tr("Pay"), Tr::tr("An hour")}};
    for (const auto& [name, effort] : {std::pair(Tr::tr("Writing"), sum.writing),
                                       {Tr::tr("Judging"), sum.judging},
                                       {Tr::tr("Questions"), sum.questions},
                                       {Tr::tr("All"), sum.all()}}) {
        const std::optional<double> seconds = effort.secondsEach();
        table.push_back({name, counted(effort.answers), seconds ? asAmount(*seconds) : dash(), asMoney(effort.pay),
                         asHourly(effort.hourlyPay())});
    }
    QString sentence =
        job.budget > 0
            ? Tr::tr("Workers have earned %1 of the budget of %2.").arg(asMoney(sum.all().pay), asMoney(job.budget))
            : Tr::tr("Workers have earned %1.").arg(asMoney(sum.all().pay));
    if (const std::optional<double> hourly = sum.all().hourlyPay()) {
        sentence += u' ' + Tr::tr("At their measured pace, that is %1 an hour.").arg(asHourly(hourly));
    }
    return {.id = "job-pay", .title = Tr::tr("What does it pay?"), .sentence = sentence, .picture = std::move(table)};
}

Listing listingOf(const OfSequence& sequence) {
    Listing listing{.title = qt(sequence.intent) + QStringLiteral(": ") + wordsFor(sequence)};
    if (!sequence.phrasings.empty()) {
        listing.table.push_back({Tr::tr("Phrasing"), Tr::tr("State")});
    }
    for (const JobFigures::Phrasing& phrasing : sequence.phrasings) {
        listing.table.push_back({qt(phrasing.text), nameOf(phrasing.state)});
        listing.utterances.push_back(phrasing.utterance);
    }
    return listing;
}

Panel bySequence(const JobFigures& job) {
    TextTable table{{Tr::tr("Sequence"), Tr::tr("Intent"), Tr::tr("Wanted"), nameOf(Acceptance::accepted),
                     nameOf(Acceptance::pending), nameOf(Acceptance::disputed)}};
    Proportion complete;
    for (const OfSequence& sequence : job.sequences) {
        table.push_back({wordsFor(sequence), qt(sequence.intent), counted(sequence.wanted), counted(sequence.accepted),
                         counted(sequence.pending), counted(sequence.rejected)});
        complete.total += sequence.wanted > 0 ? 1 : 0;
        complete.hits += sequence.wanted > 0 && sequence.accepted >= sequence.wanted ? 1 : 0;
    }
    return {.id = "job-sequences",
            .title = Tr::tr("By sequence"),
            .sentence = Tr::tr("Sequences with all their phrasings: %1.").arg(asScore(complete)),
            .picture = std::move(table),
            .open = [sequences = std::make_shared<std::vector<OfSequence>>(job.sequences)](int line, int) {
                return listingOf(sequences->at(line));
            }};
}

JsonObject& addCounts(JsonObject& object, const OfSequence& sequence) {
    return object.count("wanted", sequence.wanted)
        .count("accepted", sequence.accepted)
        .count("pending", sequence.pending)
        .count("rejected", sequence.rejected);
}

template <class Cause>
std::string countsOf(const std::map<Cause, std::int64_t>& counts, std::initializer_list<std::string_view> keys) {
    JsonObject object;
    for (int number = 0; const std::string_view key : keys) {
        const auto found = counts.find(static_cast<Cause>(number++));
        object.count(key, found != counts.end() ? found->second : 0);
    }
    return object.json();
}

} // namespace

Section sectionOf(const JobFigures& job) {
    if (job.state == JobState::draft) {
        return {.title = qt(job.name), .note = Tr::tr("The job has not been started.")};
    }
    return {.title = qt(job.name), .panels = {progress(job), rejections(job), quality(job), pay(job), bySequence(job)}};
}

TextTable workersTable(const JobFigures& job) {
    TextTable table{{Tr::tr("Worker"), Tr::tr("Written"), nameOf(Acceptance::accepted), nameOf(Acceptance::disputed),
                     Tr::tr("Judged"), Tr::tr("Qualifying"), Tr::tr("Hidden checks"), Tr::tr("Pay"),
                     Tr::tr("An hour")}};
    for (const JobFigures::OfWorker& worker : job.workers) {
        table.push_back({worker.isSetAside ? Tr::tr("%1 (set aside)").arg(qt(worker.id)) : qt(worker.id),
                         counted(worker.writing.answers), counted(worker.accepted), counted(worker.rejected),
                         counted(worker.judging.answers), asScore(worker.qualifying), asScore(worker.checks),
                         asMoney(worker.all().pay), asHourly(worker.all().hourlyPay())});
    }
    return table;
}

std::string_view keyOf(JobState state) {
    return std::array{"draft", "running", "paused", "closed"}.at(static_cast<std::size_t>(state));
}

std::string jsonOf(const JobFigures& job) {
    const auto ofSequence = [](const OfSequence& sequence) {
        return addCounts(JsonObject().text("intent", sequence.intent).raw("slots", jsonOf(sequence.slots)), sequence)
            .json();
    };
    const auto ofWorker = [](const JobFigures::OfWorker& worker) {
        return JsonObject()
            .text("worker", worker.id)
            .count("written", worker.writing.answers)
            .count("accepted", worker.accepted)
            .count("judged", worker.judging.answers)
            .count("questions", worker.questions.answers)
            .number("pay", worker.all().pay)
            .raw("codes", jsonOf(worker.codes))
            .json();
    };

    return addCounts(JsonObject().text("name", job.name).text("state", keyOf(job.state)), job.total())
        .truth("out_of_budget", job.isOutOfBudget)
        .number("pay", job.everyone().all().pay)
        .number("hourly_pay", job.everyone().all().hourlyPay())
        .number("accuracy_before", job.before.share())
        .number("accuracy_after", job.after.share())
        .number("distinct", job.distinct.share())
        .number("distinct_masked", job.distinctMasked.share())
        .raw("refusals", countsOf(job.refusals, {"length", "braces", "sequence", "value", "language", "like_example",
                                                 "like_earlier"}))
        .raw("rejections", countsOf(job.rejections, {"other", "intent", "slots", "language"}))
        .raw("sequences", jsonArray(job.sequences, ofSequence))
        .raw("workers", jsonArray(job.workers, ofWorker))
        .json();
}

} // namespace gleaner

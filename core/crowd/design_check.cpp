#include "core/crowd/design_check.h"

#include "core/crowd/questions.h"
#include "core/crowd/sequences.h"
#include "core/crowd/validators.h"
#include "core/formats/input_limits.h"
#include "core/formats/row_check.h"
#include "core/task/error.h"
#include "core/task/tr.h"
#include "core/text/name_words.h"
#include "core/text/tokenizer.h"

#include <cmath>

namespace gleaner {
namespace {

QString faultOf(const std::function<void()>& check) {
    const Result<void> result = guarded(check);
    return result ? QString() : result.error().message;
}

template <class Number>
void requireWithin(const QString& what, Number number, double least, double most) {
    if (const auto value = static_cast<double>(number); std::isnan(value) || value < least || value > most) {
        fail(Tr::tr("%1 must be from %L2 to %L3.").arg(what).arg(least, 0, 'f', 0).arg(most, 0, 'f', 0));
    }
}

void requireLimits(const IntentDesign& intent) {
    const auto of = [&](const QString& what) { return what.arg(qt(intent.name)); };
    requireWithin(of(Tr::tr("The number of parameters that “%1” uses")),
                  std::ranges::count_if(intent.parameters, &Parameter::isUsed), 0, IntentDesign::mostParameters);
    requireWithin(of(Tr::tr("The longest sequence of “%1”")), intent.longest, 1, IntentDesign::longestSequence);
    requireWithin(of(Tr::tr("The most sequences of “%1”")), intent.mostSequences, 1, JobDesign::mostSequences);
    for (const Parameter& parameter : intent.parameters) {
        if (parameter.isUsed) {
            requireWithin(Tr::tr("The number of values of “%1”").arg(qt(parameter.name)), parameter.values.size(), 0,
                          10'000);
        }
    }
}

void requireLimits(const JobDesign& job) {
    requireWithin(Tr::tr("The number of intents"), job.intents.size(), 0, limits::intentsInImport);
    requireWithin(Tr::tr("The number of writers"), job.writers, 1, JobDesign::mostWriters);
    requireWithin(Tr::tr("The number of judges"), job.judges, 1, Policy::mostVotes);
    requireWithin(Tr::tr("The price of a phrasing"), job.writingPrice, 0, JobDesign::highestAmount);
    requireWithin(Tr::tr("The price of a judgment"), job.judgingPrice, 0, JobDesign::highestAmount);
    requireWithin(Tr::tr("The budget"), job.budget, 0, JobDesign::highestAmount);
    requireWithin(Tr::tr("The distance from the example"), job.fromExample, 0, JobDesign::mostEdits);
    requireWithin(Tr::tr("The distance from earlier phrasings"), job.fromEarlier, 0, JobDesign::mostEdits);
    requireWithin(Tr::tr("The number of questions"), job.questions.size(), 0, 1000);
    requireWithin(Tr::tr("The number of questions to qualify"), job.questionsToQualify, 0, JobDesign::mostToQualify);
    requireWithin(Tr::tr("The percentage of hidden checks"), job.checksPercent, 0, 100);
    requireWithin(Tr::tr("The number of tasks for a worker"), job.tasksPerWorker, 1, JobDesign::mostTasks);
    requireWithin(Tr::tr("The minutes for a task"), job.leaseMinutes, 1, JobDesign::longestLease);
    std::ranges::for_each(job.intents, [](const IntentDesign& intent) { requireLimits(intent); });
}

/// `ifMissing` is a sentence.
void requireName(std::string name, const QString& ifMissing) {
    if (const QString fault = tidyAndCheckName(name); !fault.isEmpty() || name.empty()) {
        fail(fault.isEmpty() ? ifMissing : Tr::tr("Cannot use the name “%1”: %2.").arg(qt(name).left(40), fault));
    }
}

void requireReady(const IntentDesign& intent) {
    const QString name = qt(intent.name);
    std::set<TwinKey> names;
    for (const Parameter& parameter : intent.parameters) {
        if (!parameter.isUsed) {
            continue;
        }
        requireName(parameter.name, Tr::tr("A parameter of “%1” needs a name.").arg(name));
        if (!names.insert(twinKeyOf(inWords(parameter.name))).second) {
            fail(Tr::tr("“%1” has two parameters called “%2”. Rename one.").arg(name, qt(parameter.name)));
        }
        if (parameter.name.find_first_of("{}:") != std::string::npos) {
            fail(Tr::tr("Rename “%1”: a parameter's name cannot hold a brace or a colon.").arg(qt(parameter.name)));
        }
    }
    if (countSequences(intent) == 0) {
        fail(Tr::tr("“%1” requires more parameters than its longest sequence can hold.").arg(name));
    }
    for (const auto& [sequence, example] : intent.examples) {
        const bool isShown = isAllowed(intent, sequence) && !intent.switchedOff.contains(sequence);
        if (const auto findings = readPhrasing(example, intent, &sequence).findings; isShown && !findings.empty()) {
            fail(Tr::tr("The example “%1” of “%2” does not fit its sequence. %3")
                     .arg(qt(example), name, findings.front().message));
        }
    }
}

void requireQuestions(const JobDesign& job) {
    std::set<std::pair<TwinKey, TwinKey>> questions;
    for (const Question& question : questionsOf(job)) {
        questions.emplace(twinKeyOf(question.intent), twinKeyOf(question.phrasing));
        const IntentDesign* intent = intentCalled(job, question.intent);
        if (intent == nullptr) {
            fail(Tr::tr("The question “%1” is about “%2”, which is no intent of the job.")
                     .arg(qt(question.phrasing), qt(question.intent)));
        }
        if (const auto findings = readPhrasing(question.phrasing, *intent, nullptr).findings; !findings.empty()) {
            fail(Tr::tr("The question “%1” cannot be read. %2").arg(qt(question.phrasing), findings.front().message));
        }
    }
    if (std::ssize(questions) < job.questionsToQualify) {
        fail(Tr::tr("Qualifying takes %L1 questions, and the job has %L2 different ones. Write more, or ask fewer.")
                 .arg(job.questionsToQualify)
                 .arg(questions.size()));
    }
}

} // namespace

QString faultInLimits(const JobDesign& job) {
    return faultOf([&] { requireLimits(job); });
}

QString faultIn(const JobDesign& job) {
    return faultOf([&] {
        requireLimits(job);
        requireName(job.name, Tr::tr("Give the job a name."));
        requireName(job.domain, Tr::tr("Name the domain that the phrasings are for."));
        std::set<TwinKey> names;
        for (const IntentDesign& intent : job.intents) {
            if (intent.isUsed) {
                requireName(intent.name, Tr::tr("An intent needs a name."));
                if (!names.insert(twinKeyOf(intent.name)).second) {
                    fail(Tr::tr("Two intents are called “%1”. Rename one.").arg(qt(intent.name)));
                }
                requireReady(intent);
            }
        }
        if (names.empty()) {
            fail(Tr::tr("Add or tick at least one intent."));
        }
        requireQuestions(job);
    });
}

} // namespace gleaner

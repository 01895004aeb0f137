#include "core/crowd/job_plan.h"

#include "core/task/tr.h"
#include "core/text/counted.h"
#include "core/text/tokenizer.h"

#include <cmath>

namespace gleaner {
namespace {

using State = PlannedSequence::State;

/// The first choice ignores what is switched off, so that a switch leaves the other rows of the table where they are.
std::vector<Sequence> coveringSet(const IntentDesign& intent, const std::vector<Sequence>& known, IntentPlan& plan) {
    const IntentDesign whole{.parameters = intent.parameters, .longest = intent.longest};
    Cover first(whole);
    Cover rest(intent);
    for (const Sequence& sequence : known) {
        first.add(sequence);
        rest.add(sequence);
    }
    std::vector<Sequence> all = first.completion();
    if (isAllowed(intent, {})) {
        all.insert(all.begin(), Sequence());
    }
    for (const Sequence& sequence : all) {
        rest.add(intent.switchedOff.contains(sequence) ? Sequence() : sequence);
    }
    const auto isOn = [&](const Sequence& sequence) { return !intent.switchedOff.contains(sequence); };
    const std::vector<Sequence> instead = rest.completion();
    plan.wholeCover = std::ranges::count_if(all, isOn) + std::ssize(instead);
    if (!intent.prefersCover) { // A cover's sequences are long, and most real requests are short.
        std::ranges::move(Cover(whole).shortest(), std::back_inserter(all));
    }
    all.insert(all.end(), instead.begin(), instead.end());

    std::vector<Sequence> chosen;
    std::set<Sequence> seen;
    for (int asked = 0; const Sequence& sequence : all) {
        if (asked < intent.mostSequences && seen.insert(sequence).second) {
            asked += isOn(chosen.emplace_back(sequence)) ? 1 : 0;
        }
    }
    for (const Sequence& sequence : intent.switchedOff) {
        if (isAllowed(intent, sequence) && !seen.contains(sequence)) {
            chosen.push_back(sequence);
        }
    }
    return chosen;
}

} // namespace

void Coverage::add(const Meaning& meaning) {
    if (meaning.slots) {
        std::vector<std::string> slots(meaning.slots->size());
        std::ranges::transform(*meaning.slots, slots.begin(), &Span::label);
        ++m_rows[meaning.intent][slots];
    }
}

std::map<Sequence, std::int64_t> Coverage::of(const IntentDesign& intent) const {
    std::map<Sequence, std::int64_t> rows;
    const TwinKey wanted = twinKeyOf(intent.name);
    const auto found = std::ranges::find(m_rows, wanted, [&](const auto& entry) { return twinKeyOf(entry.first); });
    if (found == m_rows.end()) {
        return rows;
    }
    std::map<TwinKey, int> places;
    for (int place = 0; const Parameter& parameter : intent.parameters) {
        places.try_emplace(twinKeyOf(parameter.name), place++);
    }
    for (const auto& [slots, count] : found->second) {
        Sequence sequence;
        for (const std::string& slot : slots) {
            if (const auto place = places.find(twinKeyOf(slot)); place != places.end()) {
                sequence.push_back(place->second);
            }
        }
        if (sequence.size() == slots.size()) {
            rows[sequence] += count;
        }
    }
    return rows;
}

IntentPlan planOf(const JobDesign& job, const IntentDesign& intent, const Coverage& coverage) {
    IntentPlan plan{.possible = countSequences(intent)};
    plan.isCover = intent.prefersCover || plan.possible > intent.mostSequences;
    std::map<Sequence, std::int64_t> rows = coverage.of(intent);
    const auto isKnown = [&](std::int64_t count) { return job.asksOnlyGaps && count >= job.writers; };
    std::vector<Sequence> known;
    Cover cover(intent);
    for (const auto& [sequence, count] : rows) {
        if (isKnown(count)) {
            cover.add(known.emplace_back(sequence));
        }
    }
    const auto add = [&](const Sequence& sequence) {
        const State unlessOff = isKnown(rows[sequence]) ? State::noGap : State::asked;
        const State state = intent.switchedOff.contains(sequence) ? State::switchedOff : unlessOff;
        plan.sequences.push_back({.sequence = sequence, .state = state, .trainingRows = rows[sequence]});
        if (state == State::asked) {
            ++plan.asked;
            cover.add(sequence);
        }
    };
    if (plan.isCover) {
        std::ranges::for_each(coveringSet(intent, known, plan), add);
    } else {
        visitSequences(intent, add);
    }
    constexpr qsizetype mostNamed = 5;
    for (const Parameter& parameter : intent.parameters) {
        if (parameter.isUsed && parameter.values.empty() && plan.lackValues.size() <= mostNamed) {
            plan.lackValues << (plan.lackValues.size() < mostNamed ? qt(parameter.name) : Tr::tr("…"));
        }
    }
    plan.parameters = cover.parameters();
    plan.pairs = cover.pairs();
    return plan;
}

QString IntentPlan::sentence() const {
    if (possible == 0) {
        return Tr::tr("No sequence can hold all the required parameters. Allow longer ones, or require fewer.");
    }
    QString words = Tr::tr("Asks for %1 of the sequences (%2 in all).").arg(counted(asked), asCount(possible));
    if (pairs.all > 0) {
        words += u' ' + Tr::tr("Covered: %L1 of %L2 parameters, and %L3 of %L4 ordered pairs.")
                            .arg(parameters.covered)
                            .arg(parameters.all)
                            .arg(pairs.covered)
                            .arg(pairs.all);
    }
    const bool isShort = pairs.covered < pairs.all || parameters.covered < parameters.all;
    if (isShort && wholeCover > asked) {
        words += u' ' + Tr::tr("%L1 sequences would cover all.").arg(wholeCover);
    }
    return lackValues.isEmpty()
               ? words
               : words + u' ' + Tr::tr("The examples need a value for: %1.").arg(lackValues.join(u", "));
}

JobCost costOf(const JobDesign& job, std::int64_t sequences) {
    JobCost cost{.sequences = sequences, .phrasings = sequences * job.writers};
    cost.judgments = cost.phrasings * job.judges;
    cost.total = (static_cast<double>(cost.phrasings) * job.writingPrice) +
                 (static_cast<double>(cost.judgments) * job.judgingPrice);
    if (sequences > 0) {
        const std::int64_t checks = cost.judgments * job.checksPercent / 100;
        const std::int64_t tasks = cost.phrasings + cost.judgments + checks;
        const int each = std::max(1, job.tasksPerWorker);
        cost.fewestWorkers = std::max({job.writers, job.judges + 1, static_cast<int>((tasks + each - 1) / each)});
        const std::int64_t questions = checks + (std::int64_t{cost.fewestWorkers} * job.questionsToQualify);
        cost.ofQuestions = static_cast<double>(questions) * job.judgingPrice;
    }
    cost.isOverBudget = job.budget > 0 && !isAffordable(cost.total + cost.ofQuestions, job.budget);
    return cost;
}

bool isAffordable(double amount, double budget) {
    return amount <= budget * (1 + 1e-9);
}

QString JobCost::sentence() const {
    QString words = Tr::tr("Sequences: %1. Phrasings: %2. Judgments: %3. That costs %4")
                        .arg(counted(sequences), counted(phrasings), counted(judgments), asMoney(total));
    words += ofQuestions > 0 ? Tr::tr(", and about %1 more for questions.").arg(asMoney(ofQuestions)) : Tr::tr(".");
    if (sequences > 0) {
        words += u' ' + Tr::tr("It takes at least %L1 workers.").arg(fewestWorkers);
    }
    return isOverBudget ? words + u' ' + Tr::tr("It is over the budget.") : words;
}

void fitToBudget(JobDesign& job, const Coverage& coverage) {
    std::vector<std::pair<IntentDesign*, std::int64_t>> sizes;
    std::int64_t most = 1;
    for (IntentDesign& intent : job.intents) {
        if (intent.isUsed) {
            most = std::max(most, sizes.emplace_back(&intent, planOf(job, intent, coverage).asked).second);
        }
    }
    const auto isOverAt = [&](std::int64_t limit) {
        std::int64_t sequences = 0;
        for (const auto& [intent, size] : sizes) {
            sequences += std::min(size, limit);
        }
        return costOf(job, sequences).isOverBudget;
    };
    while (most > 1 && isOverAt(most)) {
        --most;
    }
    for (const auto& [intent, size] : sizes) {
        intent->mostSequences = size > most ? static_cast<int>(most) : intent->mostSequences;
    }
}

QString asCount(double sequences) {
    if (sequences < 1e15) {
        return counted(std::llround(sequences));
    }
    const auto exponent = static_cast<int>(std::floor(std::log10(sequences)));
    return Tr::tr("about %L1 × 10^%2").arg(sequences / std::pow(10, exponent), 0, 'f', 1).arg(exponent);
}

int decimalsOfMoney(double amount) {
    const std::int64_t units = std::llround(amount * 10'000);
    return 2 + (units % 100 != 0 ? 1 : 0) + (units % 10 != 0 ? 1 : 0);
}

QString asMoney(double amount) {
    return QLocale().toString(amount, 'f', decimalsOfMoney(amount));
}

} // namespace gleaner

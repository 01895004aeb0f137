#include "core/agree/checks.h"

#include "core/model/random.h"

namespace gleaner {
namespace {

/// One of its own domain if there is any, since the mistake should be one that people make.
bool swapIntent(Answer& answer, const Schema& schema, Random& random) {
    for (const bool staysInDomain : {true, false}) {
        std::vector<IntentId> others;
        for (const auto& [id, intent] : schema.intents) {
            if (id != answer.label.intent && (!staysInDomain || intent.domain == answer.label.domain)) {
                others.push_back(id);
            }
        }
        if (!others.empty()) {
            answer.verdict = Verdict::labelled;
            answer.label.intent = others[random.below(others.size())];
            answer.label.domain = schema.intents.at(answer.label.intent).domain;
            return true;
        }
    }
    return false;
}

bool dropSpan(Label& label, Random& random) {
    if (!label.slots || label.slots->empty()) {
        return false;
    }
    label.slots->erase(label.slots->begin() + random.below(label.slots->size()));
    return true;
}

} // namespace

std::vector<CheckResult> checksIn(const Dossier& dossier, const Standing& standing) {
    std::vector<CheckResult> results;
    const std::optional<Answer> known = standing.asAnswer();
    if (!known) {
        return results;
    }
    const auto note = [&](const CheckResult& result) {
        std::erase_if(results, [&](const CheckResult& earlier) {
            return earlier.person == result.person && earlier.batch == result.batch;
        });
        results.push_back(result);
    };
    Likeness likeness(dossier.text);
    for (const Answer& answer : dossier.answers) {
        if (answer.kind == AnswerKind::check) {
            // A batch asks for the slots too, while a file from elsewhere may have intents alone.
            const bool lacksSlots = answer.batch != 0 && !answer.label.slots && !known->label.spans().empty();
            note({.person = answer.person,
                  .batch = answer.batch,
                  .isRight = answer.givesMeaning() ? std::optional(!lacksSlots && likeness.agreesWith(answer, *known))
                                                   : std::nullopt,
                  .answer = &answer});
        }
    }
    for (const CastJudgment& cast : dossier.judgments) {
        if (const Opinion opinion = cast.judgment.opinion; cast.expected && cast.revision > standing.revision) {
            note({.person = cast.person,
                  .batch = cast.batch,
                  .isRight = opinion != Opinion::unsure ? std::optional(opinion == cast.expected) : std::nullopt,
                  .cast = &cast});
        }
    }
    return results;
}

std::pair<Answer, Opinion> checkToJudge(Answer known, const Schema& schema, UtteranceId row, BatchId batch) {
    Random random(combine(row, batch));
    const bool isSpoilt = random.below(2) == 0 && ((random.below(2) == 0 && dropSpan(known.label, random)) ||
                                                   swapIntent(known, schema, random) || dropSpan(known.label, random));
    return {std::move(known), isSpoilt ? Opinion::no : Opinion::yes};
}

} // namespace gleaner

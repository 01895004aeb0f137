#include "core/select/intent_doubt.h"

#include "core/learn/crf.h"
#include "core/learn/intent_model.h"
#include "core/select/familiarity.h"
#include "core/select/pool_scan.h"
#include "core/task/parallel.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

double lead(std::span<const float> confidences) {
    float best = 0;
    float next = 0;
    for (const float confidence : confidences) {
        next = std::max(next, std::min(best, confidence));
        best = std::max(best, confidence);
    }
    return best - next;
}

} // namespace

Selection selectByIntentDoubt(const Round& round, const Target& target, const Strategy& strategy, std::size_t size) {
    round.progress.begin(Tr::tr("Training"));
    std::unique_ptr<IntentModel> intents;
    std::unique_ptr<Crf> crf;
    inParallel({[&] { intents = std::make_unique<IntentModel>(round.training, round.progress); },
                [&] {
                    if (strategy.needs(Source::committeeAndCrf)) {
                        crf = std::make_unique<Crf>(round.training, target.domain, Crf::Purpose::selection,
                                                    round.progress);
                    }
                }});

    round.progress.begin(Tr::tr("Scoring the pool"));
    const Familiarity familiarity(round, target); // Off-topic rows are as confusing as hard ones.
    PerWorker<IntentModel::Scratch> intentScratch;
    PerWorker<Crf::Scratch> crfScratch;
    const auto doubt = [&](PoolRow, const Sentence& sentence, std::size_t worker) -> std::optional<PickScores> {
        if (familiarity.shortfall(sentence.words) > 0) {
            return std::nullopt;
        }
        PickScores scores{.score = lead(intents->confidences(sentence, intentScratch[worker]))};
        if (crf && crf->hasSlots()) {
            scores.score *= scores.crfConfidence.emplace(crf->confidence(sentence, crfScratch[worker]));
        }
        return scores;
    };
    const Shortlist passed = scanOpenRows(round, size, doubt);
    Selection selection = take(round, passed.best(), passed.offered());
    selection.facts.tally = passed.tally();
    selection.facts.lackedSlots = crf && !crf->hasSlots();
    if (const std::size_t missing = shortfall(round, selection, size); missing > 0) {
        const auto distance = [&](PoolRow, const Sentence& sentence, std::size_t) {
            return PickScores{.score = familiarity.shortfall(sentence.words)};
        };
        topUp(round, selection, scanOpenRows(round, missing, distance).best());
    }
    return selection;
}

} // namespace gleaner

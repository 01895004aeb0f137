#include "core/audit/intent_doubts.h"

#include "core/audit/intent_noise.h"
#include "core/audit/leave_one_out.h"
#include "core/learn/corpus_features.h"
#include "core/model/random.h"
#include "core/task/parallel.h"

#include <cmath>

namespace gleaner::audit {
namespace {

constexpr float ownShare = 0.5F;
constexpr float slotWeight = 8; // About that of a rare word.

/// The intent model's features, and the names of the slots.
ItemFeatures featuresOf(const TrainingSet& training, const Progress& progress) {
    const CorpusView corpus = training.corpus();
    const IntentFeatures features(corpus);
    CorpusFeatures ofTexts(features, corpus);
    ItemFeatures items;
    for (std::size_t text = 0; text < corpus.size(); ++text) {
        progress.checkCancelled();
        const IntentFeatures::Vector& vector = ofTexts.of(text);
        for (std::size_t at = 0; at < vector.features.size(); ++at) {
            items.add(vector.features[at], vector.values[at]);
        }
        for (const SlotSpan& span : training.examples()[text].label.spans()) {
            items.add(std::uint64_t{features.count()} + span.slot, slotWeight);
        }
        items.endItem();
    }
    return items;
}

std::vector<Contest> contestsOf(const LeaveOneOut& model, std::span<const std::uint32_t> given,
                                const Progress& progress) {
    std::vector<Contest> contests(given.size());
    const Chunks chunks{.total = given.size(), .size = 1024};
    parallelFor(chunks.count(), [&](std::size_t chunk, std::size_t) {
        progress.checkCancelled();
        std::vector<float> scratch;
        for (std::size_t text = chunks.begin(chunk); text < chunks.end(chunk); ++text) {
            if (given[text] != notFound) {
                contests[text] = Contest::of(given[text], model.scoresWithout(text, ownShare, scratch));
            }
        }
    });
    return contests;
}

} // namespace

std::vector<Doubt> doubtIntents(const AuditedTexts& texts, const Progress& progress) {
    const std::vector<IntentModel::Class> classes = IntentModel::classesIn(texts.training);
    std::vector<Doubt> doubts(texts.labels.size());
    if (classes.size() < 2) {
        return doubts;
    }
    std::vector<std::uint32_t> given;
    given.reserve(doubts.size());
    for (const Example& example : texts.training.examples()) {
        given.push_back(IntentModel::placeOf(example.label, classes));
    }
    LeaveOneOut model(featuresOf(texts.training, progress), given, classes.size());

    // The first training gives way easily, since the wrong labels are still in it. The second goes without them.
    model.train(3, 1, {}, progress);
    std::vector<Contest> contests = contestsOf(model, given, progress);
    IntentNoise noise(classes, contests);
    std::vector<float> trust(given.size(), 1);
    for (std::size_t text = 0; text < trust.size(); ++text) {
        if (!texts.isKept[text]) {
            trust[text] = static_cast<float>(1 / (1 + noise.judge(contests[text]).odds));
        }
    }
    model.train(2, 0.7F, trust, progress);
    contests = contestsOf(model, given, progress);
    noise = IntentNoise(classes, contests);

    for (std::size_t text = 0; text < doubts.size(); ++text) {
        if (const auto [odds, likeliest] = noise.judge(contests[text]); odds > 0) {
            doubts[text] = {.odds = odds,
                            .fault = Fault::intent,
                            .fix = {.domain = classes[likeliest].domain, .intent = classes[likeliest].intent}};
        }
    }
    return doubts;
}

} // namespace gleaner::audit

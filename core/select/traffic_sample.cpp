#include "core/select/traffic_sample.h"

#include "core/learn/intent_model.h"
#include "core/model/random.h"
#include "core/select/pool_scan.h"
#include "core/task/parallel.h"
#include "core/task/tr.h"

#include <cmath>
#include <map>
#include <unordered_map>

namespace gleaner {
namespace {

using Texts = std::vector<DrawnText>;

// Priority sampling (Duffield, Lund and Thorup 2007): keep the texts with the smallest chance / weight. With τ the
// inverse of that key for the first text left out, each kept one weighs max(its weight, τ).
double keyOf(std::uint64_t seed, PoolRow row, double weight) {
    return uniformOf(combine(seed, row)) / weight;
}

/// `best` has one more than `size`, unless there were no more. Since the `total` is known, the texts that weigh τ share
/// what the heavier ones leave of it, which takes out most of the noise.
Texts reweighted(const std::vector<Pick>& best, std::size_t size, double total, const auto& weightOf) {
    const double least = best.size() > size ? 1 / best[size].scores.score : 0;
    Texts texts;
    double light = 0;
    for (const Pick& pick : std::span(best).first(std::min(size, best.size()))) {
        const double weight = weightOf(pick.row);
        texts.push_back({.row = pick.row, .weight = weight});
        light += weight < least ? 1 : 0;
        total -= weight < least ? 0 : weight;
    }
    for (DrawnText& text : texts) {
        text.weight = text.weight < least ? total / light : text.weight;
    }
    return texts;
}

/// By the predicted domain, and by whether the model is sure. Errors gather where it is not.
void stratify(const Round& round, Texts& frame) {
    if (!round.training.hasLabels()) {
        return;
    }
    const IntentModel model(round.training, round.progress);
    PerWorker<IntentModel::Scratch> scratch;
    const Chunks chunks{.total = frame.size(), .size = 512};
    parallelFor(chunks.count(), [&](std::size_t chunk, std::size_t worker) {
        round.progress.checkCancelled();
        for (DrawnText& text : std::span(frame).first(chunks.end(chunk)).subspan(chunks.begin(chunk))) {
            const auto confidences = model.confidences(round.pool.sentence(text.row), scratch[worker]);
            const std::size_t verdict = model.verdict(confidences);
            text.stratum = (2 * model.classes()[verdict].domain) + (confidences[verdict] >= 0.7F ? 1 : 0);
        }
    });
}

struct Stratum {
    Texts texts;
    double total = 0;
    std::size_t size = 0;
};

/// The smallest strata are joined until each can have a few rows.
std::vector<Stratum> strataOf(const Texts& frame, std::size_t size) {
    constexpr std::size_t rowsForStratum = 10;
    std::map<int, Stratum> found;
    for (const DrawnText& text : frame) {
        found[text.stratum].texts.push_back(text);
        found[text.stratum].total += text.weight;
    }
    std::vector<Stratum> strata;
    strata.reserve(found.size());
    for (auto& [number, stratum] : found) {
        strata.push_back(std::move(stratum));
    }
    std::ranges::stable_sort(strata, std::greater(), &Stratum::total);
    for (; strata.size() > std::max<std::size_t>(1, size / rowsForStratum); strata.pop_back()) {
        Stratum& other = strata[strata.size() - 2];
        std::ranges::copy(strata.back().texts, std::back_inserter(other.texts));
        other.total += strata.back().total;
    }
    return strata;
}

/// By the square root of their traffic, which gives a rare domain enough rows at little cost to the overall figure.
void allocate(std::vector<Stratum>& strata, std::size_t size) {
    const auto claim = [](const Stratum& stratum) {
        if (stratum.size == stratum.texts.size()) {
            return 0.0;
        }
        return std::sqrt(stratum.total) / (stratum.size < 2 ? 1e-9 : static_cast<double>(stratum.size) + 0.5);
    };
    for (std::size_t given = 0; given < size; ++given) {
        ++std::ranges::max_element(strata, {}, claim)->size;
    }
}

} // namespace

std::vector<DrawnText> drawByTraffic(const Round& round, std::size_t size) {
    const std::vector<std::uint32_t> counts = countsIn(round);
    const auto key = [&](PoolRow row, const Sentence&, std::size_t) {
        return PickScores{.score = keyOf(round.seed, row, counts[row])};
    };
    double total = 0;
    for (PoolRow row = 0; row < counts.size(); ++row) {
        total += round.open.contains(row) ? counts[row] : 0;
    }
    return reweighted(scanOpenRows(round, size + 1, key).best(), size, total, [&](PoolRow row) { return counts[row]; });
}

std::vector<DrawnText> thinned(std::span<const DrawnText> texts, std::size_t size, std::uint64_t seed) {
    Shortlist shortlist(size + 1);
    std::unordered_map<PoolRow, double> weights;
    double total = 0;
    for (const DrawnText& text : texts) {
        shortlist.offer({.row = text.row, .scores = {.score = keyOf(seed, text.row, text.weight)}});
        weights[text.row] = text.weight;
        total += text.weight;
    }
    return reweighted(shortlist.best(), size, total, [&](PoolRow row) { return weights.at(row); });
}

std::vector<DrawnText> sampleTraffic(const Round& round, std::size_t size) {
    round.progress.begin(Tr::tr("Sampling the traffic"));
    // A first, large sample spares the model the whole pool.
    Texts frame = drawByTraffic(round, std::max<std::size_t>(50'000, 10 * size));
    stratify(round, frame);
    std::vector<Stratum> strata = strataOf(frame, size);
    allocate(strata, std::min(size, frame.size()));
    Texts sample;
    for (int number = 0; const Stratum& stratum : strata) {
        for (DrawnText& text : thinned(stratum.texts, stratum.size, round.seed + 1)) {
            text.stratum = number;
            sample.push_back(text);
        }
        ++number;
    }
    Random(round.seed).shuffle(sample);
    return sample;
}

} // namespace gleaner

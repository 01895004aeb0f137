#include "core/audit/span_doubts.h"

#include "core/audit/span_edits.h"
#include "core/task/parallel.h"

#include <Eigen/Core>

#include <cmath>
#include <map>

namespace gleaner::audit {
namespace {

using Rates = Eigen::Array4d;

Rates gainsOf(const SpanEdits& edits) {
    const auto gainOf = [](const SpanEdit& edit) { return edit.ratio > 0 ? edit.gain : -100; };
    return {gainOf(edits[0]), gainOf(edits[1]), gainOf(edits[2]), gainOf(edits[3])};
}

/// How common each fault is in these labels, and how many times over a gain counts. Where the rules of tagging are
/// strict, the models are hardly ever wrong, and a slighter dissent tells.
struct SpanNoise {
    double strictness = 1;
    Rates rates = Rates::Ones();

    [[nodiscard]] Rates oddsOf(const SpanEdits& edits) const {
        const Rates ratios(edits[0].ratio, edits[1].ratio, edits[2].ratio, edits[3].ratio);
        return rates * ratios * ((strictness - 1) * gainsOf(edits)).exp();
    }
};

/// Each domain's texts whose slots somebody looked at. A large domain is dealt into several parts, which bounds the
/// memory. The largest come first, so that the threads end together.
std::vector<std::vector<std::uint32_t>> partsOf(const AuditedTexts& texts) {
    constexpr std::size_t mostTokens = 150'000;
    const CorpusView corpus = texts.training.corpus();
    std::map<DomainId, std::vector<std::uint32_t>> domains;
    std::map<DomainId, std::size_t> tokens;
    for (std::uint32_t text = 0; text < texts.labels.size(); ++text) {
        if (const TokenLabel& label = texts.labels[text]; label.domain != noId && label.tags) {
            domains[label.domain].push_back(text);
            tokens[label.domain] += corpus.words(text).size();
        }
    }
    std::vector<std::vector<std::uint32_t>> parts;
    for (const auto& [domain, members] : domains) {
        const std::size_t first = parts.size();
        const std::size_t count = 1 + (tokens[domain] / mostTokens);
        parts.resize(first + count);
        for (std::size_t place = 0; place < members.size(); ++place) {
            parts[first + (place % count)].push_back(members[place]);
        }
    }
    std::ranges::stable_sort(parts, std::greater(), [](const auto& part) { return part.size(); });
    return parts;
}

/// The rates by expectation-maximisation. Also returns the log likelihood of the given spans.
std::pair<SpanNoise, double> fitRates(std::span<const SpanEdits> texts, double strictness) {
    constexpr double assumedTexts = 50; // Keeps a small project from extremes.
    constexpr double assumedRate = 0.005;
    std::vector<Rates> ratios;
    double likelihood = 0;
    for (const SpanEdits& edits : texts) {
        if (std::ranges::any_of(edits, [](const SpanEdit& edit) { return edit.ratio > 0; })) {
            ratios.push_back(SpanNoise{.strictness = strictness}.oddsOf(edits));
            likelihood -= std::log1p((strictness * gainsOf(edits)).exp().sum());
        }
    }
    Rates rates = Rates::Constant(assumedRate);
    for (int round = 0; round < 10; ++round) {
        Rates faults = Rates::Constant(assumedTexts * assumedRate);
        for (const Rates& ratio : ratios) {
            faults += rates * ratio / (1 + (rates * ratio).sum());
        }
        rates = faults / (assumedTexts + static_cast<double>(ratios.size()));
    }
    for (const Rates& ratio : ratios) {
        likelihood += std::log1p((rates * ratio).sum()) - std::log1p(rates.sum());
    }
    return {{.strictness = strictness, .rates = rates}, likelihood};
}

SpanNoise noiseOf(std::span<const SpanEdits> texts) {
    constexpr double clearlyBetter = 5; // In log likelihood, which a few dozen texts cannot give.
    auto best = fitRates(texts, 1);
    best.second += clearlyBetter;
    for (const double strictness : {1.4, 2.0, 2.8, 4.0}) {
        if (const auto fit = fitRates(texts, strictness); fit.second > best.second) {
            best = fit;
        }
    }
    return best.first;
}

TokenLabel edited(const TokenLabel& label, const SpanEdit& edit) {
    std::vector<TokenSlot> tags(label.tagsIfAny().begin(), label.tagsIfAny().end());
    std::fill(tags.begin() + edit.cleared.first, tags.begin() + edit.cleared.end, TokenSlot());
    for (std::uint32_t at = edit.tagged.first; at < edit.tagged.end; ++at) {
        tags[at] = {.slot = edit.slot, .continues = at > edit.tagged.first};
    }
    return {.domain = label.domain, .intent = label.intent, .tags = std::move(tags)};
}

} // namespace

std::vector<Doubt> doubtSpans(const AuditedTexts& texts, const Progress& progress) {
    const std::vector<std::vector<std::uint32_t>> parts = partsOf(texts);
    std::vector<SpanEdits> edits(texts.labels.size());
    parallelFor(parts.size(), [&](std::size_t part, std::size_t) {
        const std::vector<SpanEdits> own = weighSpanEdits(texts, parts[part], progress);
        for (std::size_t place = 0; place < own.size(); ++place) {
            edits[parts[part][place]] = own[place];
        }
    });
    const SpanNoise noise = noiseOf(edits);
    std::vector<Doubt> doubts(edits.size());
    for (std::size_t text = 0; text < edits.size(); ++text) {
        const Rates odds = noise.oddsOf(edits[text]);
        if (Eigen::Index kind = 0; odds.maxCoeff(&kind) > 0) {
            doubts[text] = {.odds = odds.sum(),
                            .fault = static_cast<Fault>(static_cast<Eigen::Index>(Fault::slotName) + kind),
                            .fix = edited(texts.labels[text], edits[text].at(kind))};
        }
    }
    return doubts;
}

} // namespace gleaner::audit

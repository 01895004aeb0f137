#include "core/audit/span_doubts.h"

#include "core/audit/span_edits.h"
#include "core/task/parallel.h"

#include <Eigen/Core>

#include <map>

namespace gleaner::audit {
namespace {

using Rates = Eigen::Array4d;

Rates ratiosOf(const SpanEdits& edits) {
    return {edits[0].ratio, edits[1].ratio, edits[2].ratio, edits[3].ratio};
}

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

/// How common each fault is in these labels, by expectation-maximisation.
Rates ratesOf(std::span<const SpanEdits> texts) {
    constexpr double assumedTexts = 50; // Keeps a small project from extremes.
    constexpr double assumedRate = 0.005;
    Rates rates = Rates::Constant(assumedRate);
    for (int round = 0; round < 10; ++round) {
        Rates faults = Rates::Constant(assumedTexts * assumedRate);
        double count = assumedTexts;
        for (const SpanEdits& edits : texts) {
            const Rates odds = rates * ratiosOf(edits);
            faults += odds / (1 + odds.sum());
            count += odds.sum() > 0 ? 1 : 0;
        }
        rates = faults / count;
    }
    return rates;
}

TokenLabel edited(TokenLabel label, const SpanEdit& edit) {
    std::vector<TokenSlot>& tags = label.tags.value();
    std::fill(tags.begin() + edit.cleared.first, tags.begin() + edit.cleared.end, TokenSlot());
    for (std::uint32_t at = edit.tagged.first; at < edit.tagged.end; ++at) {
        tags[at] = {.slot = edit.slot, .continues = at > edit.tagged.first};
    }
    return label;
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
    const Rates rates = ratesOf(edits);
    std::vector<Doubt> doubts(edits.size());
    for (std::size_t text = 0; text < edits.size(); ++text) {
        const Rates odds = rates * ratiosOf(edits[text]);
        if (Eigen::Index kind = 0; odds.maxCoeff(&kind) > 0) {
            doubts[text] = {.odds = odds.sum(),
                            .fault = static_cast<Fault>(static_cast<Eigen::Index>(Fault::slotName) + kind),
                            .fix = edited(texts.labels[text], edits[text].at(kind))};
        }
    }
    return doubts;
}

} // namespace gleaner::audit

#include "core/audit/audit.h"

#include "core/audit/evidence.h"
#include "core/audit/intent_doubts.h"
#include "core/audit/span_doubts.h"
#include "core/task/parallel.h"

#include <map>

namespace gleaner::audit {
namespace {

/// The rows of one text that have the same label.
struct Version {
    TokenLabel label;
    std::vector<std::size_t> open{};
    std::int64_t rows = 0;
    std::size_t latest = 0;
    bool isKept = false;
};

/// For each distinct text, in the order of a `TrainingSet`.
std::vector<std::vector<Version>> versionsOf(const Rows& rows, const Progress& progress) {
    KeyIndex<TwinKey> texts(rows.twins.size());
    std::vector<std::vector<Version>> versions;
    Tokenizer tokenizer;
    for (std::size_t row = 0; row < rows.examples.size(); ++row) {
        progress.checkCancelled();
        const std::uint32_t text = texts.insert(rows.twins[row]).first;
        versions.resize(texts.size());
        TokenLabel label = TokenLabel::of(rows.examples[row], tokenizer);
        const auto same = std::ranges::find(versions[text], label, &Version::label);
        Version& version =
            same != versions[text].end() ? *same : versions[text].emplace_back(Version{std::move(label)});
        ++version.rows;
        version.latest = row;
        version.isKept |= rows.scrutiny[row] == Scrutiny::kept || version.label.domain == noId;
        if (rows.scrutiny[row] == Scrutiny::open) {
            version.open.push_back(row);
        }
    }
    return versions;
}

AuditedTexts textsOf(const Rows& rows, std::span<const std::vector<Version>> versions) {
    AuditedTexts texts{.training = TrainingSet({rows.examples.begin(), rows.examples.end()}, rows.twins)};
    Tokenizer tokenizer;
    for (std::size_t text = 0; text < versions.size(); ++text) {
        const TokenLabel& label = texts.labels.emplace_back(TokenLabel::of(texts.training.examples()[text], tokenizer));
        texts.isKept.push_back(std::ranges::find(versions[text], label, &Version::label)->isKept);
    }
    return texts;
}

/// A suspect, before its fix is spelt out.
struct Charge {
    std::uint32_t text = 0;
    const Version* version = nullptr;
    Doubt doubt{};
    const Version* better = nullptr; ///< Among its twins.
};

bool changesIntent(const TokenLabel& given, const TokenLabel& fix) {
    return TokenLabel{.domain = given.domain, .intent = given.intent}.contradicts(fix);
}

/// Among twins that disagree, a kept label wins, then the most frequent, then one that the models would rather have
/// than the label that trains, and then that one.
const Version& bestAmong(std::span<const Version> versions, const TokenLabel& training, const Doubt& ofIntent,
                         const Doubt& ofSpans) {
    constexpr double slightDoubt = 0.0002; // A doubt reckons with mistakes being rare, but here one is certain.
    return *std::ranges::max_element(versions, {}, [&](const Version& version) {
        const Doubt& doubt = changesIntent(training, version.label) ? ofIntent : ofSpans;
        const bool isPreferred = doubt.odds > slightDoubt && !doubt.fix.contradicts(version.label);
        return std::tuple(version.isKept, version.rows, isPreferred, version.label == training, version.latest);
    });
}

void chargeText(std::uint32_t text, std::span<const Version> versions, const TokenLabel& training,
                const Doubt& ofIntent, const Doubt& ofSpans, Focus focus, std::vector<Charge>& charges) {
    constexpr double oddsOfOutvoted = 10;
    const Version& best = bestAmong(versions, training, ofIntent, ofSpans);
    for (const Version& version : versions) {
        if (version.isKept || version.open.empty()) {
            continue;
        }
        const double odds = version.label == training ? ofIntent.odds + ofSpans.odds : 0;
        if (!version.label.contradicts(best.label)) {
            Charge charge{
                .text = text, .version = &version, .doubt = ofIntent.odds >= ofSpans.odds ? ofIntent : ofSpans};
            charge.doubt.odds = odds;
            charges.push_back(std::move(charge));
        } else if (focus != (changesIntent(version.label, best.label) ? Focus::spans : Focus::intents)) {
            const double majority = std::max(1.0, static_cast<double>(best.rows) / static_cast<double>(version.rows));
            charges.push_back(
                {.text = text,
                 .version = &version,
                 .doubt = {.odds = odds + (oddsOfOutvoted * majority), .fault = Fault::twin, .fix = best.label},
                 .better = &best});
        }
    }
}

double scoreOf(const Charge& charge) {
    return charge.doubt.odds / (1 + charge.doubt.odds);
}

} // namespace

std::vector<Suspect> findSuspects(const Rows& rows, const Request& request, const Progress& progress) {
    const std::vector<std::vector<Version>> versions = versionsOf(rows, progress);
    const AuditedTexts texts = textsOf(rows, versions);
    std::vector<Doubt> ofIntents;
    std::vector<Doubt> ofSpans;
    const std::size_t count = versions.size();
    inParallel(
        {[&] { ofIntents = request.focus != Focus::spans ? doubtIntents(texts, progress) : std::vector<Doubt>(count); },
         [&] { ofSpans = request.focus != Focus::intents ? doubtSpans(texts, progress) : std::vector<Doubt>(count); }});

    std::vector<Charge> charges;
    for (std::uint32_t text = 0; text < count; ++text) {
        chargeText(text, versions[text], texts.labels[text], ofIntents[text], ofSpans[text], request.focus, charges);
    }
    std::erase_if(charges, [](const Charge& charge) { return charge.doubt.odds == 0; });
    std::ranges::stable_sort(charges, std::greater(), [](const Charge& charge) { return charge.doubt.odds; });
    charges.resize(std::min(charges.size(), request.top));

    constexpr std::size_t mostExplained = 1000;
    std::vector<Suspect> suspects;
    std::vector<Claim> claims;
    suspects.reserve(charges.size()); // The claims point into them.
    Tokenizer tokenizer;
    for (const Charge& charge : charges) {
        if (!request.takesAnyDoubt && !isWorthALook(suspects.size(), scoreOf(charge))) {
            break;
        }
        const auto& [text, version, doubt, better] = charge;
        const Example& example = rows.examples[version->open.front()];
        suspects.push_back({.rows = version->open,
                            .suspicion = {.fault = doubt.fault,
                                          .score = scoreOf(charge),
                                          .fix = doubt.fix.appliedTo(example, tokenizer)}});
        Evidence& evidence = suspects.back().suspicion.evidence;
        if (better != nullptr) {
            evidence = {
                .likeFix = better->rows, .likeGiven = version->rows - 1, .examples = {rows.examples[better->latest]}};
        } else if (suspects.size() <= mostExplained) {
            claims.push_back({.text = text, .spelling = example.text, .doubt = &doubt, .evidence = &evidence});
        }
    }
    gatherEvidence(texts, claims, progress);
    return suspects;
}

} // namespace gleaner::audit

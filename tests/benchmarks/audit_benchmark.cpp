// Plants mistakes in a corpus, and counts how many the audit finds:  audit_benchmark CORPUS [ROWS [SEEDS [KIND...]]]
// Each kind goes into 5% of the rows by itself. "Found" is their share of a list of that length, in which the audit
// looks for everything, and "fixed" the share of those whose fix restores the label.

#include "core/audit/audit.h"
#include "core/learn/similar_texts.h"
#include "core/model/random.h"
#include "core/project/corpus_loading.h"
#include "core/task/tr.h"
#include "core/text/figures.h"

#include <QElapsedTimer>

#include <iostream>

using namespace gleaner;
using audit::TokenLabel;

namespace {

constexpr std::size_t rowsPerMistake = 20;

/// Each way of spoiling a label returns false where it does not apply.
class Spoiler {
public:
    Spoiler(const TrainingSet& clean, std::uint64_t seed)
        : m_clean(clean), m_similar(clean.corpus(), {}), m_random(seed) {
        std::set<std::pair<DomainId, IntentId>> intents;
        std::set<std::pair<DomainId, SlotId>> slots;
        for (const auto& [text, label] : clean.examples()) {
            if (intents.emplace(label.domain, label.intent).second) {
                m_intentsOf[label.domain].push_back(label.intent);
            }
            for (const SlotSpan& span : label.spans()) {
                if (slots.emplace(label.domain, span.slot).second) {
                    m_slotsOf[label.domain].push_back(span.slot);
                }
            }
        }
    }

    bool siblingIntent(std::size_t /*row*/, TokenLabel& label) {
        return replace(label.intent, m_intentsOf[label.domain]);
    }

    /// That of any row, so that common intents draw most mistakes.
    bool commonIntent(std::size_t /*row*/, TokenLabel& label) {
        return copyIntent(m_random.below(m_clean.examples().size()), label);
    }

    /// That of the nearest row with another intent, which is the hardest to tell.
    bool similarIntent(std::size_t row, TokenLabel& label) {
        return std::ranges::any_of(m_similar.nearest(m_clean.corpus().words(row), 50),
                                   [&](std::uint32_t other) { return copyIntent(other, label); });
    }

    bool slotName(std::size_t /*row*/, TokenLabel& label) {
        const std::span<TokenSlot> span = anySpan(label);
        if (span.empty() || !replace(span.front().slot, m_slotsOf[label.domain])) {
            return false;
        }
        std::ranges::fill(span.subspan(1), TokenSlot{.slot = span.front().slot, .continues = true});
        return true;
    }

    /// One end moves by a token.
    bool boundary(std::size_t /*row*/, TokenLabel& label) {
        const std::span<TokenSlot> span = anySpan(label);
        if (span.empty() || !label.tags) {
            return false;
        }
        std::vector<TokenSlot>& tags = *label.tags;
        const SlotId slot = span.front().slot;
        std::ptrdiff_t first = span.data() - tags.data();
        std::ptrdiff_t end = first + std::ssize(span);
        std::ranges::fill(span, TokenSlot());
        (m_random.below(2) == 0 ? first : end) += m_random.below(2) == 0 ? 1 : -1;
        if (first < 0 || first >= end || end > std::ssize(tags) || tags[first].slot != noId ||
            tags[end - 1].slot != noId) {
            return false;
        }
        for (std::ptrdiff_t at = first; at < end; ++at) {
            tags[at] = {.slot = slot, .continues = at > first};
        }
        return true;
    }

    bool missingSpan(std::size_t /*row*/, TokenLabel& label) {
        const std::span<TokenSlot> span = anySpan(label);
        std::ranges::fill(span, TokenSlot());
        return !span.empty();
    }

    /// One word gets any slot of the domain.
    bool needlessSpan(std::size_t /*row*/, TokenLabel& label) {
        if (!label.tags || label.tags->empty()) {
            return false;
        }
        TokenSlot& tag = label.tags->at(m_random.below(label.tags->size()));
        return tag.slot == noId && replace(tag.slot, m_slotsOf[label.domain]);
    }

private:
    bool replace(std::int32_t& id, std::vector<std::int32_t> choices) {
        std::erase(choices, id);
        id = choices.empty() ? id : choices[m_random.below(choices.size())];
        return !choices.empty();
    }

    bool copyIntent(std::size_t row, TokenLabel& label) const {
        const Label& other = m_clean.examples()[row].label;
        label.domain = other.domain;
        return std::exchange(label.intent, other.intent) != other.intent;
    }

    std::span<TokenSlot> anySpan(TokenLabel& label) {
        std::vector<std::span<TokenSlot>> spans;
        for (TokenSlot& tag : label.tags ? std::span(*label.tags) : std::span<TokenSlot>()) {
            if (tag.continues) {
                spans.back() = {spans.back().data(), spans.back().size() + 1};
            } else if (tag.slot != noId) {
                spans.emplace_back(&tag, 1);
            }
        }
        return spans.empty() ? std::span<TokenSlot>() : spans[m_random.below(spans.size())];
    }

    const TrainingSet& m_clean;
    SimilarTexts m_similar;
    Random m_random;
    std::map<DomainId, std::vector<IntentId>> m_intentsOf;
    std::map<DomainId, std::vector<SlotId>> m_slotsOf;
};

struct Kind {
    const char* name;
    bool (Spoiler::*spoil)(std::size_t, TokenLabel&);
};

constexpr auto kinds = std::to_array<Kind>({{"none", nullptr},
                                            {"sibling", &Spoiler::siblingIntent},
                                            {"common", &Spoiler::commonIntent},
                                            {"similar", &Spoiler::similarIntent},
                                            {"slot", &Spoiler::slotName},
                                            {"boundary", &Spoiler::boundary},
                                            {"missing", &Spoiler::missingSpan},
                                            {"needless", &Spoiler::needlessSpan}});

struct Tally {
    double runs = 0;
    double planted = 0;
    double found = 0;
    double fixed = 0;
    double listed = 0; ///< As worth a look.
    double plantedListed = 0;
    double seconds = 0;
};

void runOnce(const TrainingSet& whole, std::size_t size, const Kind& kind, std::uint64_t seed, Tally& tally) {
    std::vector<std::uint32_t> order = firstNumbers(whole.examples().size());
    Random(seed).shuffle(order);
    order.resize(std::min(size, order.size()));
    const TrainingSet clean = whole.only(order);
    std::vector<Example> examples(clean.examples().begin(), clean.examples().end());
    Spoiler spoiler(clean, combine(seed, 1));
    Tokenizer tokenizer;
    std::set<std::size_t> planted;
    Random(combine(seed, 2)).shuffle(order = firstNumbers(order.size()));
    for (const std::uint32_t row : order) {
        if (TokenLabel label = TokenLabel::of(examples[row], tokenizer);
            kind.spoil != nullptr && planted.size() < order.size() / rowsPerMistake &&
            (spoiler.*kind.spoil)(row, label)) {
            examples[row].label = label.appliedTo(examples[row], tokenizer);
            planted.insert(row);
        }
    }
    if (planted.empty() && kind.spoil != nullptr) {
        return;
    }
    const std::vector<audit::Scrutiny> open(examples.size());
    QElapsedTimer timer;
    timer.start();
    const std::vector<audit::Suspect> suspects = audit::findSuspects(
        {examples, clean.tokens().twins(), open}, {.top = order.size() / 3, .takesAnyDoubt = true}, {});
    tally.seconds += static_cast<double>(timer.elapsed()) / 1000;
    ++tally.runs;
    tally.planted += static_cast<double>(planted.size());
    for (std::size_t place = 0; const auto& [rows, suspicion] : suspects) {
        const Example& truth = clean.examples()[rows.front()];
        const bool isPlanted = planted.contains(rows.front());
        if (place < planted.size() && isPlanted) {
            ++tally.found;
            tally.fixed +=
                TokenLabel::of({truth.text, suspicion.fix}, tokenizer) == TokenLabel::of(truth, tokenizer) ? 1 : 0;
        }
        if (audit::isWorthALook(place++, suspicion.score)) {
            ++tally.listed;
            tally.plantedListed += isPlanted ? 1 : 0;
        }
    }
}

void report(const Kind& kind, const Tally& tally) {
    const auto share = [](double part, double whole) { return whole > 0 ? asPercent(part / whole) : dash(); };
    const QString line = qt("%1: found %2, fixed %3; %4 rows are worth a look, with %5 of the mistakes; %6 s")
                             .arg(qt(kind.name), share(tally.found, tally.planted), share(tally.fixed, tally.found),
                                  asAmount(tally.listed / tally.runs), share(tally.plantedListed, tally.planted),
                                  asAmount(tally.seconds / tally.runs));
    std::cout << line.toStdString() << '\n' << std::flush;
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.empty()) {
        std::cerr << "Usage: audit_benchmark CORPUS [ROWS [SEEDS [KIND...]]]\n";
        return 2;
    }
    const Result<void> result = guarded([&] {
        const std::size_t rows = arguments.size() > 1 ? std::stoul(arguments[1]) : 15'000;
        const std::size_t seeds = arguments.size() > 2 ? std::stoul(arguments[2]) : 3;
        const auto wanted = std::span(arguments).subspan(std::min<std::size_t>(3, arguments.size()));
        Progress progress;
        const TrainingSet whole(required(loadCorpus(qt(arguments.front()), progress)).training);
        for (const Kind& kind : kinds) {
            Tally tally;
            for (std::size_t seed = 1; seed <= seeds && (wanted.empty() || std::ranges::count(wanted, kind.name) > 0);
                 ++seed) {
                runOnce(whole, rows, kind, seed, tally);
            }
            if (tally.runs > 0) {
                report(kind, tally);
            }
        }
    });
    if (!result) {
        std::cerr << result.error().message.toStdString() << '\n';
    }
    return result ? 0 : 1;
}

// Hides part of a corpus from the labels, and looks for it in the pool:  discovery_benchmark CORPUS [SEEDS]
// A cluster counts for the intent that most of its rows have. Every figure is of the first ten clusters.

#include "core/discover/clusters.h"
#include "core/model/random.h"
#include "core/project/corpus_loading.h"
#include "core/task/tr.h"
#include "core/text/figures.h"

#include <cmath>
#include <ctime>
#include <iostream>

using namespace gleaner;

namespace {

constexpr std::size_t listLength = 10;

struct Scenario {
    const char* name;
    bool hidesDomains;
    double hiddenShare;
    /// For each known intent. Without it there are 1,000 labels, drawn at random.
    std::size_t labelsEach;
};

constexpr std::array scenarios{Scenario{"a fifth of the intents, 10 labels each", false, 0.2, 10},
                               Scenario{"a fifth of the domains, 1,000 labels", true, 0.2, 0},
                               Scenario{"everything", true, 1, 0}, Scenario{"nothing, 1,000 labels", true, 0, 0}};

struct Tally {
    double hidden = 0;
    double found = 0;
    double listed = 0;
    double known = 0;
    double purity = 0; ///< Summed over the clusters of hidden intents.
    std::vector<double> sizeErrors;
    double seconds = 0; ///< Of processor time, on all threads together.
};

std::set<IntentId> hiddenIntents(std::span<const Example> examples, const Scenario& scenario, Random& random) {
    std::map<std::int32_t, std::set<IntentId>> intentsOf;
    for (const auto& [text, label] : examples) {
        intentsOf[scenario.hidesDomains ? label.domain : label.intent].insert(label.intent);
    }
    std::vector<std::pair<std::int32_t, std::set<IntentId>>> parts(intentsOf.begin(), intentsOf.end());
    random.shuffle(parts);
    parts.resize(static_cast<std::size_t>(std::lround(scenario.hiddenShare * static_cast<double>(parts.size()))));
    std::set<IntentId> hidden;
    for (auto& [id, intents] : parts) {
        hidden.merge(intents);
    }
    return hidden;
}

void score(const discover::Findings& findings, std::span<const IntentId> truth, const std::set<IntentId>& hidden,
           Tally& tally) {
    std::set<IntentId> found;
    for (const discover::Cluster& cluster : findings.clusters) {
        std::map<IntentId, double> shares;
        for (const discover::Member& member : cluster.members) {
            shares[truth[member.row]] += member.utterances / cluster.utterances;
        }
        const auto [intent, share] = *std::ranges::max_element(shares, {}, [](const auto& one) { return one.second; });
        ++tally.listed;
        if (!hidden.contains(intent)) {
            ++tally.known;
            continue;
        }
        tally.purity += share;
        if (found.insert(intent).second) {
            const auto size = static_cast<double>(std::ranges::count(truth, intent));
            tally.sizeErrors.push_back(std::abs(cluster.utterances - size) / size);
        }
    }
    tally.hidden += static_cast<double>(hidden.size());
    tally.found += static_cast<double>(found.size());
}

void runOnce(const TrainingSet& whole, const Scenario& scenario, std::uint64_t seed, Tally& tally) {
    Random random(seed);
    const std::set<IntentId> hidden = hiddenIntents(whole.examples(), scenario, random);
    std::vector<std::uint32_t> order = firstNumbers(whole.examples().size());
    random.shuffle(order);
    std::map<IntentId, std::size_t> seen;
    std::vector<std::uint32_t> labelled;
    std::vector<IntentId> truth;
    const auto texts = std::make_shared<Corpus>();
    const CorpusView corpus = whole.corpus();
    for (const std::uint32_t row : order) {
        const IntentId intent = whole.examples()[row].label.intent;
        if (!hidden.contains(intent) &&
            (scenario.labelsEach > 0 ? seen[intent]++ < scenario.labelsEach : labelled.size() < 1000)) {
            labelled.push_back(row);
        } else {
            texts->add(corpus.sentence(row), whole.tokens().twins()[row]);
            truth.push_back(intent);
        }
    }
    Pool pool;
    pool.append(texts);
    OpenRows open(pool, {});
    const TrainingSet training = whole.only(labelled);
    Progress progress;
    const std::clock_t start = std::clock();
    const discover::Findings findings = discover::findNewClusters(
        {.pool = pool, .open = open, .training = training, .counts = pool.counts()}, listLength, progress);
    tally.seconds += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    score(findings, truth, hidden, tally);
}

void report(const Scenario& scenario, Tally tally, double runs) {
    const auto share = [](double part, double whole) { return whole > 0 ? asPercent(part / whole) : dash(); };
    std::ranges::sort(tally.sizeErrors);
    const QString line =
        qt("Hiding %1: found %2 of %3 intents; purity %4; %5 of %6 listed are known; median size error %7; %8 s")
            .arg(qt(scenario.name), asAmount(tally.found / runs), asAmount(tally.hidden / runs),
                 share(tally.purity, tally.listed - tally.known), share(tally.known, tally.listed),
                 asAmount(tally.listed / runs),
                 tally.sizeErrors.empty() ? dash() : asPercent(tally.sizeErrors[tally.sizeErrors.size() / 2]),
                 asAmount(tally.seconds / runs));
    std::cout << line.toStdString() << '\n' << std::flush;
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.empty()) {
        std::cerr << "Usage: discovery_benchmark CORPUS [SEEDS]\n";
        return 2;
    }
    const Result<void> result = guarded([&] {
        const std::size_t seeds = arguments.size() > 1 ? std::stoul(arguments[1]) : 5;
        Progress progress;
        const TrainingSet whole(required(loadCorpus(qt(arguments.front()), progress)).training);
        for (const Scenario& scenario : scenarios) {
            Tally tally;
            for (std::size_t seed = 1; seed <= seeds; ++seed) {
                runOnce(whole, scenario, seed, tally);
            }
            report(scenario, tally, static_cast<double>(seeds));
        }
    });
    if (!result) {
        std::cerr << result.error().message.toStdString() << '\n';
    }
    return result ? 0 : 1;
}

#include "core/evaluate/simulation.h"

#include "core/evaluate/simulation_outcomes.h"
#include "core/model/random.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

using namespace simulation;

void addOutcomes(Simulation& result, const Plan& plan, const Trials& trials, const Progress& progress) {
    const std::vector<std::uint32_t> subjects = firstNumbers(plan.subjects.size());
    const std::vector<SimulationOutcome> overall = outcomesOf(plan, trials, subjects);
    for (std::size_t arm = 0; arm < plan.arms.size(); ++arm) {
        result.arms.push_back({.strategy = std::string(plan.arms[arm].strategy->name),
                               .isInOneRound = plan.arms[arm].rounds < plan.arms.front().rounds,
                               .overall = overall[arm]});
    }
    for (const std::uint32_t subject : subjects) {
        progress.checkCancelled();
        result.targets.push_back(plan.subjects[subject].facts);
        const std::vector<SimulationOutcome> own = outcomesOf(plan, trials, {&subject, 1});
        for (std::size_t arm = 0; arm < plan.arms.size(); ++arm) {
            result.arms[arm].byTarget.push_back(own[arm]);
            for (std::size_t seed = 0; seed < plan.seeds(); ++seed) {
                result.arms[arm].lackedBoundary |= trials.at(subject, seed, arm).lackedBoundary;
            }
        }
    }
}

} // namespace

Result<Simulation> simulate(LabelledCorpus corpus, const SimulationSettings& settings, Progress& progress) {
    return guarded([&] {
        progress.begin(Tr::tr("Preparing the corpus"));
        Simulation result{.heldOutTestRows = corpus.test.empty()};
        const Material material(std::move(corpus));
        const Plan plan = planFor(material, settings);
        result.settings = plan.settings;
        result.trainingRows = std::ssize(material.training());
        addOutcomes(result, plan, Trials(material, plan, progress), progress);
        return result;
    });
}

} // namespace gleaner

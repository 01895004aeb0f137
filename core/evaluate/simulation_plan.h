#pragma once

#include "core/evaluate/simulation.h"
#include "core/evaluate/simulation_judge.h"

namespace gleaner::simulation {

/// Settings that have been checked against a corpus, with their names looked up.
struct Plan {
    struct Subject {
        Simulation::Target facts;
        Target target;
        Exam exam;
    };
    struct Arm {
        const Strategy* strategy;
        std::size_t rounds;
        std::size_t size;
    };

    SimulationSettings settings;
    std::vector<Subject> subjects{};
    std::vector<Arm> arms{};

    [[nodiscard]] std::size_t seeds() const { return static_cast<std::size_t>(settings.seeds); }
};

/// Fails with a message that says what would do instead.
Plan planFor(const Material& material, SimulationSettings settings);

} // namespace gleaner::simulation

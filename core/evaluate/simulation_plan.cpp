#include "core/evaluate/simulation_plan.h"

#include "core/task/tr.h"
#include "core/text/counted.h"
#include "core/text/schema_names.h"

#include <QStringList>

namespace gleaner::simulation {
namespace {

using Settings = SimulationSettings;

void requireWithin(std::int64_t value, std::int64_t most, const QString& what) {
    if (value < 1 || value > most) {
        fail(Tr::tr("%1 must be from 1 to %2.").arg(what, counted(most)));
    }
}

void checkNumbers(const Settings& settings) {
    requireWithin(settings.start, Settings::mostLabels, Tr::tr("The number of first labels"));
    requireWithin(settings.size, Settings::mostLabels, Tr::tr("The size of a batch"));
    requireWithin(settings.rounds, Settings::mostRounds, Tr::tr("The number of rounds"));
    requireWithin(settings.seeds, Settings::mostSeeds, Tr::tr("The number of seeds"));
    if (const bool isShare = settings.noise >= 0 && settings.noise <= 1; !isShare) {
        fail(Tr::tr("The noise must be from 0 to 100% of the rows."));
    }
}

const Strategy& strategyNamed(const std::string& name) {
    if (const Strategy* strategy = findStrategy(name)) {
        return *strategy;
    }
    QStringList names;
    for (const Strategy& strategy : strategies()) {
        names << qt(strategy.name);
    }
    fail(Tr::tr("There is no strategy “%1”. The strategies are %2.").arg(qt(name), names.join(QStringLiteral(", "))));
}

/// The domains, or one domain's intents.
QString namesAmong(const Schema::Entries& entries, DomainId domain = noId) {
    QStringList names;
    for (const auto& [id, entry] : entries) {
        if (entry.domain == domain) {
            names << qt(entry.name);
        }
    }
    names.sort(Qt::CaseInsensitive);
    return names.join(QStringLiteral(", "));
}

Target targetNamed(const std::string& name, const Schema& schema) {
    const SchemaNames ids(schema);
    if (const DomainId domain = ids.domain(name); domain != noId) {
        return {.domain = domain};
    }
    // Either name may have slashes of its own.
    for (std::size_t slash = name.find('/'); slash != std::string::npos; slash = name.find('/', slash + 1)) {
        if (const DomainId domain = ids.domain(name.substr(0, slash)); domain != noId) {
            const IntentId intent = ids.intent(domain, name.substr(slash + 1));
            if (intent == noId) {
                fail(Tr::tr("The corpus has no intent “%1”. That domain has these: %2.")
                         .arg(qt(name), namesAmong(schema.intents, domain)));
            }
            return {.domain = domain, .intents = {intent}};
        }
    }
    fail(Tr::tr("The corpus has no domain “%1”. It has these: %2.").arg(qt(name), namesAmong(schema.domains)));
}

std::string nameOf(const Target& target, const Schema& schema) {
    const std::string& domain = schema.domains.at(target.domain).name;
    return target.intents.empty() ? domain : domain + '/' + schema.intents.at(target.intents.front()).name;
}

/// Up to three, and after the first only those that leave something to pick.
std::vector<std::string> largestDomains(const Material& material, std::int64_t start) {
    std::map<DomainId, std::int64_t> rows;
    for (const Example& example : material.training()) {
        ++rows[example.label.domain];
    }
    rows.erase(noId);
    std::vector<std::pair<DomainId, std::int64_t>> ranking(rows.begin(), rows.end());
    std::ranges::stable_sort(ranking, std::greater(), [](const auto& entry) { return entry.second; });
    std::vector<std::string> names;
    for (const auto& [domain, count] : ranking) {
        if (names.empty() || (names.size() < 3 && count > start)) {
            names.push_back(material.schema().domains.at(domain).name);
        }
    }
    return names;
}

Plan::Subject subjectFor(const Target& target, const Material& material, std::int64_t start) {
    const std::string name = nameOf(target, material.schema());
    const std::int64_t rows =
        std::ranges::count_if(material.training(), [&](const Example& row) { return target.covers(row.label); });
    if (rows <= start) {
        fail(Tr::tr("“%1” has too few distinct training rows (%2) to start with %3 labels and leave any to pick. Start "
                    "with fewer.")
                 .arg(qt(name), counted(rows), counted(start)));
    }
    Exam exam(material, target);
    if (exam.rows.empty()) {
        fail(Tr::tr("None of the test rows is in “%1”, so nothing could be measured.").arg(qt(name)));
    }
    return {.facts = {.name = name, .poolRows = rows - start, .testRows = std::ssize(exam.rows)},
            .target = target,
            .exam = std::move(exam)};
}

void addSubjects(Plan& plan, const Material& material) {
    std::vector<std::string>& names = plan.settings.targets;
    const std::vector<std::string> given =
        names.empty() ? largestDomains(material, plan.settings.start) : std::exchange(names, {});
    for (const std::string& name : given) {
        const Target target = targetNamed(name, material.schema());
        if (std::ranges::count(names, nameOf(target, material.schema())) == 0) {
            names.push_back(plan.subjects.emplace_back(subjectFor(target, material, plan.settings.start)).facts.name);
        }
    }
}

void addArms(Plan& plan) {
    std::vector<std::string>& names = plan.settings.strategies;
    const auto rounds = static_cast<std::size_t>(plan.settings.rounds);
    const auto size = static_cast<std::size_t>(plan.settings.size);
    if (names.empty()) {
        names = {"rand-uniform", std::string(defaultStrategy)};
    }
    for (const std::string& name : std::exchange(names, {})) {
        if (std::ranges::count(names, name) == 0) {
            plan.arms.push_back({.strategy = &strategyNamed(name), .rounds = rounds, .size = size});
            names.push_back(name);
        }
    }
    if (plan.settings.alsoInOneRound && rounds > 1) {
        for (const std::string& name : names) {
            plan.arms.push_back({.strategy = &strategyNamed(name), .rounds = 1, .size = rounds * size});
        }
    }
}

} // namespace

Plan planFor(const Material& material, SimulationSettings settings) {
    checkNumbers(settings);
    if (std::ranges::all_of(material.training(), [](const Example& row) { return row.label.domain == noId; })) {
        fail(Tr::tr("The corpus has no labelled training rows, and a simulation needs labels to hide."));
    }
    Plan plan{.settings = std::move(settings)};
    addArms(plan);
    addSubjects(plan, material);
    const Settings& filled = plan.settings;
    const std::int64_t models =
        std::ssize(filled.strategies) * std::ssize(filled.targets) * filled.seeds * filled.rounds;
    if (models > Settings::mostModels) {
        fail(Tr::tr("Strategies × targets × seeds × rounds is %1, and may be at most %2.")
                 .arg(counted(models), counted(Settings::mostModels)));
    }
    return plan;
}

} // namespace gleaner::simulation

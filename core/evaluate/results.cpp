#include "core/evaluate/results.h"

#include "core/task/tr.h"

namespace gleaner {
namespace {

QString lettersOf(std::string_view name) {
    return qt(name).toCaseFolded().removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
}

} // namespace

void Results::unlabelOutOfScope() {
    for (Outcome& row : outOfScope.empty() ? std::span<Outcome>() : rows) {
        for (Label* label : {&row.truth, &row.guess}) {
            if (outOfScope.contains(label->intent)) {
                *label = {};
            }
        }
    }
}

std::vector<Call> Results::calls() const {
    std::vector<Call> all;
    all.reserve(rows.size());
    for (const Outcome& row : rows) {
        if (statesIntent(row.truth)) {
            all.push_back(callOf(row));
        }
    }
    return all;
}

std::set<IntentId> outOfScopeIntents(const Schema& schema, std::span<const std::string> names) {
    static const std::vector<std::string> usual{
        outOfScopeIntent, "oos",      "out_of_domain",           "ood",  "nlu_fallback", "AMAZON.FallbackIntent",
        "FallbackIntent", "fallback", "Default Fallback Intent", "None", "unknown"};
    QStringList wanted;
    std::ranges::transform(names.empty() ? usual : names, std::back_inserter(wanted), lettersOf);
    std::set<IntentId> found;
    for (const auto& [id, intent] : schema.intents) {
        if (wanted.contains(lettersOf(intent.name))) {
            found.insert(id);
        }
    }
    return found;
}

} // namespace gleaner

#include "core/report/confusion_panel.h"

#include "core/report/result_words.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

constexpr std::size_t mostReadable = 20;

struct Slip {
    IntentId truth;
    IntentId guess;
    std::int64_t rows;
};

/// The commonest first.
std::vector<Slip> slipsOf(const Breakdown& breakdown) {
    std::vector<Slip> slips;
    for (const auto& [pair, rows] : breakdown.confusion) {
        if (pair.first != pair.second) {
            slips.push_back({pair.first, pair.second, rows});
        }
    }
    std::ranges::stable_sort(slips, std::greater(), &Slip::rows);
    return slips;
}

/// Those that occur, by domain and name, and "out of scope" last.
std::vector<IntentId> intentsOf(const Measured& model) {
    const Schema& schema = model.results.schema;
    std::vector<IntentId> intents;
    intents.reserve(model.breakdown.intents.size() + 1);
    for (const auto& [id, intent] : model.breakdown.intents) {
        intents.push_back(id);
    }
    std::ranges::sort(intents, {}, [&](IntentId id) {
        return std::tie(schema.domains.at(schema.intents.at(id).domain).name, schema.intents.at(id).name);
    });
    if (std::ranges::any_of(model.breakdown.confusion,
                            [](const auto& cell) { return cell.first.first == noId || cell.first.second == noId; })) {
        intents.push_back(noId);
    }
    return intents;
}

/// Each stands beside the one that it is confused with. Out-of-scope rows stray everywhere, so their slips come last.
std::vector<IntentId> mostConfused(std::vector<Slip> slips, bool hasOutOfScope) {
    std::ranges::stable_partition(slips, [](const Slip& slip) { return slip.truth != noId && slip.guess != noId; });
    std::vector<IntentId> intents(hasOutOfScope ? 1 : 0, noId);
    for (const Slip& slip : slips) {
        for (const auto& [intent, other] : {std::pair(slip.truth, slip.guess), {slip.guess, slip.truth}}) {
            if (intents.size() + 1 < mostReadable && std::ranges::count(intents, intent) == 0) {
                const auto beside = std::ranges::find(intents, other);
                intents.insert(beside == intents.end() ? beside : beside + 1, intent);
            }
        }
    }
    return intents;
}

struct Grouping {
    QStringList names;
    std::map<IntentId, int> placeOf;
};

Grouping groupingOf(const Measured& model, const ConfusionScope& scope, const std::vector<Slip>& slips) {
    const Schema& schema = model.results.schema;
    const IntentNames nameOf(schema);
    const std::vector<IntentId> all = intentsOf(model);
    const auto domainOf = [&](IntentId intent) { return intent == noId ? noId : schema.intents.at(intent).domain; };
    std::vector<IntentId> shown = all;
    if (scope.kind == ConfusionScope::oneDomain) {
        std::erase_if(shown, [&](IntentId intent) { return intent != noId && domainOf(intent) != scope.domain; });
    } else if (scope.kind == ConfusionScope::mostConfused && all.size() > mostReadable) {
        shown = mostConfused(slips, all.back() == noId);
    }
    Grouping grouping;
    for (const IntentId intent : shown) {
        const bool isByDomain = scope.kind == ConfusionScope::byDomain && intent != noId;
        const QString name = isByDomain ? qt(schema.domains.at(domainOf(intent)).name) : nameOf(intent);
        if (!isByDomain || grouping.names.isEmpty() || grouping.names.back() != name) {
            grouping.names << name;
        }
        grouping.placeOf[intent] = static_cast<int>(grouping.names.size()) - 1;
    }
    if (shown.size() < all.size()) {
        for (const IntentId intent : all) {
            grouping.placeOf.try_emplace(intent, grouping.names.size());
        }
        grouping.names << Tr::tr("(the other %1)").arg(all.size() - shown.size());
    }
    return grouping;
}

/// Of the slips that the view shows.
QString aboutSlips(const Results& results, const ConfusionScope& scope, std::vector<Slip> slips, const Matrix& matrix) {
    const QString commonest = Tr::tr("Most often, %1 takes “%2” for “%3” (rows: %4).");
    if (scope.kind == ConfusionScope::byDomain) {
        const auto cell = std::ranges::max_element(
            matrix.cells, {}, [](const Matrix::Cell& one) { return one.row == one.column ? 0 : one.count; });
        return cell == matrix.cells.end() || cell->row == cell->column
                   ? Tr::tr("%1 gets every domain right.").arg(modelName(results))
                   : commonest.arg(modelName(results), matrix.names.at(cell->row), matrix.names.at(cell->column),
                                   counted(cell->count));
    }
    if (scope.kind == ConfusionScope::oneDomain) {
        std::erase_if(slips, [&](const Slip& slip) {
            return slip.truth == noId || results.schema.intents.at(slip.truth).domain != scope.domain;
        });
    }
    const IntentNames nameOf(results.schema);
    return slips.empty() ? Tr::tr("%1 gets all of these intents right.").arg(modelName(results))
                         : commonest.arg(modelName(results), nameOf(slips.front().truth), nameOf(slips.front().guess),
                                         counted(slips.front().rows));
}

} // namespace

Panel confusionPanel(const std::shared_ptr<const Measured>& model, const ConfusionScope& scope) {
    const std::vector<Slip> slips = slipsOf(model->breakdown);
    const Grouping grouping = groupingOf(*model, scope, slips);
    std::map<std::tuple<int, int, bool>, std::int64_t> cells;
    for (const auto& [pair, rows] : model->breakdown.confusion) {
        cells[{grouping.placeOf.at(pair.first), grouping.placeOf.at(pair.second), pair.first == pair.second}] += rows;
    }
    Matrix matrix{.rowTitle = Tr::tr("True"),
                  .columnTitle = Tr::tr("Predicted by %1").arg(modelName(model->results)),
                  .names = grouping.names};
    for (const auto& [place, rows] : cells) {
        matrix.cells.push_back(
            {.row = std::get<0>(place), .column = std::get<1>(place), .count = rows, .isRight = std::get<2>(place)});
    }
    const auto open = [model, grouping](int truth, int guess) {
        const Results& results = model->results;
        return listingOf(results, Tr::tr("%1, predicted as %2").arg(grouping.names.at(truth), grouping.names.at(guess)),
                         [&](const Outcome& row) {
                             return Results::statesIntent(row.truth) &&
                                    grouping.placeOf.at(results.intentOf(row.truth)) == truth &&
                                    grouping.placeOf.at(results.intentOf(row.guess)) == guess;
                         });
    };
    return {.id = "confusion",
            .title = Tr::tr("What is taken for what?"),
            .sentence = aboutSlips(model->results, scope, slips, matrix),
            .picture = std::move(matrix),
            .open = open};
}

} // namespace gleaner

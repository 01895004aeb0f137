#pragma once

#include "core/model/schema.h"

#include <QStringList>

#include <memory>

namespace gleaner {

/// What a model made of one row whose label is known.
struct Outcome {
    std::string text{};        ///< Empty where another model's file has none.
    UtteranceId utterance = 0; ///< Or 0 if it is no row of the project.
    Label truth{};
    Label guess{};
    double confidence = 0;
    double weight = 1; ///< 1 on average.
};

/// The rows that a model is measured on.
enum class Basis : std::uint8_t {
    traffic,         ///< The test rows of a sample, weighted back.
    testRows,        ///< All of them, once each.
    crossValidation, ///< The training rows, each by a model that never saw it.
    file,            ///< Those of another model's predictions.
};

/// An intent decision alone. `noId` is "out of scope".
struct Call {
    double confidence = 0;
    double weight = 1;
    IntentId truth = noId;
    IntentId guess = noId;
};

/// One model's outcomes.
struct Results {
    std::string model{}; ///< Empty for Gleaner's own.
    Basis basis = Basis::testRows;
    Schema schema{};                 ///< With the names that only another model's file has, under negative ids.
    std::set<IntentId> outOfScope{}; ///< Intents that stand for "none of the others".
    std::vector<Outcome> rows{};
    std::int64_t trainedOn = 0; ///< By Gleaner's.
    QStringList notes{};        ///< What limits the figures, in whole sentences.

    [[nodiscard]] bool isOutOfScope(const Label& label) const {
        return label.domain == noId || outOfScope.contains(label.intent);
    }
    /// `noId` if it is out of scope.
    [[nodiscard]] IntentId intentOf(const Label& label) const { return isOutOfScope(label) ? noId : label.intent; }
    /// A row may have slots alone.
    [[nodiscard]] static bool statesIntent(const Label& truth) { return truth.domain == noId || truth.intent != noId; }

    [[nodiscard]] Call callOf(const Outcome& row) const {
        return {row.confidence, row.weight, intentOf(row.truth), intentOf(row.guess)};
    }
    [[nodiscard]] bool judgesSlots() const {
        return std::ranges::any_of(rows, [](const Outcome& row) { return row.truth.slots.has_value(); });
    }
    /// Empties the labels with one of those intents, so that all the names for it are equal.
    void unlabelOutOfScope();
    /// Of the rows that state an intent.
    [[nodiscard]] std::vector<Call> calls() const;
};

/// The intents with one of these names or, if there are none, with a name that bots use for "out of scope".
std::set<IntentId> outOfScopeIntents(const Schema& schema, std::span<const std::string> names = {});

} // namespace gleaner

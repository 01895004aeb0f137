#pragma once

#include "core/audit/audited_texts.h"
#include "core/task/progress.h"
#include "core/text/boundaries.h"

/// Finds the labels that are probably wrong. docs/audit.md has the method.
namespace gleaner::audit {

enum class Scrutiny : std::uint8_t {
    open,
    kept,       ///< Taken to be right.
    passedOver, ///< Not listed, and no more trusted than any other.
};

/// Real training rows and negatives, in the order of history. Negatives are evidence, and are never listed.
struct Rows {
    std::span<const Example> examples;
    std::span<const TwinKey> twins;
    std::span<const Scrutiny> scrutiny;
};

enum class Focus : std::uint8_t { everything, intents, spans };

/// The first few suspects cost little time, and are all that a small or clean project has.
constexpr bool isWorthALook(std::size_t place, double score) {
    return score >= (place < 20 ? 0.05 : 0.3);
}

struct Request {
    std::size_t top = 1000;
    bool takesAnyDoubt = false; ///< Even those that are not worth a look.
    Focus focus = Focus::everything;
};

/// What other rows say. Only the first thousand suspects have it.
struct Evidence {
    /// The words of the spans that the fix changes. Empty if it changes the intent.
    TextRange phrase{};
    /// The other rows that have that phrase, or for twins the text, labelled like the fix, and like the row.
    std::int64_t likeFix = 0;
    std::int64_t likeGiven = 0;
    std::vector<Example> examples{}; ///< A few of the former, or else the rows that are worded most like this one.
};

struct Suspicion {
    Fault fault = Fault::intent;
    double score = 0; ///< From 0 to 1: roughly the chance that the label is wrong.
    Label fix{};      ///< Without a domain, it is that the row is unsupported.
    Evidence evidence{};
};

struct Suspect {
    std::vector<std::size_t> rows; ///< Twins with the same label.
    Suspicion suspicion;           ///< In the first one's text.
};

/// The worst first.
std::vector<Suspect> findSuspects(const Rows& rows, const Request& request, const Progress& progress);

} // namespace gleaner::audit

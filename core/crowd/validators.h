#pragma once

#include "core/crowd/earlier_phrasings.h"
#include "core/model/job_design.h"

#include <QString>

namespace gleaner {

/// These numbers are stored in projects.
enum class Fault : std::uint8_t {
    length = 0,
    braces = 1,
    sequence = 2,
    value = 3,
    language = 4,
    likeExample = 5,
    likeEarlier = 6,
};

struct Finding {
    Fault fault = Fault::length;
    QString message{}; ///< It tells the worker how to mend it.
};

/// One for each kind of fault among them.
std::uint32_t bitsOf(std::span<const Finding> findings);

struct CheckedPhrasing {
    static constexpr int mostCharacters = 300;

    /// Without the braces, and as far as it can be read. A span that got no slot has no label.
    Row row{};
    std::vector<Finding> findings{};
    Sequence sequence{}; ///< The parameter of each span, if there are no findings.
};

/// What a phrasing is checked against, besides its design.
struct Surroundings {
    std::string language{};                    ///< The project's.
    const EarlierPhrasings* earlier = nullptr; ///< Of the intent.
};

/// A value stands in braces. It takes its slot by its position, unless it names one: "{city: Leiden}". Without a
/// sequence any is right, and a bare value must be known for one parameter, or the intent have only one.
CheckedPhrasing checkPhrasing(std::string_view typed, const JobDesign& job, const IntentDesign& intent,
                              const Sequence* sequence, const Surroundings& surroundings);
/// Only the braces and the sequence, for the designer's own examples and questions.
CheckedPhrasing readPhrasing(std::string_view typed, const IntentDesign& intent, const Sequence* sequence);

enum class Naming : std::uint8_t { bare, named };
/// As a worker would type it.
std::string withBraces(const Row& row, Naming naming = Naming::bare);

/// A few words for the designer.
QString nameOf(Fault fault);

} // namespace gleaner

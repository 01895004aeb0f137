#pragma once

#include "core/project/team_report.h"
#include "core/text/figures.h"

/// The team's report in words and figures, the same in the window and on the command line.
namespace gleaner {

// Their lines are in the order of the report's lists.

TextTable tableOfPeople(const TeamReport& report);
TextTable tableOfPairs(const TeamReport& report);
TextTable tableOfIntents(const TeamReport& report);
TextTable tableOfSlots(const TeamReport& report);
/// In the order of `confusionsIn`.
TextTable tableOfConfusions(const TeamReport& report);

struct NamedConfusion {
    QString names;
    const std::vector<UtteranceId>* rows = nullptr; ///< In the report.
};

/// Of intents and of slots, the commonest first.
std::vector<NamedConfusion> confusionsIn(const TeamReport& report);

/// "93% (88 to 96)".
QString withInterval(Proportion proportion);

/// What the overall figures mean.
QString aboutAgreement(const TeamReport& report);

} // namespace gleaner

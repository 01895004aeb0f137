#pragma once

#include "core/evaluate/measured.h"
#include "core/report/panel.h"

/// How panels speak of models, intents and rows.
namespace gleaner {

/// For the middle of a sentence: "Gleaner's model", or the other's name in quotes.
QString modelName(const Results& results);
/// For a legend or a heading.
QString modelTitle(const Results& results);

/// Which models and rows the figures are for, and what limits them.
QString noteOn(const Comparison& comparison);
/// Only the limits, if there are any.
QString caveatsOf(const Results& results);
QString aboutBasis(Basis basis);
/// Empty where there are enough.
QString aboutFewRows(std::int64_t rows);

/// "12.3% (11.5 to 13.1)".
QString withInterval(const Estimate& share);

/// With its domain where another has the same name.
class IntentNames {
public:
    explicit IntentNames(const Schema& schema);

    [[nodiscard]] const QString& operator()(IntentId intent) const { return m_names.at(intent); }

private:
    std::map<IntentId, QString> m_names;
};

using RowTest = std::function<bool(const Outcome&)>;

/// The rows that pass, with the wrong ones first, and of those the most confident.
Listing listingOf(const Results& results, const QString& title, const RowTest& passes);

} // namespace gleaner

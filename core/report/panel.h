#pragma once

#include "core/model/label.h"
#include "core/report/chart.h"
#include "core/text/figures.h"

#include <functional>
#include <variant>

namespace gleaner {

/// The utterances behind a cell or a bar.
struct Listing {
    QString title{};
    QString note{};
    TextTable table{}; ///< Empty where there is nothing to open.

    std::vector<UtteranceId> utterances{}; ///< For each line, or 0 where the project does not have it.
};

/// One answer: a picture, and a plain sentence. The window, the HTML report and the terminal all show these.
struct Panel {
    /// Without a picture, the sentence says what is missing.
    using Picture = std::variant<std::monostate, Plot, Matrix, TextTable>;

    std::string id{}; ///< Stable, and fit for a file name.
    QString title{};
    QString sentence{};
    Picture picture{};
    bool isHeadline = false; ///< One of the lead's four questions.
    /// Takes a table's line below the headings and its column, a matrix's row and column, or a series and its point.
    std::function<Listing(int, int)> open{};
};

struct Section {
    QString title{};
    QString note{}; ///< Which model and which rows the panels are about.
    std::vector<Panel> panels{};
};

struct Report {
    QString title;
    std::vector<Section> sections{};
};

} // namespace gleaner

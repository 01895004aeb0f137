#pragma once

#include "core/project/enriching.h"
#include "ui/session/vocabulary.h"
#include "ui/widgets/text_table.h"

namespace gleaner::ui {

/// The first rows of an enrichment, with their spans tinted. A text's tooltip has the row that it started from.
class GeneratedRowsView : public TextTableView {
    Q_OBJECT

public:
    static constexpr std::size_t mostShown = 300;

    GeneratedRowsView();

    void showRows(const Enrichment& enrichment);
    void clearRows();

private:
    Vocabulary m_vocabulary;
    std::vector<Row> m_rows;
};

} // namespace gleaner::ui

#pragma once

#include "ui/editor/sheet.h"

#include <QListView>

class QStringListModel;

namespace gleaner::ui {

/// The whole readings, one to a digit. What differs from the first stands out.
class OffersView : public QListView {
    Q_OBJECT

public:
    static constexpr std::size_t mostOffers = 9;

    /// Both must outlive it.
    OffersView(const Sheet& sheet, const Vocabulary& vocabulary);

    /// Call it after every change of the sheet.
    void refresh();

private:
    const Sheet& m_sheet;
    const Vocabulary& m_vocabulary;
    QStringListModel* m_spoken; ///< Each offer in words, for screen readers.
};

} // namespace gleaner::ui

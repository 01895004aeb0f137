#pragma once

#include "core/project/catalogue.h"
#include "ui/session/vocabulary.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace gleaner::ui {

/// The search field, and the filters by status, label, batch and annotator.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar();

    /// Keeps what is chosen, where it still exists.
    void offer(const Catalogue& catalogue, const Vocabulary& vocabulary);
    /// Clears everything else. An empty name leaves no filter at all.
    void showOnly(NameId label, const Vocabulary& vocabulary);
    [[nodiscard]] RowFilter filter() const;
    [[nodiscard]] QLineEdit* field() const { return m_search; }

Q_SIGNALS:
    void changed();

private:
    void offerLabels(const Vocabulary& vocabulary);

    QLineEdit* m_search;
    QComboBox* m_status;
    QComboBox* m_label;
    QComboBox* m_batch;
    QComboBox* m_annotator;
};

} // namespace gleaner::ui

#pragma once

#include "core/project/enriching.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace gleaner::ui {

/// What to generate: from what, how much, in which ways, and with which lists.
class EnrichForm : public QWidget {
    Q_OBJECT

public:
    EnrichForm();

    /// Its domains and slots become choices.
    void offer(const Schema& schema);
    [[nodiscard]] EnrichRequest request() const;

Q_SIGNALS:
    void changed();

private:
    void chooseStart();
    void askForList();
    void addList(int kind, const QString& slot, const QString& path);
    void tick(Variations chosen);

    QComboBox* m_start;
    QSpinBox* m_count;
    QSpinBox* m_seed;
    std::vector<QCheckBox*> m_variations;
    QListWidget* m_lists;
    QComboBox* m_listKind;
    QPushButton* m_dropList;
    QString m_grammar;
};

} // namespace gleaner::ui

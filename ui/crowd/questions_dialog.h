#pragma once

#include "ui/crowd/job_keeper.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace gleaner::ui {

class TickList;

/// The phrasings with known answers, which qualify judges and serve as hidden checks. The first edit makes the made
/// ones the designer's own.
class QuestionsDialog : public QDialog {
    Q_OBJECT

public:
    QuestionsDialog(QWidget* parent, JobKeeper& keeper);

private:
    void edit(const std::function<void(std::vector<Question>&)>& change);
    void add();
    void refresh();

    JobKeeper& m_keeper;
    TickList* m_list;
    int m_current = 0;
    QLabel* m_objection;
    QComboBox* m_intent = nullptr;
    QPushButton* m_add;
    QPushButton* m_remove;
    QPushButton* m_reset;
};

} // namespace gleaner::ui

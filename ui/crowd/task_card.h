#pragma once

#include "core/crowd/task_text.h"
#include "ui/editor/draft.h"

#include <QWidget>

class QLabel;

namespace gleaner::ui {

class UtteranceView;

/// A phrasing, with each value as a chip in the colour of its parameter.
class PhrasingView : public QWidget {
    Q_OBJECT

public:
    explicit PhrasingView(const char* name);

    void showRow(Row row, const std::vector<TaskView::Slot>& slots);
    [[nodiscard]] std::span<const Span> spans() const { return m_draft.spans(); }
    /// False for keys that were pressed before it was on the screen.
    [[nodiscard]] bool hasBeenSeen() const;

private:
    Draft m_draft;
    std::vector<TaskView::Slot> m_slots;
    UtteranceView* m_utterance;
};

/// All that a worker reads in one task.
class TaskCard : public QWidget {
    Q_OBJECT

public:
    /// The caption stands above the example or the phrasing.
    TaskCard(const char* name, const QString& caption);

    void showTask(const TaskView& task);
    [[nodiscard]] bool hasBeenSeen() const { return m_phrasing->hasBeenSeen(); }

private:
    class Legend;

    QLabel* m_about;
    QLabel* m_instructions;
    Legend* m_legend;
    PhrasingView* m_phrasing;
};

} // namespace gleaner::ui

#pragma once

#include <QObject>

#include <deque>
#include <functional>

namespace gleaner::ui {

enum class Turn : std::uint8_t { undo, redo };

struct UndoStep {
    using Finished = std::function<void(bool succeeded)>;

    QString title;
    /// Calls `finished` now or later.
    std::function<void(Turn, const Finished& finished)> turn;
};

/// One line of steps across all pages. Unlike those of a QUndoStack, a step may take time and may fail.
class UndoHistory : public QObject {
    Q_OBJECT

public:
    /// For a step that has just been done. Those that were undone can no longer be redone.
    void push(UndoStep step);
    void turn(Turn way);
    /// Forgets the next step that way, without turning it.
    void drop(Turn way);
    void clear();

    /// Empty if there is nothing to turn that way.
    [[nodiscard]] QString titleOf(Turn way) const;

Q_SIGNALS:
    void changed();

private:
    std::deque<UndoStep> m_done;
    std::deque<UndoStep> m_undone;
    bool m_isTurning = false;
};

} // namespace gleaner::ui

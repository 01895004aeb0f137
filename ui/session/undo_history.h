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
    int page = -1; ///< By default, the one that the user is on when it is pushed.
};

/// One line of steps across all pages. Unlike those of a QUndoStack, a step may take time and may fail.
class UndoHistory : public QObject {
    Q_OBJECT

public:
    UndoHistory();

    /// For a step that has just been done. Those that were undone can no longer be redone.
    void push(UndoStep step);
    void turn(Turn way);
    /// Forgets the next step that way, without turning it.
    void drop(Turn way);
    void clear();
    /// Where the user is, and so where the next steps are made.
    void setPage(int page) { m_page = page; }
    [[nodiscard]] int page() const { return m_page; }

    /// It grows with each step and turn, so work that began at another count may lack one.
    [[nodiscard]] std::int64_t changes() const { return m_changes; }
    /// Empty if there is nothing to turn that way.
    [[nodiscard]] QString titleOf(Turn way) const;

Q_SIGNALS:
    void changed();
    /// Before a step is turned, so that the user sees what it does.
    void returning(int page);

private:
    std::deque<UndoStep> m_done;
    std::deque<UndoStep> m_undone;
    std::int64_t m_changes = 0;
    int m_page = 0;
    bool m_isTurning = false;
};

} // namespace gleaner::ui

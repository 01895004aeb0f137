#include "ui/session/undo_history.h"

namespace gleaner::ui {

UndoHistory::UndoHistory() {
    connect(this, &UndoHistory::changed, this, [this] { ++m_changes; });
}

void UndoHistory::push(UndoStep step) {
    constexpr std::size_t mostSteps = 5000;
    step.page = step.page < 0 ? m_page : step.page;
    m_done.push_back(std::move(step));
    if (m_done.size() > mostSteps) {
        m_done.pop_front();
    }
    m_undone.clear();
    Q_EMIT changed();
}

void UndoHistory::turn(Turn way) {
    auto& from = way == Turn::undo ? m_done : m_undone;
    auto& to = way == Turn::undo ? m_undone : m_done;
    if (from.empty() || m_isTurning) {
        return;
    }
    Q_EMIT returning(from.back().page);
    if (from.empty()) {
        return; // Leaving a page has saved something, after which there is nothing to redo.
    }
    m_isTurning = true;
    const UndoStep step = std::move(from.back());
    from.pop_back();
    step.turn(way, [this, step, &from, &to](bool succeeded) {
        m_isTurning = false;
        (succeeded ? to : from).push_back(step);
        Q_EMIT changed();
    });
}

void UndoHistory::drop(Turn way) {
    if (auto& steps = way == Turn::undo ? m_done : m_undone; !steps.empty()) {
        steps.pop_back();
        Q_EMIT changed();
    }
}

void UndoHistory::clear() {
    m_done.clear();
    m_undone.clear();
    Q_EMIT changed();
}

QString UndoHistory::titleOf(Turn way) const {
    const auto& steps = way == Turn::undo ? m_done : m_undone;
    return steps.empty() ? QString() : steps.back().title;
}

} // namespace gleaner::ui

#include "ui/commands/key_watcher.h"

#include "ui/widgets/typed_keys.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPlainTextEdit>

namespace gleaner::ui {

KeyWatcher::KeyWatcher() {
    QCoreApplication::instance()->installEventFilter(this);
}

bool KeyWatcher::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isKey = type == QEvent::KeyPress || type == QEvent::KeyRelease || type == QEvent::ShortcutOverride;
    const auto* key = isKey ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr) {
        m_isHeld = m_isHeld && type != QEvent::MouseButtonPress; // The release may have gone to another window.
        return false;
    }
    if (type == QEvent::KeyRelease) {
        m_isHeld = false;
        m_releasedKey = key->key();
        m_releasedAt = key->timestamp();
        return false;
    }
    // X11 repeats a key as a release and a press at the same instant. Qt only notices if both have arrived together.
    m_isHeld = key->isAutoRepeat() ||
               (key->key() == m_releasedKey && key->timestamp() != 0 && key->timestamp() <= m_releasedAt + 1);
    if (type != QEvent::KeyPress || !watched->isWidgetType()) {
        return false;
    }
    if (const std::optional<Qt::Key> plain = usShortcutOf(*key)) {
        QKeyEvent same(QEvent::KeyPress, *plain, key->modifiers(), {}, m_isHeld);
        QCoreApplication::sendEvent(watched, &same);
        return true;
    }
    const bool isEnter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    return m_isHeld && isEnter && qobject_cast<QPlainTextEdit*>(watched) == nullptr;
}

} // namespace gleaner::ui

#include "ui/widgets/key_field.h"

#include <QKeyEvent>

namespace gleaner::ui {

KeyField::KeyField(const char* name, const QString& accessibleName) {
    setObjectName(QLatin1String(name));
    setAccessibleName(accessibleName);
    setPlaceholderText(tr("Press keys, or Backspace for none"));
    setAttribute(Qt::WA_InputMethodEnabled, false);
    setContextMenuPolicy(Qt::NoContextMenu);
}

void KeyField::setKeys(const QKeySequence& keys) {
    setText(keys.toString(QKeySequence::NativeText));
}

bool KeyField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

void KeyField::keyPressEvent(QKeyEvent* event) {
    const QList<int> notKeys{Qt::Key_Shift,  Qt::Key_Control, Qt::Key_Alt,
                             Qt::Key_AltGr,  Qt::Key_Meta,    Qt::Key_CapsLock,
                             Qt::Key_Escape, Qt::Key_unknown, 0};
    if (notKeys.contains(event->key())) {
        event->ignore();
    } else if (event->key() == Qt::Key_Backspace && event->modifiers() == Qt::NoModifier) {
        Q_EMIT pressed({});
    } else {
        const auto key = static_cast<Qt::Key>(event->key());
        Q_EMIT pressed(QKeyCombination(event->modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier), key));
    }
}

} // namespace gleaner::ui

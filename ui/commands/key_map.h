#pragma once

#include "ui/commands/command_table.h"
#include "ui/commands/key_watcher.h"

#include <QHash>
#include <QObject>

#include <functional>

class QAction;

namespace gleaner::ui {

/// The keys of the commands, as this user has bound them, and the rule that keeps any two uses of a key apart.
class KeyMap : public QObject {
    Q_OBJECT

public:
    KeyMap();

    /// An action of the owner, whose keys follow any rebinding.
    QAction* add(QWidget* owner, const char* id, const std::function<void()>& act);

    [[nodiscard]] QList<QKeySequence> keysOf(std::string_view id) const;
    /// The first of them as the user reads it, or an empty string.
    [[nodiscard]] QString spelling(std::string_view id) const;

    /// Why the keys cannot be given to something in this scope, or an empty string. `except` may have them already.
    [[nodiscard]] QString objection(const QKeySequence& keys, Scope scope, std::string_view except = {}) const;
    /// Empty keys leave the command without any.
    void rebind(std::string_view id, const QKeySequence& keys);
    void restoreDefaults();

    /// Whether the key in hand is only repeating.
    [[nodiscard]] bool isHeld() const { return m_watcher.isHeld(); }
    /// For keys that something other than a command has, such as a menu.
    void reserve(const QKeySequence& keys, const QString& holder) { m_reserved[keys] = holder; }

Q_SIGNALS:
    void changed();

private:
    KeyWatcher m_watcher;
    QHash<QString, QString> m_rebound;
    QHash<QKeySequence, QString> m_reserved;
};

} // namespace gleaner::ui

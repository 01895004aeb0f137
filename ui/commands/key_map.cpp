#include "ui/commands/key_map.h"

#include "core/task/tr.h"

#include <QAction>
#include <QSettings>
#include <QWidget>

namespace gleaner::ui {
namespace {

constexpr QLatin1String settingsGroup("keys");

bool belongsToPicker(QKeyCombination key, Scope scope) {
    const bool isPlain =
        !key.keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const QList<Qt::Key> editing{Qt::Key_Return,    Qt::Key_Enter, Qt::Key_Escape,
                                 Qt::Key_Backspace, Qt::Key_Up,    Qt::Key_Down};
    const bool isDigit = key.key() >= Qt::Key_0 && key.key() <= Qt::Key_9;
    const bool mayType = scope == Scope::judging || scope == Scope::sample || scope == Scope::audit ||
                         (scope == Scope::review && !isDigit);
    return isPlain && ((key.key() < Qt::Key_Escape && !mayType) || editing.contains(key.key()));
}

bool meet(Scope first, Scope second) {
    const auto holds = [](Scope outer, Scope inner) {
        return outer == inner || outer == Scope::window ||
               (outer == Scope::desk && (inner == Scope::editor || inner == Scope::judging));
    };
    return holds(first, second) || holds(second, first);
}

} // namespace

KeyMap::KeyMap() {
    QSettings settings;
    settings.beginGroup(settingsGroup);
    for (const QString& id : settings.childKeys()) {
        m_rebound[id] = settings.value(id).toString();
    }
    for (const auto editing : {QKeySequence::SelectAll, QKeySequence::Cut, QKeySequence::Copy, QKeySequence::Paste}) {
        reserve(editing, tr("Editing text"));
    }
}

QAction* KeyMap::add(QWidget* owner, const char* id, const std::function<void()>& act) {
    const CommandEntry& entry = commandNamed(id);
    QAction* action = owner->addAction(entry.text(), owner, [this, act, repeats = entry.repeats] {
        if (repeats || !m_watcher.isHeld()) {
            act();
        }
    });
    action->setObjectName(QLatin1String(id));
    action->setStatusTip(entry.help());
    action->setAutoRepeat(entry.repeats);
    const auto bind = [this, action, id] { action->setShortcuts(keysOf(id)); };
    connect(this, &KeyMap::changed, action, bind);
    bind();
    return action;
}

QList<QKeySequence> KeyMap::keysOf(std::string_view id) const {
    const QString keys = m_rebound.value(qt(id), QLatin1String(commandNamed(id).keys));
    return keys.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(keys);
}

QString KeyMap::spelling(std::string_view id) const {
    return keysOf(id).value(0).toString(QKeySequence::NativeText);
}

QString KeyMap::objection(const QKeySequence& keys, Scope scope, std::string_view except) const {
    if (keys.isEmpty()) {
        return {};
    }
    const QString spelt = keys.toString(QKeySequence::NativeText);
    if (belongsToPicker(keys[0], scope)) {
        return tr("%1 is for typing labels and choosing readings. Add Alt or Ctrl, or take a function key.").arg(spelt);
    }
    QString holder = m_reserved.value(keys);
    for (const CommandEntry& entry : commandTable()) {
        if (entry.id != except && meet(entry.scope, scope) && keysOf(entry.id).contains(keys)) {
            holder = entry.title();
        }
    }
    return holder.isEmpty() ? QString() : tr("%1 is taken by “%2”.").arg(spelt, holder);
}

void KeyMap::rebind(std::string_view id, const QKeySequence& keys) {
    QSettings().setValue(settingsGroup + u'/' + qt(id), m_rebound[qt(id)] = keys.toString());
    Q_EMIT changed();
}

void KeyMap::restoreDefaults() {
    m_rebound.clear();
    QSettings().remove(settingsGroup);
    Q_EMIT changed();
}

} // namespace gleaner::ui

#pragma once

#include "ui/commands/key_map.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace gleaner::ui {

class KeyField;

/// Lists every key, and rebinds those of the commands.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    /// `hotkeys` are those of the open project's labels, with their names.
    ShortcutSheet(QWidget* parent, KeyMap& keys, QHash<QKeySequence, QString> hotkeys);

private:
    void fill();
    void showKeys();
    void rebind(const QKeySequence& keys);
    /// Empty for a heading or a fixed key.
    [[nodiscard]] std::string currentId() const;

    KeyMap& m_keys;
    QHash<QKeySequence, QString> m_hotkeys;
    QTreeWidget* m_list;
    KeyField* m_field;
    QLabel* m_objection;
};

} // namespace gleaner::ui

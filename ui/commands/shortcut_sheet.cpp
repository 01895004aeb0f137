#include "ui/commands/shortcut_sheet.h"

#include "core/task/tr.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/key_field.h"
#include "ui/widgets/parts.h"

#include <QTreeWidget>

namespace gleaner::ui {
namespace {

constexpr int idRole = Qt::UserRole;

QTreeWidgetItem* addGroup(QTreeWidget* list, const QString& title) {
    auto* group = new QTreeWidgetItem(list, {title});
    QFont bold = list->font();
    bold.setBold(true);
    group->setFont(0, bold);
    group->setExpanded(true);
    return group;
}

} // namespace

ShortcutSheet::ShortcutSheet(QWidget* parent, KeyMap& keys, QHash<QKeySequence, QString> hotkeys)
    : QDialog(parent), m_keys(keys), m_hotkeys(std::move(hotkeys)), m_list(new QTreeWidget),
      m_field(new KeyField("newKeys", tr("Keys of the chosen command"))), m_objection(hintLabel()) {
    setWindowTitle(tr("Keys"));
    m_list->setHeaderLabels({tr("Command"), tr("Keys")});
    makeFlat(m_list, "keys", 0);
    m_list->setAccessibleName(tr("Commands and their keys"));
    m_objection->setObjectName(QStringLiteral("objection"));
    QPushButton* defaults = button("defaults", tr("Restore the &defaults"));
    auto* row = new QHBoxLayout;
    row->addWidget(m_field, 1);
    row->addWidget(defaults);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_list, 1);
    column->addLayout(row);
    column->addWidget(m_objection);
    addDialogButtons(this, {});
    resize(42 * fontMetrics().height(), parent->height() * 9 / 10);

    connect(m_list, &QTreeWidget::currentItemChanged, this, &ShortcutSheet::showKeys);
    connect(m_list, &QTreeWidget::itemActivated, m_field, qOverload<>(&QWidget::setFocus));
    connect(m_field, &KeyField::pressed, this, &ShortcutSheet::rebind);
    connect(defaults, &QPushButton::clicked, &keys, &KeyMap::restoreDefaults);
    connect(&keys, &KeyMap::changed, this, &ShortcutSheet::showKeys);
    fill();
    showKeys();
}

void ShortcutSheet::fill() {
    QTreeWidgetItem* fixed = addGroup(m_list, tr("Tagging"));
    for (const QStringList& line : {QStringList{tr("Accept and go on, or apply the highlighted label"), tr("Enter")},
                                    {tr("Take another reading"), tr("1 to 9")},
                                    {tr("Find an intent, or a slot for the selected words"), tr("Letters, ↑, ↓")},
                                    {tr("Clear what is typed, and then the selection"), tr("Esc")}}) {
        fixed->addChild(new QTreeWidgetItem(line));
    }
    for (const Scope scope :
         {Scope::editor, Scope::desk, Scope::data, Scope::schema, Scope::audit, Scope::sample, Scope::window}) {
        QTreeWidgetItem* group = addGroup(m_list, titleOf(scope));
        for (const CommandEntry& entry : commandTable()) {
            if (entry.scope == scope) {
                (new QTreeWidgetItem(group, {entry.title()}))->setData(0, idRole, qt(entry.id));
            }
        }
    }
    if (!m_hotkeys.isEmpty()) {
        QTreeWidgetItem* labels = addGroup(m_list, tr("Labels, as set in the schema"));
        for (const auto& [keys, name] : m_hotkeys.asKeyValueRange()) {
            labels->addChild(new QTreeWidgetItem({name, keys.toString(QKeySequence::NativeText)}));
        }
        labels->sortChildren(0, Qt::AscendingOrder);
    }
}

void ShortcutSheet::showKeys() {
    for (QTreeWidgetItemIterator item(m_list); *item != nullptr; ++item) {
        if (const std::string id = (*item)->data(0, idRole).toString().toStdString(); !id.empty()) {
            (*item)->setText(1, QKeySequence::listToString(m_keys.keysOf(id), QKeySequence::NativeText));
        }
    }
    const std::string id = currentId();
    m_field->setEnabled(!id.empty());
    m_field->setKeys(id.empty() ? QKeySequence() : m_keys.keysOf(id).value(0));
    m_objection->setText(tr("To rebind a command, choose it, press Enter, and press the new keys."));
}

void ShortcutSheet::rebind(const QKeySequence& keys) {
    const std::string id = currentId();
    const QString objection =
        m_hotkeys.contains(keys)
            ? tr("%1 is taken by “%2”.").arg(keys.toString(QKeySequence::NativeText), m_hotkeys.value(keys))
            : m_keys.objection(keys, commandNamed(id).scope, id);
    if (objection.isEmpty()) {
        m_keys.rebind(id, keys);
        m_list->setFocus();
    } else {
        m_objection->setText(objection);
    }
}

std::string ShortcutSheet::currentId() const {
    const QTreeWidgetItem* item = m_list->currentItem();
    return item == nullptr ? std::string() : item->data(0, idRole).toString().toStdString();
}

} // namespace gleaner::ui

#include "ui/schema/name_tree.h"

#include "core/task/tr.h"
#include "core/text/counted.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QScrollBar>

namespace gleaner::ui {
namespace {

enum Column : std::uint8_t { nameColumn, hotkeyColumn, trainColumn, testColumn };

void alignNumbers(QTreeWidgetItem* item) {
    for (const int column : {trainColumn, testColumn}) {
        item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
}

QTreeWidgetItem* addHeading(QTreeWidget* tree, const QString& title) {
    auto* heading = new QTreeWidgetItem(tree, {title});
    QFont bold;
    bold.setBold(true);
    heading->setFont(nameColumn, bold);
    heading->setExpanded(true);
    return heading;
}

} // namespace

NameTree::NameTree() {
    setHeaderLabels({tr("Name"), tr("Hotkey"), tr("Training"), tr("Test")});
    alignNumbers(headerItem());
    makeFlat(this, "names", nameColumn);
    for (const int column : {hotkeyColumn, trainColumn, testColumn}) {
        header()->setSectionResizeMode(column, QHeaderView::Interactive);
        header()->resizeSection(column, 5 * fontMetrics().height());
    }
    setAccessibleName(tr("Domains, intents and slots"));
    setRootIsDecorated(true);
}

void NameTree::showNames(const Vocabulary& vocabulary) {
    const NameId current = currentName();
    const int scrolledTo = verticalScrollBar()->value();
    std::set<NameId> closed;
    for (const auto& [name, item] : m_items) {
        if (item->childCount() > 0 && !item->isExpanded()) {
            closed.insert(name);
        }
    }
    QSignalBlocker quiet(this);
    clear();
    m_items.clear();
    QTreeWidgetItem* domains = addHeading(this, tr("Domains and intents"));
    QTreeWidgetItem* slots = addHeading(this, tr("Slots"));
    for (const NameKind kind : allNameKinds) {
        for (const auto& [id, entry] : vocabulary.schema().entries(kind)) {
            const QString hotkey = QKeySequence::fromString(qt(entry.notes.hotkey)).toString(QKeySequence::NativeText);
            auto* item = m_items[{kind, id}] = new QTreeWidgetItem({qt(entry.name), hotkey});
            alignNumbers(item);
            if (const QColor colour = vocabulary.colourOf({kind, id}); colour.isValid()) {
                item->setData(nameColumn, Qt::DecorationRole, colour);
            }
            QTreeWidgetItem* heading = kind == NameKind::slot ? slots : domains;
            (kind == NameKind::intent ? m_items.at({NameKind::domain, entry.domain}) : heading)->addChild(item);
            item->setExpanded(kind == NameKind::domain && !closed.contains({kind, id}));
        }
    }
    for (QTreeWidgetItem* heading : {domains, slots}) {
        heading->sortChildren(nameColumn, Qt::AscendingOrder);
    }
    for (int domain = 0; domain < domains->childCount(); ++domain) {
        domains->child(domain)->sortChildren(nameColumn, Qt::AscendingOrder);
    }
    showUsage(m_usage);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolledTo);
    quiet.unblock();
    setCurrentName({current.kind, vocabulary.schema().current(current)});
    narrowTo(m_letters);
}

void NameTree::showUsage(std::map<NameId, NameUsage> usage) {
    m_usage = std::move(usage);
    for (const auto& [name, item] : m_items) {
        item->setText(trainColumn, counted(m_usage[name].train));
        item->setText(testColumn, counted(m_usage[name].test));
    }
}

void NameTree::narrowTo(const QString& letters) {
    m_letters = letters;
    const auto fits = [&](const QTreeWidgetItem* item) {
        return item->text(nameColumn).contains(letters, Qt::CaseInsensitive);
    };
    for (const auto& [name, item] : m_items) { // The domains come first.
        const bool isIntent = name.kind == NameKind::intent;
        const bool isShown = fits(item) || (isIntent && fits(item->parent()));
        if (item->isHidden() == isShown) {
            item->setHidden(!isShown);
        }
        if (isIntent && isShown && item->parent()->isHidden()) {
            item->parent()->setHidden(false);
        }
    }
    if (!letters.isEmpty() && (currentItem() == nullptr || currentItem()->isHidden() || !fits(currentItem()))) {
        QTreeWidgetItemIterator match(this, QTreeWidgetItemIterator::NotHidden);
        while (*match != nullptr && ((*match)->parent() == nullptr || !fits(*match))) {
            ++match;
        }
        setCurrentItem(*match);
    }
}

NameId NameTree::currentName() const {
    const auto found = std::ranges::find(m_items, currentItem(), [](const auto& entry) { return entry.second; });
    return found == m_items.end() ? NameId() : found->first;
}

void NameTree::setCurrentName(NameId name) {
    const auto found = m_items.find(name);
    setCurrentItem(found == m_items.end() ? topLevelItem(0) : found->second);
}

} // namespace gleaner::ui

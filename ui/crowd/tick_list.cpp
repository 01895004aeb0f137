#include "ui/crowd/tick_list.h"

#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace gleaner::ui {
namespace {

class RemarkPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* /*parent*/, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        return nullptr;
    }
    /// A long remark must leave room for the name.
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QSize whole = QStyledItemDelegate::sizeHint(option, index);
        return {std::min(whole.width(), 9 * option.fontMetrics.height()), whole.height()};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->palette.setColor(QPalette::Text, quietText(option->palette));
    }
};

QIcon iconOf(const QColor& swatch) {
    QPixmap patch(12, 12);
    patch.fill(swatch);
    QIcon icon(patch);
    icon.addPixmap(patch, QIcon::Selected); // Or the selection would tint it.
    return icon;
}

} // namespace

TickList::TickList(const char* name, const QString& accessibleName, int wideColumn) {
    setColumnCount(2);
    makeFlat(this, name, wideColumn);
    setHeaderHidden(true);
    header()->setMinimumSectionSize(0);
    setAccessibleName(accessibleName);
    setItemDelegateForColumn(1, new RemarkPainter(this));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setProperty("showsFocus", true);
    ensurePolished(); // Lines keep the height that they first get.
    connect(this, &QTreeWidget::currentItemChanged, this, [this] { Q_EMIT chosen(currentLine()); });
    connect(this, &QTreeWidget::itemChanged, this, &TickList::report);
}

void TickList::setLines(const std::vector<Line>& lines, int current, bool isLocked) {
    const QSignalBlocker notByUser(this);
    const std::vector<Line> earlier = std::exchange(m_lines, lines);
    const auto count = static_cast<int>(lines.size());
    while (topLevelItemCount() > count) {
        delete topLevelItem(topLevelItemCount() - 1);
    }
    for (int index = 0; index < count; ++index) {
        const Line& line = lines[index];
        QTreeWidgetItem* item = index < topLevelItemCount() ? topLevelItem(index) : new QTreeWidgetItem(this);
        Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
        flags.setFlag(Qt::ItemIsUserCheckable, !isLocked).setFlag(Qt::ItemIsEditable, line.mayRename && !isLocked);
        if (item->flags() != flags) {
            item->setFlags(flags);
        }
        item->setText(0, line.name);
        item->setToolTip(0, asTip(item->flags().testFlag(Qt::ItemIsEditable)
                                      ? tr("%1\nDouble-click or press F2 to edit it.").arg(line.name)
                                      : line.name));
        item->setCheckState(0, line.isTicked ? Qt::Checked : Qt::Unchecked);
        if (line.swatch != (std::cmp_less(index, earlier.size()) ? earlier[index].swatch : QColor())) {
            item->setIcon(0, iconOf(line.swatch));
        }
        item->setText(1, line.remark);
    }
    if (currentLine() != current) {
        setCurrentItem(topLevelItem(current));
    }
    narrow(m_words);
}

void TickList::narrow(const QString& words) {
    m_words = words;
    const QStringList wanted = words.split(u' ', Qt::SkipEmptyParts);
    for (int index = 0; index < topLevelItemCount(); ++index) {
        const Line& line = m_lines.at(index);
        const bool fits = std::ranges::all_of(wanted, [&](const QString& word) {
            return line.name.contains(word, Qt::CaseInsensitive) || line.remark.contains(word, Qt::CaseInsensitive);
        });
        if (topLevelItem(index)->isHidden() == fits) {
            topLevelItem(index)->setHidden(!fits);
        }
    }
}

QLineEdit* TickList::makeFilter(const char* name) {
    auto* field = new QLineEdit;
    field->setObjectName(QLatin1String(name));
    field->setAccessibleName(tr("Filter"));
    field->setPlaceholderText(tr("Filter"));
    field->setClearButtonEnabled(true);
    connect(field, &QLineEdit::textChanged, this, [this](const QString& words) {
        narrow(words);
        const QTreeWidgetItemIterator shown(this, QTreeWidgetItemIterator::NotHidden);
        if (*shown != nullptr && (currentItem() == nullptr || currentItem()->isHidden())) {
            setCurrentItem(*shown); // Keys must not act on a hidden line.
        }
    });
    leadInto(field, this);
    return field;
}

void TickList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete) {
        Q_EMIT removalRequested();
    } else if (state() == EditingState || !takeKeyForFirstCell(*this, *event)) {
        QTreeWidget::keyPressEvent(event);
    }
}

void TickList::report(QTreeWidgetItem* item) {
    const int index = indexOfTopLevelItem(item);
    Line& line = m_lines.at(index);
    if (const bool isTicked = item->checkState(0) == Qt::Checked; std::exchange(line.isTicked, isTicked) != isTicked) {
        Q_EMIT ticked(index, isTicked);
    } else if (const QString name = item->text(0).trimmed(); name.isEmpty() || name == line.name) {
        const QSignalBlocker notByUser(this);
        item->setText(0, line.name);
    } else {
        Q_EMIT renamed(index, name);
    }
}

bool takeKeyForFirstCell(QTreeView& view, const QKeyEvent& key) {
    const QModelIndex first = view.currentIndex().siblingAtColumn(0);
    if (view.currentIndex() != first) {
        view.setCurrentIndex(first);
    }
    const bool edits =
        (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) && first.flags().testFlag(Qt::ItemIsEditable);
    if (edits) {
        view.edit(first);
    }
    return edits;
}

} // namespace gleaner::ui

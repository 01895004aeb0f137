#include "ui/crowd/sequence_table.h"

#include "core/crowd/task_text.h"
#include "core/crowd/validators.h"
#include "core/task/tr.h"
#include "core/text/counted.h"
#include "ui/crowd/chips.h"
#include "ui/crowd/tick_list.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gleaner::ui {

/// It has its own copy of the intent, since a view may ask for data before it has heard of an edit.
class SequenceTable::Lines : public QAbstractTableModel {
public:
    Lines(JobKeeper& keeper, QObject* parent) : QAbstractTableModel(parent), m_keeper(keeper) {}

    [[nodiscard]] const IntentDesign& intent() const { return m_intent; }
    [[nodiscard]] const PlannedSequence& at(int row) const { return m_planned.at(row); }
    [[nodiscard]] int rowOf(const Sequence& sequence) const {
        const auto found = std::ranges::find(m_planned, sequence, &PlannedSequence::sequence);
        return found != m_planned.end() ? static_cast<int>(found - m_planned.begin()) : -1;
    }

    /// Returns whether the sequences are others.
    bool refresh() {
        const std::vector<PlannedSequence>& planned = m_keeper.plan().sequences;
        const auto* chosen = m_keeper.chosen<IntentDesign>();
        const bool areOthers =
            !std::ranges::equal(planned, m_planned, {}, &PlannedSequence::sequence, &PlannedSequence::sequence);
        if (areOthers) {
            beginResetModel();
        }
        m_intent = chosen != nullptr ? *chosen : IntentDesign();
        m_planned = planned;
        if (areOthers) {
            endResetModel();
        } else if (!m_planned.empty()) {
            Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, 1));
        }
        return areOthers;
    }

    [[nodiscard]] QString objectionTo(const QString& example, int row) const {
        const CheckedPhrasing read = readPhrasing(example.toStdString(), m_intent, &at(row).sequence);
        return read.findings.empty() || example.isEmpty() ? QString() : read.findings.front().message;
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_planned.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    [[nodiscard]] QVariant headerData(int column, Qt::Orientation /*orientation*/, int role) const override {
        if (role == Qt::DisplayRole) {
            return column == 0 ? SequenceTable::tr("Sequence, and its example (double-click to edit)")
                               : SequenceTable::tr("Training rows");
        }
        return {};
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& cell) const override {
        const Qt::ItemFlags usual = QAbstractTableModel::flags(cell);
        return cell.column() == 0 && m_keeper.isEditable() ? usual | Qt::ItemIsUserCheckable | Qt::ItemIsEditable
                                                           : usual;
    }

    [[nodiscard]] QVariant data(const QModelIndex& cell, int role) const override {
        const PlannedSequence& planned = at(cell.row());
        if (cell.column() == 1) {
            return aboutTraining(planned, role);
        }
        switch (role) {
        case Qt::DisplayRole:
            return namesOf(m_intent, planned.sequence);
        case Qt::EditRole:
        case Qt::AccessibleDescriptionRole:
            return exampleOf(planned.sequence);
        case Qt::ToolTipRole:
            return asTip(namesOf(m_intent, planned.sequence) + u'\n' + exampleOf(planned.sequence));
        case Qt::CheckStateRole:
            return planned.state == PlannedSequence::State::switchedOff ? Qt::Unchecked : Qt::Checked;
        default:
            return {};
        }
    }

    bool setData(const QModelIndex& cell, const QVariant& value, int role) override {
        const Sequence sequence = at(cell.row()).sequence;
        if (role == Qt::CheckStateRole) {
            return m_keeper.edit<IntentDesign>(SequenceTable::tr("switching a sequence"), [&](IntentDesign& intent) {
                value.toInt() == Qt::Checked ? void(intent.switchedOff.erase(sequence))
                                             : void(intent.switchedOff.insert(sequence));
            });
        }
        const std::string typed = value.toString().trimmed().toStdString();
        return m_keeper.edit<IntentDesign>(SequenceTable::tr("editing an example"), [&](IntentDesign& intent) {
            intent.examples.erase(sequence);
            if (!typed.empty() && typed != withBraces(madeExampleOf(intent, sequence))) {
                intent.examples.emplace(sequence, typed);
            }
        });
    }

private:
    static QVariant aboutTraining(const PlannedSequence& planned, int role) {
        if (role == Qt::TextAlignmentRole) {
            return {Qt::AlignRight | Qt::AlignVCenter};
        }
        if (role != Qt::DisplayRole) {
            return {};
        }
        const QString rows = counted(planned.trainingRows);
        return planned.state == PlannedSequence::State::noGap ? SequenceTable::tr("no gap: %1").arg(rows) : rows;
    }

    [[nodiscard]] QString exampleOf(const Sequence& sequence) const {
        const auto own = m_intent.examples.find(sequence);
        return qt(own != m_intent.examples.end() ? own->second : withBraces(madeExampleOf(m_intent, sequence)));
    }

    JobKeeper& m_keeper;
    IntentDesign m_intent;
    std::vector<PlannedSequence> m_planned;
};

/// The chips, and below them the example.
class SequenceTable::Painter : public QStyledItemDelegate {
public:
    explicit Painter(SequenceTable* table) : QStyledItemDelegate(table), m_table(table) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*cell*/) const override {
        return {0, (2 * option.fontMetrics.height()) + gap};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& cell) const override {
        QStyledItemDelegate::paint(painter, option, cell);
        const Lines& lines = *m_table->m_lines;
        const PlannedSequence& planned = lines.at(cell.row());
        const QRect room = roomIn(option, cell);
        QRect line(room.left(), room.top() + 4, room.width(), option.fontMetrics.height() + 2);
        painter->save();
        painter->setOpacity(planned.state == PlannedSequence::State::asked ? 1 : 0.45);
        painter->setPen(quietText(option.palette));
        if (planned.sequence.empty()) {
            painter->drawText(line, Qt::AlignVCenter, cell.data().toString());
        }
        for (QRect rest = line; const int place : planned.sequence) {
            rest = drawChip(*painter, rest, oneLine(lines.intent().parameters.at(place).name), place, option.palette);
        }
        line.translate(0, line.height());
        QString example = cell.data(Qt::EditRole).toString();
        const bool isOwn = lines.intent().examples.contains(planned.sequence);
        painter->setPen(isOwn ? option.palette.color(QPalette::Text) : quietText(option.palette));
        if (isOwn && !lines.objectionTo(example, cell.row()).isEmpty()) {
            painter->setPen(differenceColour(option.palette));
            example = SequenceTable::tr("Does not fit: %1").arg(example);
        }
        painter->drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(oneLine(example.toStdString()), Qt::ElideRight, line.width()));
        painter->restore();
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*cell*/) const override {
        auto* field = new QLineEdit(parent);
        field->setObjectName(QStringLiteral("example"));
        field->setAccessibleName(SequenceTable::tr("Example"));
        field->setPlaceholderText(SequenceTable::tr("Empty for a made example"));
        connect(field, &QLineEdit::textEdited, m_table, &SequenceTable::check);
        return field;
    }

    void setEditorData(QWidget* editor, const QModelIndex& cell) const override {
        if (!qobject_cast<QLineEdit*>(editor)->isModified()) { // The table is refreshed while the user types.
            QStyledItemDelegate::setEditorData(editor, cell);
        }
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& cell) const override {
        editor->setGeometry(roomIn(option, cell).adjusted(-3, option.rect.height() / 2, 0, 0));
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& cell) const override {
        QStyledItemDelegate::initStyleOption(option, cell);
        option->text.clear();
    }

private:
    [[nodiscard]] QRect roomIn(QStyleOptionViewItem option, const QModelIndex& cell) const {
        initStyleOption(&option, cell);
        const QRect tick = m_table->style()->subElementRect(QStyle::SE_ItemViewItemCheckIndicator, &option, m_table);
        return {QPoint(tick.right() + (2 * gap / 3), option.rect.top()), option.rect.bottomRight()};
    }

    SequenceTable* m_table;
};

SequenceTable::SequenceTable(JobKeeper& keeper) : m_lines(new Lines(keeper, this)) {
    setModel(m_lines);
    makeFlat(this, "sequences", 0);
    header()->setResizeContentsPrecision(0);
    setItemDelegateForColumn(0, new Painter(this));
    setAccessibleName(tr("Sequences"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setProperty("showsFocus", true);
    const auto checkCurrent = [this] { check(currentIndex().siblingAtColumn(0).data(Qt::EditRole).toString()); };
    connect(&keeper, &JobKeeper::changed, this, [this, checkCurrent] {
        refresh();
        state() == EditingState ? void() : checkCurrent();
    });
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, checkCurrent);
    connect(itemDelegateForColumn(0), &QAbstractItemDelegate::closeEditor, this, checkCurrent);
    refresh();
}

void SequenceTable::keyPressEvent(QKeyEvent* event) {
    if (state() == EditingState || !takeKeyForFirstCell(*this, *event)) {
        QTreeView::keyPressEvent(event);
    }
}

void SequenceTable::refresh() {
    const bool hasCurrent = currentIndex().isValid();
    const Sequence current = hasCurrent ? m_lines->at(currentIndex().row()).sequence : Sequence();
    const std::string intent = m_lines->intent().name;
    const int scrolled = verticalScrollBar()->value();
    if (m_lines->refresh()) {
        const bool isSame = intent == m_lines->intent().name;
        if (hasCurrent && isSame) {
            setCurrentIndex(m_lines->index(m_lines->rowOf(current), 0));
        }
        doItemsLayout();
        verticalScrollBar()->setValue(isSame ? scrolled : 0);
    }
}

void SequenceTable::check(const QString& example) {
    Q_EMIT objected(currentIndex().isValid() ? m_lines->objectionTo(example, currentIndex().row()) : QString());
}

QString namesOf(const IntentDesign& intent, const Sequence& sequence) {
    QStringList names;
    for (const int place : sequence) {
        names << oneLine(intent.parameters.at(place).name);
    }
    return names.isEmpty() ? SequenceTable::tr("No parameter") : names.join(QStringLiteral(", "));
}

} // namespace gleaner::ui

#include "ui/widgets/batch_items_model.h"

#include "core/project/job.h"
#include "core/select/explanation.h"
#include "core/task/tr.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/verdict_names.h"

#include <QGuiApplication>

namespace gleaner::ui {

void BatchItemsModel::setContents(BatchContents contents) {
    beginResetModel();
    discardLater(std::make_shared<const BatchContents>(std::exchange(m_contents, std::move(contents))));
    m_unsaved.clear();
    endResetModel();
}

void BatchItemsModel::setItem(int row, BatchItem item) {
    BatchItem& own = m_contents.items.at(row);
    m_contents.batch.done += static_cast<int>(item.isDone()) - static_cast<int>(own.isDone());
    own = std::move(item);
    Q_EMIT dataChanged(index(row, 0), index(row, columnTotal - 1));
}

int BatchItemsModel::rowOf(UtteranceId utterance) const {
    const auto found = std::ranges::find(m_contents.items, utterance, &BatchItem::utterance);
    return found == m_contents.items.end() ? -1 : static_cast<int>(found - m_contents.items.begin());
}

void BatchItemsModel::setUnsaved(int row, bool isUnsaved) {
    if (isUnsaved ? m_unsaved.insert(row).second : m_unsaved.erase(row) > 0) {
        Q_EMIT dataChanged(index(row, 0), index(row, columnTotal - 1));
    }
}

QString BatchItemsModel::stateOf(const BatchItem& item) const {
    QString state;
    if (item.annotation) {
        state = shortNameOf(*item.annotation);
    } else if (item.candidate) {
        state = item.candidate->judgment ? nameOf(*item.candidate->judgment) : tr("To judge");
    } else if (item.isSetAside) {
        state = tr("Taken out");
    } else if (item.settled) {
        const QString finished = m_contents.batch.isShared() ? tr("Has its votes") : tr("Labelled elsewhere");
        state = item.isFinished ? finished : tr("Not for you");
    }
    return item.flag ? tr("⚑ %1").arg(state) : state;
}

int BatchItemsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_contents.items.size());
}

int BatchItemsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : columnTotal;
}

QVariant BatchItemsModel::data(const QModelIndex& index, int role) const {
    const BatchItem& item = m_contents.items.at(index.row());
    if (index.column() == stateColumn && m_unsaved.contains(index.row())) {
        return role == Qt::DisplayRole ? tr("Not saved") : QVariant();
    }
    if (role == Qt::ForegroundRole && (item.isDone() || index.column() != textColumn)) {
        return quietText(QGuiApplication::palette());
    }
    if (role == Qt::ToolTipRole && index.column() == scoreColumn) {
        return asTip(explain(m_contents.batch, item.scores));
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (index.column() == scoreColumn) {
        return QLocale().toString(item.scores.score, 'g', 3);
    }
    return index.column() == textColumn ? oneLine(item.text) : stateOf(item).left(30);
}

QVariant BatchItemsModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    return role == Qt::DisplayRole ? QStringList{tr("Utterance"), tr("Label"), tr("Score")}.value(section) : QVariant();
}

QString targetName(const Batch& batch) {

    if (batch.isQualifying()) {
        return BatchItemsModel::tr("qualifying round");
    }
    if (batch.facts.approach == Approach::sample) {
        return BatchItemsModel::tr("test set from the traffic");
    }
    const QString name =
        batch.facts.approach == Approach::byHand ? BatchItemsModel::tr("chosen by hand") : targetTitle(batch);
    return batch.mode.role == Role::test ? BatchItemsModel::tr("%1 (test rows)").arg(name) : name;
}

} // namespace gleaner::ui

#include "ui/widgets/batch_items_model.h"

#include "core/task/tr.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QGuiApplication>

namespace gleaner::ui {

void BatchItemsModel::setContents(BatchContents contents) {
    beginResetModel();
    m_contents = std::move(contents);
    m_unsaved.clear();
    endResetModel();
}

void BatchItemsModel::setAnnotation(int row, const Annotation& annotation) {
    BatchItem& item = m_contents.items.at(row);
    m_contents.batch.done += item.isDone() ? 0 : 1;
    item.annotation = annotation;
    setUnsaved(row, false);
}

void BatchItemsModel::catchUpWith(const BatchContents& newer) {
    if (newer.batch.id != m_contents.batch.id || newer.items.empty()) {
        return;
    }
    for (std::size_t row = 0; row < newer.items.size(); ++row) {
        if (BatchItem& item = m_contents.items.at(row); !item.isDone() && newer.items[row].isDone()) {
            item = newer.items[row];
            ++m_contents.batch.done;
        }
    }
    Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnTotal - 1));
}

void BatchItemsModel::setUnsaved(int row, bool isUnsaved) {
    if (isUnsaved) {
        m_unsaved.insert(row);
    } else {
        m_unsaved.erase(row);
    }
    Q_EMIT dataChanged(index(row, 0), index(row, columnTotal - 1));
}

QString BatchItemsModel::stateOf(const BatchItem& item) {
    if (!item.annotation) {
        return item.settled ? tr("Labelled elsewhere") : QString();
    }
    switch (item.annotation->verdict) {
    case Verdict::unsupported:
        return tr("Unsupported");
    case Verdict::junk:
        return tr("Junk");
    case Verdict::skipped:
        return tr("Skipped");
    case Verdict::labelled:
        break;
    }
    const Meaning& meaning = item.annotation->meaning;
    return qt(meaning.intent.empty() ? meaning.domain : meaning.intent);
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
    QStringList intents;
    std::ranges::transform(batch.intents, std::back_inserter(intents), qt);
    return intents.isEmpty() ? qt(batch.domain)
                             : QStringLiteral("%1: %2").arg(qt(batch.domain), intents.join(QStringLiteral(", ")));
}

} // namespace gleaner::ui

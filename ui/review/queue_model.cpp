#include "ui/review/queue_model.h"

#include "core/project/reviewing.h"
#include "ui/widgets/parts.h"

namespace gleaner::ui {

void QueueModel::setRows(std::vector<UtteranceId> rows) {
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

// The view lays out every line after each change, and the rest move up as these are decided.
int QueueModel::rowCount(const QModelIndex& parent) const {
    constexpr std::size_t most = 20'000;
    return parent.isValid() ? 0 : static_cast<int>(std::min(most, m_rows.size()));
}

QVariant QueueModel::data(const QModelIndex& index, int role) const {
    return role == Qt::DisplayRole ? oneLine(textOf(m_project, m_rows.at(index.row())).value_or("")) : QVariant();
}

} // namespace gleaner::ui

#pragma once

#include "core/project/selecting.h"

#include <QAbstractTableModel>

#include <set>

namespace gleaner::ui {

/// The utterances of one batch, with what has become of each.
class BatchItemsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { textColumn, stateColumn, scoreColumn, columnTotal };

    using QAbstractTableModel::QAbstractTableModel;

    void setContents(BatchContents contents);
    void setItem(int row, BatchItem item);
    /// Negative if the batch lacks it.
    [[nodiscard]] int rowOf(UtteranceId utterance) const;
    void setUnsaved(int row, bool isUnsaved);
    [[nodiscard]] const BatchContents& contents() const { return m_contents; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// Empty for an item that is still to be annotated.
    [[nodiscard]] QString stateOf(const BatchItem& item) const;

    BatchContents m_contents;
    std::set<int> m_unsaved;
};

/// "music", or "music: like_song, rate_song".
QString targetName(const Batch& batch);

} // namespace gleaner::ui

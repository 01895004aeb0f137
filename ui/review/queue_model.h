#pragma once

#include "core/model/label.h"
#include "core/project/project.h"

#include <QAbstractListModel>

namespace gleaner::ui {

/// A list of rows by their texts, which it reads as they come into view.
class QueueModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit QueueModel(const Project& project) : m_project(project) {}

    /// In the order of import.
    void setRows(std::vector<UtteranceId> rows);

    [[nodiscard]] const std::vector<UtteranceId>& rows() const { return m_rows; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    const Project& m_project;
    std::vector<UtteranceId> m_rows;
};

} // namespace gleaner::ui

#pragma once

#include "core/project/catalogue.h"
#include "ui/session/session.h"

#include <QAbstractTableModel>

namespace gleaner::ui {

/// The rows that pass a filter. They are found in the background, and read only around the place in view.
class RowsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        textColumn,
        labelColumn,
        statusColumn,
        batchColumn,
        annotatorColumn,
        flagColumn,
        columnTotal
    };

    explicit RowsModel(Session& session);
    ~RowsModel() override;

    void setFilter(RowFilter filter);
    /// Reads the project again if it has changed.
    void refresh();

    /// The first row in view.
    void lookAt(int place);

    /// Null until it is read.
    [[nodiscard]] const Catalogue* catalogue() const { return m_catalogue.get(); }
    [[nodiscard]] const RowFilter& filter() const { return m_filter; }
    /// In order. Beyond two million, the model's rows are only the first of them.
    [[nodiscard]] std::span<const UtteranceId> matches() const { return *m_matches; }
    /// False for a moment after the first page, while `matches` has only the first ones.
    [[nodiscard]] bool isComplete() const { return m_isComplete; }
    /// Null until it is read.
    [[nodiscard]] const ListedRow* row(int place) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

Q_SIGNALS:
    void catalogueChanged();
    /// After the reset. With the same filter, these are the earlier rows brought up to date.
    void found(bool isSameFilter, bool areSameRows);

private:
    using Matches = std::shared_ptr<const std::vector<UtteranceId>>;

    enum class Reach : std::uint8_t { first, all };

    void search();
    void search(Reach reach);

    Session& m_session;
    std::shared_ptr<const Catalogue> m_catalogue;
    RowFilter m_filter;
    std::optional<RowFilter> m_shownFilter;
    Matches m_matches;
    bool m_isComplete = true;
    int m_inView = 0;
    int m_readAt = 0;
    std::vector<ListedRow> m_rows; ///< In order, from around `m_readAt`.
    Job m_loader;
    Job m_finder;
    Job m_reader;
};

/// What the editor starts from, or nothing for a row without an answer.
std::optional<Annotation> annotationOf(const ListedRow& row);

} // namespace gleaner::ui

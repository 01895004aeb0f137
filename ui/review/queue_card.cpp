#include "ui/review/queue_card.h"

#include "core/project/reviewing.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QListView>

namespace gleaner::ui {

/// Reads the texts as they come into view.
class QueueCard::Model : public QAbstractListModel {
public:
    Model(const Project& project, QObject* parent) : QAbstractListModel(parent), m_project(project) {}

    void setRows(std::vector<UtteranceId> rows) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    }

    [[nodiscard]] const std::vector<UtteranceId>& rows() const { return m_rows; }

    // The view lays out every line after each change, and the rest move up as these are decided.
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        constexpr std::size_t most = 20'000;
        return parent.isValid() ? 0 : static_cast<int>(std::min(most, m_rows.size()));
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DisplayRole ? oneLine(textOf(m_project, m_rows.at(index.row())).value_or("")) : QVariant();
    }

private:
    const Project& m_project;
    std::vector<UtteranceId> m_rows;
};

QueueCard::QueueCard(const Project& project, const Names& names, const QStringList& choices)
    : m_choice(new QComboBox), m_list(new QListView), m_count(hintLabel()), m_model(new Model(project, m_list)) {
    m_choice->setObjectName(names.choice.object);
    m_choice->setAccessibleName(names.choice.spoken);
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->addItems(choices);
    m_list->setModel(m_model);
    makeFlat(m_list, names.list.object, names.list.spoken);
    m_list->setFocusPolicy(Qt::StrongFocus);
    m_count->setObjectName(names.count);
    QVBoxLayout* column = makeCard(this);
    column->addWidget(m_choice);
    column->addWidget(m_list, 1);
    column->addWidget(m_count);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &QueueCard::currentChanged);
}

void QueueCard::showRows(std::vector<UtteranceId> rows, int place, const QString& count) {
    m_count->setText(count);
    if (rows != m_model->rows()) {
        m_model->setRows(std::move(rows));
    }
    const QModelIndex index = m_model->index(m_model->hasIndex(place, 0) ? place : 0);
    if (index != m_list->currentIndex()) {
        m_list->setCurrentIndex(index);
    } else {
        Q_EMIT currentChanged();
    }
}

const std::vector<UtteranceId>& QueueCard::rows() const {
    return m_model->rows();
}

int QueueCard::place() const {
    return m_list->currentIndex().row();
}

UtteranceId QueueCard::current() const {
    return place() >= 0 ? rows().at(place()) : 0;
}

} // namespace gleaner::ui

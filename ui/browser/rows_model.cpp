#include "ui/browser/rows_model.h"

#include "core/task/tr.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/verdict_names.h"

#include <QGuiApplication>

namespace gleaner::ui {
namespace {

constexpr int screenRows = 100;

/// A screen before the place, and two from it on.
Rows around(int place, Rows matches) {
    const std::size_t first = std::min<std::size_t>(std::max(0, place - screenRows), matches.size());
    return matches.subspan(first, std::min<std::size_t>(place + (2 * screenRows), matches.size()) - first);
}

struct Found {
    std::vector<ListedRow> rows;
    bool isComplete;
    bool areSame; ///< As the matches shown before.
    std::shared_ptr<const std::vector<UtteranceId>> matches;
};

QString statusOf(const ListedRow& row) {
    switch (row.status) {
    case RowStatus::open:
        return RowsModel::tr("Pool");
    case RowStatus::waiting:
        return RowsModel::tr("Waiting");
    case RowStatus::skipped:
        return shortNameOf({.verdict = Verdict::skipped, .reason = row.reason});
    case RowStatus::train:
        return RowsModel::tr("Training");
    case RowStatus::test:
        return RowsModel::tr("Test");
    case RowStatus::pending:
        return RowsModel::tr("Pending");
    case RowStatus::disputed:
        return RowsModel::tr("Disputed");
    case RowStatus::deleted:
        return RowsModel::tr("Deleted");
    default:
        return RowsModel::tr("Negative");
    }
}

QString fullStatusOf(const ListedRow& row) {
    const QString status = row.isGold ? RowsModel::tr("%1, gold").arg(statusOf(row)) : statusOf(row);
    if (row.isDisputed && row.status != RowStatus::disputed) {
        return RowsModel::tr("%1, disputed").arg(status);
    }
    if (row.reason != SkipReason::none && row.status != RowStatus::skipped) {
        return RowsModel::tr("%1, skipped").arg(status);
    }
    return row.isWaiting && row.hasLabel() ? RowsModel::tr("%1, waiting").arg(status) : status;
}

QString cellOf(const ListedRow& row, int column) {
    switch (column) {
    case RowsModel::textColumn:
        return oneLine(row.row.text);
    case RowsModel::labelColumn:
        return row.status == RowStatus::negative ? QString() : fullNameOf(annotationOf(row).value_or(Annotation()));
    case RowsModel::statusColumn:
        return fullStatusOf(row);
    case RowsModel::batchColumn:
        return row.batch != 0 ? QString::number(row.batch) : QString();
    case RowsModel::annotatorColumn:
        return oneLine(row.annotator);
    default:
        return row.flag ? RowsModel::tr("⚑ %1").arg(oneLine(*row.flag)) : QString();
    }
}

} // namespace

std::optional<Annotation> annotationOf(const ListedRow& row) {
    if (row.status == RowStatus::junk || row.status == RowStatus::unsupported || row.status == RowStatus::negative ||
        (row.status == RowStatus::test && row.row.meaning.domain.empty())) {
        return Annotation{.verdict = row.status == RowStatus::junk ? Verdict::junk : Verdict::unsupported};
    }
    return row.row.meaning.isLabelled() ? std::optional(Annotation{.meaning = row.row.meaning}) : std::nullopt;
}

RowsModel::RowsModel(Session& session) : m_session(session), m_matches(std::make_shared<std::vector<UtteranceId>>()) {}

RowsModel::~RowsModel() {
    discardLater(std::move(m_catalogue));
    discardLater(std::move(m_matches));
}

void RowsModel::setFilter(RowFilter filter) {
    if (std::exchange(m_filter, std::move(filter)) != m_filter) {
        search();
    }
}

void RowsModel::refresh() {
    if (m_loader.isRunning() || (m_catalogue && m_catalogue->revision() == m_session.project().revision())) {
        return; // One that is running may be rebuilding the cache, which must not start over.
    }
    m_session.run(m_loader, Catalogue::load, [this](Result<std::shared_ptr<const Catalogue>> loaded) {
        if (m_session.succeeded(loaded)) {
            discardLater(std::exchange(m_catalogue, std::move(*loaded)));
            Q_EMIT catalogueChanged();
            search();
            refresh();
        }
    });
}

// A common word has a million matches, which take longer to list than its first page may.
void RowsModel::search() {
    if (m_catalogue) {
        search(m_shownFilter == m_filter ? Reach::all : Reach::first);
    }
}

void RowsModel::search(Reach reach) {
    const bool isSameFilter = m_shownFilter == m_filter;
    const int place = isSameFilter ? m_inView : 0;
    const auto work = [=, catalogue = m_catalogue, filter = m_filter, earlier = m_matches](const Project& project,
                                                                                           Progress& progress) {
        return guarded([&] {
            auto [matches, isComplete] = required(reach == Reach::first ? catalogue->find(filter, progress, screenRows)
                                                                        : catalogue->find(filter, progress));
            return Found{.rows = required(listRows(project, around(place, matches))),
                         .isComplete = isComplete,
                         .areSame = matches == *earlier,
                         .matches = std::make_shared<const std::vector<UtteranceId>>(std::move(matches))};
        });
    };
    m_finder.setPriority(reach == Reach::first ? Priority::normal : Priority::low);
    m_session.run(m_finder, work, [this, place, isSameFilter](Result<Found> result) {
        if (!m_session.succeeded(result)) {
            return;
        }
        beginResetModel();
        discardLater(std::exchange(m_matches, std::move(result->matches)));
        m_readAt = place;
        m_rows = std::move(result->rows);
        m_isComplete = result->isComplete;
        m_shownFilter = m_filter;
        endResetModel();
        Q_EMIT found(isSameFilter, result->areSame);
        if (!m_isComplete) {
            search(Reach::all);
        }
    });
}

void RowsModel::lookAt(int place) {
    m_inView = place;
    if (std::abs(place - m_readAt) < screenRows || m_reader.isRunning()) {
        return;
    }
    m_session.run(
        m_reader,
        [place, matches = m_matches](const Project& project, Progress&) {
            return listRows(project, around(place, *matches));
        },
        [this, place, earlier = std::weak_ptr(m_matches)](Result<std::vector<ListedRow>> rows) {
            if (!m_session.succeeded(rows)) {
                return;
            }
            if (earlier.lock() == m_matches) {
                m_rows = std::move(*rows);
                m_readAt = place;
                Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnTotal - 1));
            }
            lookAt(m_inView);
        });
}

const ListedRow* RowsModel::row(int place) const {
    const auto found = std::ranges::lower_bound(m_rows, m_matches->at(place), {}, &ListedRow::utterance);
    return found != m_rows.end() && found->utterance == m_matches->at(place) ? &*found : nullptr;
}

int RowsModel::rowCount(const QModelIndex& parent) const {
    constexpr std::size_t most = 2'000'000; // The view keeps something for each row.
    return parent.isValid() ? 0 : static_cast<int>(std::min(most, m_matches->size()));
}

int RowsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : columnTotal;
}

QVariant RowsModel::data(const QModelIndex& index, int role) const {
    const ListedRow* listed = row(index.row());
    if (listed == nullptr) {
        return {};
    }
    const bool isQuiet = index.column() == textColumn ? listed->status == RowStatus::deleted
                                                      : index.column() > labelColumn && index.column() != flagColumn;
    if (role == Qt::ForegroundRole && isQuiet) {
        return quietText(QGuiApplication::palette());
    }
    if (role == Qt::ToolTipRole && index.column() != batchColumn) {
        const QString cell = cellOf(*listed, index.column());
        return cell.isEmpty() ? QVariant() : asTip(cell);
    }
    return role == Qt::DisplayRole ? cellOf(*listed, index.column()) : QVariant();
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    return QStringList{tr("Utterance"), tr("Label"), tr("Status"), tr("Batch"), tr("Answered by"), tr("Flag")}.value(
        section);
}

} // namespace gleaner::ui

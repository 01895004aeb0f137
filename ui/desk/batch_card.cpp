#include "ui/desk/batch_card.h"

#include "core/project/pacing.h"
#include "ui/desk/batch_walk.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QProgressBar>
#include <QTreeView>

namespace gleaner::ui {
namespace {

QString paceIn(const BatchContents& contents) {
    using namespace std::chrono_literals;
    const std::optional<std::chrono::milliseconds> pace = paceOf(contents);
    if (!pace) {
        return {};
    }
    const auto left = *pace * (contents.batch.size - contents.batch.done);
    const QString each = QLocale().toString(std::chrono::duration<double>(*pace).count(), 'f', 1);
    if (left <= 0s) {
        return BatchCard::tr("%1 s each").arg(each);
    }
    if (left < 1min) {
        return BatchCard::tr("%1 s each, under a minute left").arg(each);
    }
    return left < 2h ? BatchCard::tr("%1 s each, %L2 min left").arg(each).arg((left + 30s) / 1min)
                     : BatchCard::tr("%1 s each, %L2 h left").arg(each).arg((left + 30min) / 1h);
}

} // namespace

BatchCard::BatchCard(BatchWalk& walk)
    : m_walk(walk), m_title(clipped(headingLabel())), m_count(plainLabel()), m_progress(new QProgressBar),
      m_pace(clipped(hintLabel())), m_queue(new QTreeView) {
    m_title->setObjectName(QStringLiteral("batchTitle"));
    m_count->setObjectName(QStringLiteral("doneCount"));
    m_pace->setObjectName(QStringLiteral("pace"));
    m_pace->setAlignment(Qt::AlignRight);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress of the batch"));
    m_queue->setModel(&walk.items());
    makeFlat(m_queue, "queue", BatchItemsModel::textColumn);
    // Measuring the labels would slow every answer.
    m_queue->header()->setSectionResizeMode(BatchItemsModel::stateColumn, QHeaderView::Fixed);
    m_queue->header()->resizeSection(BatchItemsModel::stateColumn, 6 * fontMetrics().height());
    m_queue->setAccessibleName(tr("The batch's utterances"));
    m_queue->hideColumn(BatchItemsModel::scoreColumn);
    m_queue->setHeaderHidden(true);
    m_queue->setFocusPolicy(Qt::TabFocus);
    m_queue->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* numbers = new QHBoxLayout;
    numbers->addWidget(m_count);
    numbers->addWidget(m_pace, 1);
    QVBoxLayout* column = makeCard(this);
    column->addWidget(m_title);
    column->addWidget(m_progress);
    column->addLayout(numbers);
    column->addWidget(m_queue, 1);

    for (const auto signal : {&QTreeView::clicked, &QTreeView::activated}) {
        connect(m_queue, signal, this, [this](const QModelIndex& index) { m_walk.goTo(index.row()); });
    }
    connect(&walk, &BatchWalk::progressed, this, &BatchCard::showProgress);
}

void BatchCard::showProgress() {
    const Batch& batch = m_walk.batch();
    m_title->setText(tr("Batch %1: %2").arg(QString::number(batch.id), targetName(batch)));
    m_count->setText(tr("%L1 of %L2 done").arg(batch.done).arg(batch.size));
    m_pace->setText(paceIn(m_walk.contents()));
    const BatchItemsModel& items = m_walk.items();
    m_queue->setCurrentIndex(items.index(m_walk.place(), 0));
    m_queue->scrollTo(m_queue->currentIndex(), QAbstractItemView::PositionAtCenter);
    m_progress->setRange(0, static_cast<int>(batch.size));
    m_progress->setValue(static_cast<int>(batch.done)); // Last, since it paints the whole window at once.
}

} // namespace gleaner::ui

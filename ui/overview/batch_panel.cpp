#include "ui/overview/batch_panel.h"

#include "core/agree/policy_text.h"
#include "core/project/tagging.h"
#include "core/select/explanation.h"
#include "core/task/tr.h"
#include "core/text/counted.h"
#include "ui/team/policy_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QDateTime>
#include <QTreeWidget>

namespace gleaner::ui {

BatchPanel::BatchPanel(Session& session)
    : m_session(session), m_batches(new QTreeWidget), m_explanation(hintLabel()), m_preview(new QTreeView),
      m_blind(new QCheckBox(tr("&Blind"))), m_policy(button("policy", tr("&Policy…"))),
      m_send(button("send", tr("Send as a fi&le…"))), m_discard(button("discard", tr("&Discard…"))),
      m_tag(button("tag", tr("Ta&g this batch"), Emphasis::primary)), m_sending(session, this) {
    m_batches->setHeaderLabels({tr("No."), tr("Target"), tr("Selected"), tr("Done"), tr("For you")});
    makeFlat(m_batches, "batches", 1);
    m_batches->setAccessibleName(tr("Batches"));
    m_preview->setModel(&m_items);
    makeFlat(m_preview, "preview", BatchItemsModel::textColumn);
    m_preview->setAccessibleName(tr("The batch's utterances"));
    m_blind->setObjectName(QStringLiteral("blind"));
    m_blind->setToolTip(tr("The desk shows no suggestions, similar rows or earlier labels for this batch."));
    m_explanation->setObjectName(QStringLiteral("explanation"));

    auto* header = new QHBoxLayout;
    header->addWidget(headingLabel(tr("Batches")), 1);
    header->addWidget(m_tag);
    auto* commands = new QHBoxLayout;
    commands->addWidget(m_policy);
    commands->addWidget(m_send);
    commands->addWidget(m_blind);
    commands->addStretch();
    commands->addWidget(m_discard);
    m_policy->setToolTip(commandNamed("batchPolicy").help());
    m_send->setToolTip(commandNamed("sendBatch").help());
    QVBoxLayout* column = makeCard(this);
    column->addLayout(header);
    column->addWidget(m_batches, 1);
    column->addWidget(m_explanation);
    column->addLayout(commands);
    column->addWidget(m_preview, 1);
    column->addStretch();

    connect(&session, &Session::selected, this, [this](const auto& batches) {
        m_wanted = batches.front().batch.id;
        m_hasNewBatch = true;
    });
    connect(&session, &Session::purged, this, [this] { m_items.setContents({}); });
    connect(m_batches, &QTreeWidget::currentItemChanged, this, &BatchPanel::showCurrent);
    connect(m_batches, &QTreeWidget::itemActivated, m_tag, &QPushButton::click);
    connect(m_tag, &QPushButton::clicked, this, [this] { Q_EMIT tagRequested(m_wanted); });
    connect(m_blind, &QCheckBox::clicked, this, [this](bool isBlind) {
        const bool isSet =
            m_session.mayWrite() && m_session.succeeded(setBlind(m_session.project(), m_wanted, isBlind));
        m_blind->setChecked(isSet == isBlind);
        m_session.refresh();
    });
    connect(m_policy, &QPushButton::clicked, this, &BatchPanel::askForPolicy);
    connect(m_send, &QPushButton::clicked, this, &BatchPanel::askToSend);
    connect(m_discard, &QPushButton::clicked, this, &BatchPanel::askToDiscard);
    showCurrent();
}

void BatchPanel::showBatches() {
    const Status& status = m_session.status();
    {
        if (std::exchange(m_lastBatch, status.lastBatch) != status.lastBatch && !m_hasNewBatch) {
            const auto open = std::ranges::find_if(status.batches, [](const Batch& batch) { return batch.mine > 0; });
            m_wanted = m_session.user().isLead || open == status.batches.end() ? status.lastBatch : open->id;
        }
        const QSignalBlocker blocker(m_batches);
        m_batches->clear();
        m_batches->setColumnHidden(m_batches->columnCount() - 1, status.people.size() < 2);
        for (const Batch& batch : status.batches) {
            auto* item = new QTreeWidgetItem(
                {QString::number(batch.id), targetName(batch),
                 QLocale().toString(QDateTime::fromMSecsSinceEpoch(batch.createdAt), QLocale::ShortFormat),
                 (batch.isQualifying() ? tr("%L1 of %L2 by you") : tr("%L1 of %L2")).arg(batch.done).arg(batch.size),
                 counted(batch.mine)});
            item->setData(0, Qt::UserRole, static_cast<qlonglong>(batch.id));
            m_batches->insertTopLevelItem(0, item);
            if (batch.id == m_wanted) {
                m_batches->setCurrentItem(item);
            }
        }
        if (m_batches->currentItem() == nullptr) {
            m_batches->setCurrentItem(m_batches->topLevelItem(0));
        }
    }
    showCurrent();
    if (std::exchange(m_hasNewBatch, false) && isVisible()) {
        m_tag->setFocus();
    }
}

void BatchPanel::showCurrent() {
    const Batch* batch = current();
    for (QWidget* part : std::initializer_list<QWidget*>{m_batches, m_preview, m_tag}) {
        part->setVisible(batch != nullptr);
    }
    for (QWidget* part : std::initializer_list<QWidget*>{m_policy, m_send, m_blind, m_discard}) {
        part->setVisible(batch != nullptr && m_session.user().isLead);
    }
    if (batch == nullptr) {
        m_explanation->setText(m_session.user().isLead
                                   ? tr("No batches yet. Choose targets and select one, and it will appear here.")
                                   : tr("No batches yet. The lead selects them."));
        return;
    }
    m_wanted = batch->id;
    QStringList sentences{explain(*batch)};
    if (batch->wasSelected()) {
        sentences << tr("It took %L1 s.").arg(static_cast<double>(batch->milliseconds) / 1000, 0, 'f', 2);
    }
    if (batch->mode.role == Role::test) {
        sentences << tr("Its labels become test rows.");
    }
    sentences << explainPolicy(*batch, m_session.status().people) << explain(batch->access);
    m_explanation->setText(sentences.join(u' ').simplified());
    m_policy->setEnabled(!batch->isQualifying());
    m_blind->setChecked(batch->mode.isBlind);
    m_preview->setColumnHidden(BatchItemsModel::scoreColumn,
                               !batch->wasSelected() || batch->policy.checksPercent > 0); // A check has no score.
    m_session.run(
        m_loader, [id = batch->id](const Project& project, Progress&) { return openBatch(project, id); },
        [this](Result<BatchContents> contents) { m_items.setContents(std::move(contents).value_or(BatchContents())); });
}

void BatchPanel::askForPolicy() {
    if (!hasCurrent()) {
        return;
    }
    if (current()->isQualifying()) {
        Q_EMIT m_session.noticed({.text = tr("A qualifying round has no policy.")});
    } else {
        (new PolicyDialog(this, m_session, *current()))->open();
    }
}

void BatchPanel::askToSend() {
    if (hasCurrent()) {
        m_sending.ask(m_wanted);
    }
}

bool BatchPanel::hasCurrent() {
    if (current() == nullptr) {
        Q_EMIT m_session.noticed({.text = tr("There is no batch yet. Select one first.")});
    }
    return current() != nullptr;
}

void BatchPanel::askToDiscard() {
    const BatchId batch = m_wanted;
    confirm(this,
            tr("Discard batch %1? Its unlabelled utterances return to the pool, and the labels made so far stay.")
                .arg(batch),
            tr("Discard"), [this, batch] {
                if (m_session.mayWrite() && m_session.succeeded(discardBatch(m_session.project(), batch))) {
                    m_session.refresh();
                }
            });
}

const Batch* BatchPanel::current() const {
    const QTreeWidgetItem* item = m_batches->currentItem();
    const std::vector<Batch>& batches = m_session.status().batches;
    const auto found =
        std::ranges::find(batches, item != nullptr ? item->data(0, Qt::UserRole).toLongLong() : 0, &Batch::id);
    return found == batches.end() ? nullptr : &*found;
}

} // namespace gleaner::ui

#include "ui/overview/target_tree.h"

#include "core/task/tr.h"
#include "core/text/counted.h"
#include "core/text/schema_names.h"
#include "core/text/tokenizer.h"
#include "ui/widgets/parts.h"

#include <QScopedValueRollback>

namespace gleaner::ui {
namespace {

enum Column : std::uint8_t { nameColumn, trainColumn, testColumn, errorColumn };

constexpr int isStoredRole = Qt::UserRole;

void showRows(QTreeWidgetItem* item, Status::Rows rows) {
    item->setData(nameColumn, isStoredRole, true);
    item->setText(trainColumn, counted(rows.train));
    item->setText(testColumn, counted(rows.test));
}

void alignNumbers(QTreeWidgetItem* item) {
    for (const int column : {trainColumn, testColumn, errorColumn}) {
        item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
}

} // namespace

TargetTree::TargetTree() {
    setHeaderLabels({tr("Domain or intent"), tr("Training"), tr("Test"), tr("Error rate")});
    alignNumbers(headerItem());
    headerItem()->setToolTip(errorColumn, tr("The slot error rate on the test rows. Lower is better."));
    makeFlat(this, "targets", nameColumn);
    setAccessibleName(tr("Targets"));
    setRootIsDecorated(true);
    hideColumn(errorColumn);
    connect(this, &QTreeWidget::itemChanged, this, [this] {
        if (!m_isUpdating) {
            m_isUsersChoice = true;
            Q_EMIT ticksChanged();
        }
    });
}

void TargetTree::showStatus(const Status& status) {
    const QScopedValueRollback updating(m_isUpdating, true);
    const auto domainItem = [&](DomainId id) {
        return itemFor(invisibleRootItem(), qt(status.schema.domains.at(id).name));
    };
    for (const auto& [id, rows] : status.domains) {
        showRows(domainItem(id), rows);
    }
    for (const auto& [id, rows] : status.intents) {
        const Schema::Intent& intent = status.schema.intents.at(id);
        showRows(itemFor(domainItem(intent.domain), qt(intent.name)), rows);
    }
    sortItems(nameColumn, Qt::AscendingOrder);
    if (!m_isUsersChoice && !status.domains.empty()) {
        aimAtLikelyTarget(status);
    }
}

void TargetTree::aimAtLikelyTarget(const Status& status) {
    const bool wasAimed =
        !status.batches.empty() && SchemaNames(status.schema).domain(status.batches.back().domain) != noId;
    const Batch latest = wasAimed ? status.batches.back() : Batch();
    const DomainId smallest =
        std::ranges::min_element(status.domains, {}, [](const auto& domain) { return domain.second.train; })->first;
    const QString name = qt(wasAimed ? latest.domain : status.schema.domains.at(smallest).name);
    aimAt(name, latest.intents.empty() ? QString() : qt(latest.intents.front()));
    for (const std::string& intent : latest.intents) {
        itemFor(itemFor(invisibleRootItem(), name), qt(intent))->setCheckState(nameColumn, Qt::Checked);
    }
}

void TargetTree::showEvaluation(const Evaluation& evaluation) {
    const QScopedValueRollback updating(m_isUpdating, true);
    for (const auto& [name, scores] : evaluation.domains) {
        itemFor(invisibleRootItem(), qt(name))
            ->setText(errorColumn, tr("%L1%").arg(100 * scores.slotErrorRate(), 0, 'f', 1));
    }
    showColumn(errorColumn);
}

void TargetTree::aimAt(const QString& domain, const QString& intent) {
    QTreeWidgetItem* item = itemFor(invisibleRootItem(), domain);
    if (!intent.isEmpty()) {
        item->setExpanded(true);
        item = itemFor(item, intent);
    }
    for (int index = 0; index < topLevelItemCount(); ++index) {
        topLevelItem(index)->setCheckState(nameColumn, Qt::Unchecked);
    }
    item->setCheckState(nameColumn, Qt::Checked);
    scrollToItem(item);
}

std::vector<TargetRequest> TargetTree::targets() const {
    std::vector<TargetRequest> targets;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        const QTreeWidgetItem* domain = topLevelItem(index);
        if (domain->checkState(nameColumn) == Qt::Unchecked) {
            continue;
        }
        TargetRequest target{.domain = domain->text(nameColumn).toStdString(), .mayBeNew = true};
        // A ticked domain stands for all its intents, but one that the project lacks has only those that the user
        // named.
        const bool isWhole =
            domain->checkState(nameColumn) == Qt::Checked && domain->data(nameColumn, isStoredRole).toBool();
        for (int child = 0; !isWhole && child < domain->childCount(); ++child) {
            if (domain->child(child)->checkState(nameColumn) == Qt::Checked) {
                target.intents.push_back(domain->child(child)->text(nameColumn).toStdString());
            }
        }
        targets.push_back(std::move(target));
    }
    return targets;
}

QTreeWidgetItem* TargetTree::itemFor(QTreeWidgetItem* parent, const QString& name) {
    QTreeWidgetItem*& item = m_items[{parent, qt(foldedForm(name.toStdString()))}];
    if (item == nullptr) {
        const bool isInTarget = parent != invisibleRootItem() && parent->checkState(nameColumn) == Qt::Checked;
        item = new QTreeWidgetItem({name, counted(0), counted(0)});
        item->setFlags(item->flags() | Qt::ItemIsAutoTristate);
        item->setCheckState(nameColumn, isInTarget ? Qt::Checked : Qt::Unchecked);
        alignNumbers(item);
        parent->addChild(item);
    }
    return item;
}

} // namespace gleaner::ui

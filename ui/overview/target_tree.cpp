#include "ui/overview/target_tree.h"

#include "core/task/tr.h"
#include "core/text/figures.h"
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
    QSet<QTreeWidgetItem*> stored;
    const auto showName = [&](QTreeWidgetItem* parent, const std::string& name, Status::Rows rows) {
        QTreeWidgetItem* item = *stored.insert(itemFor(parent, qt(name)));
        item->setText(nameColumn, qt(name));
        showRows(item, rows);
        return item;
    };
    std::map<DomainId, QTreeWidgetItem*> domains;
    for (const auto& [id, rows] : status.domains) {
        domains[id] = showName(invisibleRootItem(), status.schema.domains.at(id).name, rows);
    }
    for (const auto& [id, rows] : status.intents) {
        const Schema::Entry& intent = status.schema.intents.at(id);
        showName(domains.at(intent.domain), intent.name, rows);
    }
    dropAllBut(stored);
    sortItems(nameColumn, Qt::AscendingOrder);
    if (!m_isUsersChoice && !status.domains.empty()) {
        aimAtLikelyTarget(status);
    }
}

// A name that the project never had stays, since it is a target that the user has added.
void TargetTree::dropAllBut(const QSet<QTreeWidgetItem*>& stored) {
    const auto isGone = [&](QTreeWidgetItem* item) {
        return item != nullptr && item->data(nameColumn, isStoredRole).toBool() && !stored.contains(item);
    };
    QList<QTreeWidgetItem*> gone;
    m_items.removeIf([&](const auto& entry) {
        QTreeWidgetItem* item = entry.value();
        if (isGone(item) && !isGone(item->parent())) {
            gone << item;
        }
        return isGone(item) || isGone(item->parent());
    });
    qDeleteAll(gone);
    m_isUsersChoice = m_isUsersChoice && (gone.isEmpty() || !targets().empty());
}

void TargetTree::aimAtLikelyTarget(const Status& status) {
    Batch latest;
    for (const Batch& batch : status.batches) {
        latest = batch.wasSelected() ? batch : latest;
    }
    const bool wasAimed = SchemaNames(status.schema).domain(latest.domain) != noId;
    const DomainId smallest =
        std::ranges::min_element(status.domains, {}, [](const auto& domain) { return domain.second.train; })->first;
    const QString name = qt(wasAimed ? latest.domain : status.schema.domains.at(smallest).name);
    aimAt(name, latest.intents.empty() ? QString() : qt(latest.intents.front()));
    for (const std::string& intent : latest.intents) {
        itemFor(itemFor(invisibleRootItem(), name), qt(intent))->setCheckState(nameColumn, Qt::Checked);
    }
}

void TargetTree::showEvaluation(const Measured& model) {
    const QScopedValueRollback updating(m_isUpdating, true);
    for (const auto& [id, domain] : model.breakdown.domains) {
        itemFor(invisibleRootItem(), qt(model.results.schema.domains.at(id).name))
            ->setText(errorColumn, domain.scores.rows > 0 ? asPercent(domain.scores.slotErrorRate()) : dash());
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

#pragma once

#include "core/evaluate/measured.h"
#include "core/project/selecting.h"
#include "core/project/status.h"

#include <QTreeWidget>

namespace gleaner::ui {

/// The domains and their intents, with their counts, to tick as targets.
class TargetTree : public QTreeWidget {
    Q_OBJECT

public:
    TargetTree();

    /// Keeps the ticks. Until the user has ticked anything, the latest batch's target is, or else the smallest domain.
    void showStatus(const Status& status);
    void showEvaluation(const Measured& model);

    /// Makes this the only target. The project need not have it yet; the intent may be empty.
    void aimAt(const QString& domain, const QString& intent);

    /// One for each domain with a tick on it or on some of its intents.
    [[nodiscard]] std::vector<TargetRequest> targets() const;

Q_SIGNALS:
    void ticksChanged();

private:
    QTreeWidgetItem* itemFor(QTreeWidgetItem* parent, const QString& name);
    void dropAllBut(const QSet<QTreeWidgetItem*>& stored);
    void aimAtLikelyTarget(const Status& status);

    QHash<std::pair<QTreeWidgetItem*, QString>, QTreeWidgetItem*> m_items;
    bool m_isUsersChoice = false;
    bool m_isUpdating = false;
};

} // namespace gleaner::ui

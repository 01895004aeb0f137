#pragma once

#include "core/project/schema_edits.h"
#include "ui/session/vocabulary.h"

#include <QTreeWidget>

namespace gleaner::ui {

/// The domains with their intents, and the slots, with how many rows have each.
class NameTree : public QTreeWidget {
    Q_OBJECT

public:
    NameTree();

    /// Keeps the current name and the open branches.
    void showNames(const Vocabulary& vocabulary);
    void showUsage(std::map<NameId, NameUsage> usage);
    /// Hides the names that lack these letters, and makes one of the others current.
    void narrowTo(const QString& letters);

    /// Without an id if none is chosen.
    [[nodiscard]] NameId currentName() const;
    void setCurrentName(NameId name);

private:
    std::map<NameId, QTreeWidgetItem*> m_items;
    std::map<NameId, NameUsage> m_usage;
    QString m_letters;
};

} // namespace gleaner::ui

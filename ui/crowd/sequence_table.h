#pragma once

#include "ui/crowd/job_keeper.h"

#include <QTreeView>

namespace gleaner::ui {

/// The chosen intent's sequences. Each has a switch, its chips, an example to edit, and a count of training rows.
class SequenceTable : public QTreeView {
    Q_OBJECT

public:
    explicit SequenceTable(JobKeeper& keeper);

Q_SIGNALS:
    /// What is wrong with the example that is being typed or is current, or an empty string.
    void objected(const QString& objection);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Lines;
    class Painter;

    void refresh();
    void check(const QString& example);

    Lines* m_lines;
};

/// "from, to", or words for the empty sequence.
QString namesOf(const IntentDesign& intent, const Sequence& sequence);

} // namespace gleaner::ui

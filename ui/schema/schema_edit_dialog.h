#pragma once

#include "core/project/schema_edits.h"
#include "ui/session/session.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace gleaner::ui {

class Picker;

/// Asks what a rename, merge, move or deletion still needs, and shows what it would touch before it can be made.
class SchemaEditDialog : public QDialog {
    Q_OBJECT

public:
    SchemaEditDialog(QWidget* parent, Session& session, SchemaEdit::Kind kind, NameId name);

private:
    void showTargets();
    void preview();
    void showImpact(const Impact& impact);
    void apply();

    Session& m_session;
    SchemaEdit m_edit;
    QString m_name;
    std::vector<NameId> m_targets;
    QLineEdit* m_newName = nullptr;
    Picker* m_picker = nullptr;
    QLabel* m_impact;
    QLabel* m_samples;
    QPushButton* m_proceed = nullptr;
    Job m_previewJob;
};

} // namespace gleaner::ui

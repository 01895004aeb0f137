#pragma once

#include "core/project/value_listing.h"
#include "ui/session/session.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;

namespace gleaner::ui {

class TextTableView;

/// Lists the files and bots that gave the project values of its slots, and adds or removes one.
class ValueListsDialog : public QDialog {
    Q_OBJECT

public:
    ValueListsDialog(QWidget* parent, Session& session);

private:
    void load();
    void showSources();
    void askForFile();
    void removeCurrent();

    Session& m_session;
    std::vector<ListSource> m_sources;
    TextTableView* m_table;
    QLabel* m_empty;
    QComboBox* m_slot;
    QPushButton* m_remove;
    Job m_job;
};

} // namespace gleaner::ui

#pragma once

#include "core/project/team_report.h"
#include "ui/session/session.h"

#include <QFrame>

class QLabel;

namespace gleaner::ui {

class TextTableView;

/// Each person's record, and what a lead can do about people.
class PeoplePanel : public QFrame {
    Q_OBJECT

public:
    explicit PeoplePanel(Session& session);

    void showReport(const TeamReport& report);

private:
    void showButtons();
    void askToAdd();
    void askToRename(const Person& person);
    void askForLogin(const Person& person);
    void store(PersonId person, const PersonEdit& edit);
    void toggleVotes(const Person& person);
    void askToQualify();

    Session& m_session;
    std::vector<Person> m_people;
    TextTableView* m_table;
    QPushButton* m_rename;
    QPushButton* m_login;
    QPushButton* m_role;
    QPushButton* m_votes;
    QLabel* m_gold;
    QPushButton* m_qualify;
};

} // namespace gleaner::ui

#include "ui/shell/menus.h"

#include "ui/commands/command_palette.h"
#include "ui/commands/shortcut_sheet.h"
#include "ui/results/results_page.h"
#include "ui/shell/about_dialog.h"
#include "ui/shell/language.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/mnemonics.h"
#include "ui/widgets/theme.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenuBar>

namespace gleaner::ui {
namespace {

void collectCommands(const QWidget* menu, QList<QAction*>& commands) { // NOLINT(misc-no-recursion): menus nest twice
    for (QAction* action : menu->actions()) {
        if (action->menu() != nullptr) {
            collectCommands(action->menu(), commands);
        } else if (action->isEnabled() && !action->objectName().isEmpty()) {
            commands << action;
        }
    }
}

} // namespace

Menus::Menus(QMainWindow* window, KeyMap& keys) : m_window(window), m_keys(keys), m_file(addMenu(tr("&File"))) {
    fillEditMenu(addMenu(tr("&Edit")));
    fillViewMenu(addMenu(tr("&View")));
    m_tag = addMenu(tr("&Tag"));
    m_rows = addMenu(tr("Rows")); // These five leave their letters to the labels' hotkeys.
    m_schema = addMenu(tr("Schema"));
    m_review = addMenu(tr("Review"));
    fillResultsMenu(addMenu(tr("Results")));
    m_crowd = addMenu(tr("Crowd"));
    fillHelpMenu(addMenu(tr("&Help")));
    m_projectActions << m_tag->menuAction();
    m_leadActions << m_rows->menuAction() << m_schema->menuAction() << m_review->menuAction() << m_crowd->menuAction();
}

QAction* Menus::add(QMenu* menu, const char* id, const std::function<void()>& act) {
    return m_keys.add(menu, id, act);
}

QAction* Menus::addForProject(QMenu* menu, const char* id, const std::function<void(Workspace&)>& act) {
    return m_projectActions.emplace_back(add(menu, id, [this, act] { act(*m_workspace); }));
}

QAction* Menus::addForLead(QMenu* menu, const char* id, const std::function<void(Workspace&)>& act) {
    return m_leadActions.emplace_back(add(menu, id, [this, act] { act(*m_workspace); }));
}

void Menus::fitToUser() {
    for (QAction* action : std::as_const(m_leadActions)) {
        action->setEnabled(m_workspace != nullptr && m_workspace->session().user().isLead);
    }
}

void Menus::setWorkspace(Workspace* workspace) {
    m_workspace = workspace;
    for (QAction* action : std::as_const(m_projectActions)) {
        action->setEnabled(workspace != nullptr);
    }
    if (workspace != nullptr) {
        const QList<QAction*> tagging = workspace->commandsOf(Workspace::deskPage);
        const auto movesSelection = [](const QAction* action) {
            return action->shortcutContext() != Qt::WindowShortcut;
        };
        std::ranges::for_each(tagging,
                              [&](QAction* action) { movesSelection(action) ? void() : m_tag->addAction(action); });
        m_tag->addSeparator()->setParent(workspace);
        std::ranges::for_each(tagging,
                              [&](QAction* action) { movesSelection(action) ? m_tag->addAction(action) : void(); });
        m_rows->addActions(workspace->commandsOf(Workspace::dataPage));
        m_schema->addActions(workspace->commandsOf(Workspace::schemaPage));
        m_review->addActions(workspace->commandsOf(Workspace::reviewPage));
        m_review->addSeparator()->setParent(workspace);
        m_review->addActions(workspace->commandsOf(Workspace::auditPage));
        m_crowd->addActions(workspace->commandsOf(Workspace::crowdPage));
        connect(&workspace->session().history(), &UndoHistory::changed, this, &Menus::showHistory);
        connect(&workspace->session(), &Session::statusChanged, this, &Menus::fitToUser);
    }
    fitToUser();
    showHistory();
}

QMenu* Menus::addMenu(const QString& title) {
    QMenu* menu = m_window->menuBar()->addMenu(title);
    m_keys.reserve(QKeySequence::mnemonic(title), withoutMnemonic(title));
    return menu;
}

void Menus::fillEditMenu(QMenu* edit) {
    m_undo = addForProject(edit, "undo", [](Workspace& workspace) { workspace.session().history().turn(Turn::undo); });
    m_redo = addForProject(edit, "redo", [](Workspace& workspace) { workspace.session().history().turn(Turn::redo); });
    edit->addSeparator();
    addForLead(edit, "find", &Workspace::findRows);
    addForLead(edit, "findNewIntents", &Workspace::findNewIntents);
    add(edit, "palette", [this] { showPalette(); });
}

void Menus::fillViewMenu(QMenu* view) {
    for (const auto& [id, page, isForLead] : {std::tuple("showOverview", Workspace::overviewPage, false),
                                              {"showDesk", Workspace::deskPage, false},
                                              {"showData", Workspace::dataPage, true},
                                              {"showSchema", Workspace::schemaPage, true},
                                              {"showReview", Workspace::reviewPage, true},
                                              {"showTeam", Workspace::teamPage, true},
                                              {"showInbox", Workspace::inboxPage, false},
                                              {"showResults", Workspace::resultsPage, true},
                                              {"showCrowd", Workspace::crowdPage, true},
                                              {"showAudit", Workspace::auditPage, true}}) {
        const auto show = [shown = page](Workspace& workspace) { workspace.showPage(shown); };
        isForLead ? addForLead(view, id, show) : addForProject(view, id, show);
    }
    view->addSeparator();
    auto* themes = new QActionGroup(view);
    for (const auto& [id, theme] : {std::pair("systemTheme", Appearance::system),
                                    {"lightTheme", Appearance::light},
                                    {"darkTheme", Appearance::dark}}) {
        QAction* action = themes->addAction(add(view, id, [chosen = theme] {
            Appearance{.theme = chosen, .textSize = Appearance::remembered().textSize}.apply();
        }));
        action->setCheckable(true);
        action->setChecked(Appearance::remembered().theme == theme);
    }
    view->addSeparator();
    for (const auto& [id, step] : {std::pair("largerText", 1), {"smallerText", -1}, {"normalText", 0}}) {
        add(view, id, [by = step] {
            Appearance look = Appearance::remembered();
            look.textSize =
                by == 0 ? 0 : std::clamp(look.textSize + by, Appearance::smallestText, Appearance::largestText);
            look.apply();
        });
    }
    view->addSeparator();
    addLanguageMenu(view);
}

void Menus::fillResultsMenu(QMenu* results) {
    m_leadActions << results->menuAction();
    addForLead(results, "buildTestSet", [](Workspace& workspace) { workspace.results().askForTestSet(); });
    addForLead(results, "importPredictions", [](Workspace& workspace) { workspace.results().askForPredictions(); });
    addForLead(results, "writeReport", [](Workspace& workspace) { workspace.results().askForReport(); });
}

void Menus::fillHelpMenu(QMenu* help) {
    add(help, "shortcuts", [this] {
        QHash<QKeySequence, QString> hotkeys;
        if (m_workspace != nullptr) {
            const Vocabulary& vocabulary = m_workspace->session().vocabulary();
            for (const auto& [keys, name] : vocabulary.hotkeys()) {
                hotkeys[keys] = vocabulary.fullName(name);
            }
        }
        (new ShortcutSheet(m_window, m_keys, hotkeys))->open();
    });
    add(help, "about", [this] { (new AboutDialog(m_window))->open(); });
}

void Menus::showHistory() {
    for (const auto& [action, way] : {std::pair(m_undo, Turn::undo), {m_redo, Turn::redo}}) {
        const QString step = m_workspace != nullptr ? m_workspace->session().history().titleOf(way) : QString();
        action->setEnabled(!step.isEmpty());
        action->setText((way == Turn::undo ? tr("&Undo %1") : tr("&Redo %1")).arg(withPlainAmpersands(step)).trimmed());
    }
}

void Menus::showPalette() {
    QList<QAction*> commands;
    collectCommands(m_window->menuBar(), commands);
    (new CommandPalette(m_window, commands))->open();
}

} // namespace gleaner::ui

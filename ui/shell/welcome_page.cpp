#include "ui/shell/welcome_page.h"

#include "core/project/project.h"
#include "core/store/drivers/server_address.h"
#include "ui/shell/recent_projects.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QTreeWidget>

namespace gleaner::ui {

WelcomePage::WelcomePage(Job& demoJob) : m_recentTitle(headingLabel(tr("Recent projects"))), m_recent(new QTreeWidget) {
    auto* logo = new QLabel;
    logo->setPixmap(QApplication::windowIcon().pixmap(56));
    auto* title = new QHBoxLayout;
    title->setSpacing(gap);
    title->addWidget(logo);
    title->addWidget(titleLabel(tr("Gleaner")), 1);

    QPushButton* demo = button("demo", tr("&Try the demo"), Emphasis::primary);
    QPushButton* create = button("new", tr("&New project…"));
    QPushButton* open = button("open", tr("&Open project…"));
    QPushButton* server = button("server", tr("Open on a &server…"));
    auto* buttons = new QHBoxLayout;
    for (QPushButton* choice : {create, open, server, demo}) {
        buttons->addWidget(choice);
    }
    m_recent->setColumnCount(2);
    m_recent->setHeaderHidden(true);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setAccessibleName(tr("Recent projects"));
    makeFlat(m_recent, "recent", 1);

    auto* card = new QFrame;
    card->setFixedWidth(40 * fontMetrics().height());
    QVBoxLayout* column = makeCard(card);
    column->setContentsMargins(3 * gap, 3 * gap, 3 * gap, 3 * gap);
    column->setSpacing(gap + 4);
    column->addLayout(title);
    QLabel* purpose = plainLabel(tr("Pick the utterances worth labelling, tag them, and export training data for your "
                                    "voice assistant or chatbot."));
    purpose->setWordWrap(true);
    column->addWidget(purpose);
    column->addLayout(buttons);
    column->addWidget(hintLabel(
        tr("The demo is synthetic: an assistant with five domains that needs labels for a new one, cinema.")));
    column->addWidget(new JobBar(demoJob, "demoBar", tr("Demo")));
    column->addWidget(m_recentTitle);
    column->addWidget(m_recent);
    auto* page = new QVBoxLayout(this);
    page->addStretch(2);
    page->addWidget(card, 0, Qt::AlignHCenter);
    page->addStretch(3);

    connect(create, &QPushButton::clicked, this, &WelcomePage::newRequested);
    connect(open, &QPushButton::clicked, this, &WelcomePage::openRequested);
    connect(server, &QPushButton::clicked, this, &WelcomePage::serverRequested);
    connect(demo, &QPushButton::clicked, this, &WelcomePage::demoRequested);
    const auto choose = [this](const QTreeWidgetItem* item) {
        if (isVisible()) { // Where a single click activates, both signals come.
            Q_EMIT recentChosen(item->data(0, Qt::UserRole).toString());
        }
    };
    connect(m_recent, &QTreeWidget::itemClicked, this, choose);
    connect(m_recent, &QTreeWidget::itemActivated, this, choose);
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    const QStringList paths = recentProjects();
    m_recent->clear();
    for (const QString& path : paths) {
        auto* item = new QTreeWidgetItem(
            m_recent, {titleOfProject(path),
                       shownAs(path.section(u'?', 0, isServerAddress(path) ? 0 : -1).section(u'/', 0, -2))});
        item->setData(0, Qt::UserRole, path);
        item->setForeground(1, quietText(palette()));
    }
    m_recent->setFixedHeight((std::max(0, m_recent->sizeHintForRow(0)) * m_recent->topLevelItemCount()) + 4);
    m_recentTitle->setVisible(!paths.isEmpty());
    m_recent->setVisible(!paths.isEmpty());
}

} // namespace gleaner::ui

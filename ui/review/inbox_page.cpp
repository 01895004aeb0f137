#include "ui/review/inbox_page.h"

#include "core/task/tr.h"
#include "ui/editor/label_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/verdict_names.h"

#include <QListWidget>
#include <QScrollArea>
#include <QSplitter>

namespace gleaner::ui {
namespace {

QString titleOf(const Lesson& lesson) {
    const QString lead = oneLine(lesson.lead);
    switch (lesson.kind) {
    case Lesson::answeredFlag:
        return InboxPage::tr("%1 answered your flag").arg(lead);
    case Lesson::missedInQualifying:
        return InboxPage::tr("You missed this in a qualifying round");
    default:
        return lead.isEmpty() ? InboxPage::tr("The votes went another way")
                              : InboxPage::tr("%1 decided otherwise").arg(lead);
    }
}

} // namespace

InboxPage::InboxPage(Session& session)
    : m_session(session), m_list(new QListWidget), m_title(clipped(headingLabel())), m_exchange(plainLabel()),
      m_given(new LabelView(session.vocabulary(), LabelView::compact)),
      m_accepted(new LabelView(session.vocabulary(), LabelView::compact)) {
    makeFlat(m_list, "lessons", tr("Your inbox"));
    m_list->setFocusPolicy(Qt::StrongFocus);
    m_title->setObjectName(QStringLiteral("lessonTitle"));
    m_exchange->setObjectName(QStringLiteral("exchange"));
    m_exchange->setWordWrap(true);
    m_accepted->setRemark(tr("Accepted"));
    auto* listCard = new QFrame;
    makeCard(listCard)->addWidget(m_list);
    auto* lesson = new QWidget;
    auto* column = new QVBoxLayout(lesson);
    column->setContentsMargins({});
    column->setSpacing(gap / 2);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_exchange, m_given, m_accepted}) {
        column->addWidget(part);
    }
    column->addStretch(1);
    addWidget(emptyCard(tr("Your inbox is empty"),
                        tr("Answers to your flags come here, and labels of yours that were overturned.")));
    addWidget(splitter("inboxSplit", Qt::Horizontal, {listCard, 1}, {scrolling(lesson), 2}));
    setFocusProxy(m_list);

    connect(m_list, &QListWidget::currentRowChanged, this, &InboxPage::showLesson);
    connect(&session, &Session::statusChanged, this, &InboxPage::refresh);
    connect(&session, &Session::purged, this, [this] {
        m_inbox = {};
        showInbox();
    });
}

void InboxPage::showEvent(QShowEvent* /*event*/) {
    showInbox();
}

void InboxPage::refresh() {
    if (m_session.status().people.size() > 1) {
        m_session.run(m_loader, inboxOf, [this](Result<Inbox> inbox) {
            if (inbox && inbox->lessons != m_inbox.lessons) { // Nobody asked, so a failure is no error.
                m_inbox = std::move(*inbox);
                isVisible() ? showInbox() : Q_EMIT unreadChanged();
            }
        });
    }
}

// What is new stays bold until the page is next shown.
void InboxPage::showInbox() {
    m_list->clear();
    QFont bold = font();
    bold.setBold(true);
    for (const Lesson& lesson : m_inbox.lessons) {
        auto* item =
            new QListWidgetItem(lesson.comment ? tr("⚑ %1").arg(oneLine(lesson.text)) : oneLine(lesson.text), m_list);
        item->setFont(lesson.revision > m_inbox.readUpTo ? bold : font());
    }
    setCurrentIndex(m_inbox.lessons.empty() ? 0 : 1);
    m_list->setCurrentRow(0);
    if (m_inbox.unread() > 0 && !m_session.editJob().isRunning()) {
        m_inbox.readUpTo = m_inbox.lessons.front().revision;
        m_session.courier().offer([upTo = m_inbox.readUpTo](const Project& project) { return markRead(project, upTo); },
                                  this, [](const Result<void>&) {}); // Reading needs no write access.
        if (!m_session.user().isLead) {
            m_session.history().clear(); // Or an answer could be taken back, and given again as it has just been seen.
        }
    }
    Q_EMIT unreadChanged();
}

void InboxPage::showLesson(int place) {
    const Lesson lesson =
        place >= 0 && std::cmp_less(place, m_inbox.lessons.size()) ? m_inbox.lessons[place] : Lesson();
    m_title->setText(titleOf(lesson));
    QStringList exchange;
    if (lesson.comment && !lesson.comment->empty()) {
        exchange << tr("You: %1").arg(qt(*lesson.comment));
    }
    if (!lesson.reply.empty()) {
        exchange << tr("%1: %2").arg(oneLine(lesson.lead), qt(lesson.reply));
    }
    m_exchange->setText(exchange.join(u'\n'));
    m_exchange->setVisible(!exchange.isEmpty());
    const Annotation given = lesson.given.value_or(Annotation());
    const Annotation accepted = lesson.accepted.value_or(given);
    const LabelView::Differences differences{.inIntent = lesson.given && fullNameOf(given) != fullNameOf(accepted),
                                             .inSlots = lesson.differences};
    m_given->showLabel(lesson.text, given, differences);
    const QString own = lesson.given ? tr("Your label") : QString();
    m_given->setRemark(lesson.judgment ? tr("You said “%1” to this").arg(nameOf(*lesson.judgment)) : own);
    m_given->setVisible(lesson.given || !lesson.accepted);
    m_accepted->showLabel(lesson.text, accepted, differences);
    m_accepted->setVisible(lesson.accepted.has_value());
}

} // namespace gleaner::ui

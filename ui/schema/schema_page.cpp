#include "ui/schema/schema_page.h"

#include "core/task/tr.h"
#include "core/text/comma_list.h"
#include "ui/schema/name_tree.h"
#include "ui/schema/notes_form.h"
#include "ui/schema/schema_edit_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QLineEdit>
#include <QSplitter>

namespace gleaner::ui {

SchemaPage::SchemaPage(Session& session) : m_session(session), m_tree(new NameTree), m_notes(new NotesForm(session)) {
    auto* letters = new QLineEdit;
    letters->setObjectName(QStringLiteral("nameFilter"));
    letters->setAccessibleName(tr("Find a name"));
    letters->setPlaceholderText(letters->accessibleName());
    letters->setClearButtonEnabled(true);
    auto* names = new QFrame;
    QVBoxLayout* list = makeCard(names);
    list->addWidget(letters);
    list->addWidget(m_tree, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(splitter("schemaSplit", Qt::Horizontal, {names, 1}, {m_notes, 1}), 1);
    column->addLayout(makeCommands());
    m_tree->addActions(actions());
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    setFocusProxy(m_tree);
    leadInto(letters, m_tree);

    connect(letters, &QLineEdit::textChanged, m_tree, &NameTree::narrowTo);
    // Queued, since leaving a name may save its guideline, which rebuilds the tree.
    connect(
        m_tree, &NameTree::currentItemChanged, this,
        [this] {
            m_notes->showName(m_tree->currentName());
            updateActions();
        },
        Qt::QueuedConnection);
    connect(&session, &Session::vocabularyChanged, this, [this] {
        m_isStale = true;
        refresh();
    });
    connect(&session, &Session::statusChanged, this, &SchemaPage::refresh);
    connect(&session, &Session::edited, this, [this] { isVisible() ? m_session.advice().refresh() : void(); });
    updateActions();
}

QLayout* SchemaPage::makeCommands() {
    KeyMap& keys = m_session.keys();
    const auto adding = [&](const char* id, NameKind kind) {
        return keys.add(this, id, [this, kind] { askToAdd(kind); });
    };
    const auto editing = [&](const char* id, SchemaEdit::Kind kind) {
        return buttonFor(keys.add(this, id, [this, kind] {
            flush();
            if (m_tree->currentName().id != noId) {
                (new SchemaEditDialog(this, m_session, kind, m_tree->currentName()))->open();
            }
        }));
    };
    auto* row = new QHBoxLayout;
    row->setSpacing(gap / 2);
    row->addWidget(menuButton("add", tr("Add"),
                              {adding("addDomain", NameKind::domain), adding("addIntent", NameKind::intent),
                               adding("addSlot", NameKind::slot)}));
    row->addWidget(editing("renameName", SchemaEdit::rename));
    row->addWidget(editing("mergeName", SchemaEdit::merge));
    row->addWidget(editing("moveIntent", SchemaEdit::move));
    row->addWidget(buttonFor(keys.add(this, "splitIntent", [this] { askToSplit(); })));
    row->addWidget(editing("deleteName", SchemaEdit::remove));
    row->addStretch();
    row->addWidget(buttonFor(keys.add(this, "showRows", [this] { Q_EMIT rowsRequested(m_tree->currentName()); })));
    return row;
}

bool SchemaPage::flush() {
    m_notes->saveGuideline();
    return !m_notes->hasUnsavedWork();
}

void SchemaPage::showEvent(QShowEvent* /*event*/) {
    m_session.advice().refresh(); // For the examples.
    refresh();
}

void SchemaPage::hideEvent(QHideEvent* /*event*/) {
    updateActions();
}

void SchemaPage::refresh() {
    if (!isVisible()) {
        return;
    }
    if (std::exchange(m_isStale, false)) {
        m_tree->showNames(m_session.vocabulary());
    }
    updateActions();
    if (const Revision revision = m_session.project().revision(); std::exchange(m_countedAt, revision) != revision) {
        m_session.run(m_counter, usageOf, [this](Result<std::map<NameId, NameUsage>> usage) {
            if (m_session.succeeded(usage)) {
                m_usage = std::move(*usage);
                m_tree->showUsage(m_usage);
            }
        });
    }
}

void SchemaPage::updateActions() {
    const NameId name = m_tree->currentName();
    for (QAction* action : actions()) {
        const QString id = action->objectName();
        bool applies = name.id != noId;
        if (id.startsWith(u"add")) {
            applies = id != u"addIntent" || currentDomain() != noId;
        } else if (id.endsWith(u"Intent")) {
            applies = name.kind == NameKind::intent;
        }
        action->setEnabled(applies && isVisible());
    }
}

void SchemaPage::askToAdd(NameKind kind) {
    const DomainId domain = currentDomain();
    const QString title =
        QStringList{tr("Add a domain"), tr("Add an intent"), tr("Add a slot")}.at(static_cast<int>(kind));
    const QString place =
        kind == NameKind::domain ? QString() : m_session.vocabulary().fullName({NameKind::domain, domain});
    askForText(this, title, place.isEmpty() ? tr("Its name") : tr("Its name, in the domain “%1”").arg(place), {},
               tr("Add"), [this, kind, domain](const QString& typed) {
                   const std::string name = typed.toStdString();
                   if (m_session.editNow(tr("adding “%1”").arg(typed), [&](const Project& project, Progress&) {
                           return addName(project, kind, name, domain);
                       })) {
                       const SchemaNames& ids = m_session.vocabulary().ids();
                       const std::array found{ids.domain(name), ids.intent(domain, name), ids.slot(name)};
                       m_tree->setCurrentName({kind, found.at(static_cast<std::size_t>(kind))});
                   }
               });
}

void SchemaPage::askToSplit() {
    const NameId intent = m_tree->currentName();
    const QString name = m_session.vocabulary().fullName(intent);
    const auto rows = static_cast<int>(m_usage[intent].train + m_usage[intent].test);
    const auto split = [this, intent, name](const QString& typed) {
        const std::vector<std::string> into = itemsOfCommaList(typed);
        m_session.edit(
            tr("splitting “%1”").arg(name),
            [intent, into](const Project& project, Progress& progress) {
                return splitIntent(project, intent.id, into, progress);
            },
            [this](const Edited& edited) {
                Q_EMIT m_session.noticed(
                    {.text = tr("Batch %1 has %Ln row(s).", nullptr, static_cast<int>(edited.rows)).arg(edited.batch),
                     .action = tr("Tag it now"),
                     .act = [this, batch = edited.batch] { Q_EMIT tagRequested(batch); }});
            });
    };
    askForText(
        this, tr("Split"),
        tr("This sends %Ln row(s) of “%1” back to the desk as a batch, where a digit gives each its new intent and "
           "keeps its spans. Name the new intents, between commas.",
           nullptr, rows)
            .arg(name),
        {}, tr("Split"), split);
}

DomainId SchemaPage::currentDomain() const {
    const NameId name = m_tree->currentName();
    const Schema::Entry* entry = m_session.vocabulary().schema().find(name);
    if (entry == nullptr) {
        return noId;
    }
    return name.kind == NameKind::domain ? name.id : entry->domain;
}

} // namespace gleaner::ui

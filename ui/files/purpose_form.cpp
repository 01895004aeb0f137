#include "ui/files/import_forms.h"

#include "core/formats/known_formats.h"
#include "core/task/tr.h"
#include "ui/files/fields.h"
#include "ui/widgets/parts.h"

#include <QDir>
#include <QLineEdit>

namespace gleaner::ui {
namespace {

struct Purpose {
    const char* title = "";
    const char* help = "";
    std::optional<Role> role{};
    bool isOutOfScope = false;
    bool isWork = false;
};

constexpr auto purposes = std::to_array<Purpose>({
    {QT_TRANSLATE_NOOP("Tr", "Automatic"),
     QT_TRANSLATE_NOOP("Tr", "Labelled rows train, and the others join the pool.")},
    {QT_TRANSLATE_NOOP("Tr", "Pool"),
     QT_TRANSLATE_NOOP("Tr", "To select from. Any labels are kept as another model's guesses."), Role::pool},
    {QT_TRANSLATE_NOOP("Tr", "Training"), QT_TRANSLATE_NOOP("Tr", "Labelled rows that you trust."), Role::train},
    {QT_TRANSLATE_NOOP("Tr", "Test"), QT_TRANSLATE_NOOP("Tr", "Labelled rows to measure on. They are never selected."),
     Role::test},
    {QT_TRANSLATE_NOOP("Tr", "Out of scope"),
     QT_TRANSLATE_NOOP("Tr", "Test rows that fit no intent, which the bot should turn down."), Role::test, true},
    {QT_TRANSLATE_NOOP("Tr", "Negatives"), QT_TRANSLATE_NOOP("Tr", "Unsupported requests and fragments."),
     Role::negatives},
    {QT_TRANSLATE_NOOP("Tr", "People's work"),
     QT_TRANSLATE_NOOP("Tr", "Annotations, or judgments with a vote. They count as votes."), std::nullopt, false, true},
});

int purposeOf(const ImportRequest& request) {
    const auto* found = std::ranges::find_if(purposes, [&](const Purpose& purpose) {
        return purpose.role == request.role && purpose.isOutOfScope == request.isOutOfScope &&
               purpose.isWork == request.work.has_value();
    });
    return found != purposes.end() ? static_cast<int>(found - purposes.begin()) : 0;
}

/// Keeps the choices that it has, since a look at the first rows alone finds fewer.
void addNames(QComboBox* box, const std::map<std::string, std::int64_t>& counts) {
    for (const auto& [name, count] : counts) {
        if (box->findText(qt(name)) < 0) {
            box->addItem(qt(name));
        }
    }
}

} // namespace

PurposeForm::PurposeForm(const ImportRequest& request)
    : m_form(newForm(this)), m_role(addChoice(m_form, "role", tr("&Role"))), m_help(hintLabel()),
      m_annotator(new QLineEdit(qt(request.annotator))), m_domain(new QLineEdit(qt(request.domain))),
      m_path(QFileInfo(request.files.front()).canonicalFilePath()), m_isRoleChosen(purposeOf(request) != 0) {
    setFocusProxy(m_role);
    for (const Purpose& purpose : purposes) {
        m_role->addItem(Tr::tr(purpose.title));
    }
    m_role->setCurrentIndex(purposeOf(request));
    m_form->addRow(m_help);
    addField(m_form, "annotator", tr("&Annotator"), m_annotator);
    m_annotator->setPlaceholderText(tr("Unless the rows say"));
    addField(m_form, "domain", tr("&Domain"), m_domain);
    m_domain->setPlaceholderText(tr("For rows that name none"));
    m_language = addOpenChoice(m_form, "language", tr("&Language"), tr("Any"), request.language);
    m_language->setToolTip(tr("Leaves out the rows in another language, and is given to those that name none."));
    m_split = addOpenChoice(m_form, "split", tr("&Split"), tr("All"), request.split);
    m_split->setToolTip(tr("Leaves out the rows that are marked as another part of their corpus."));
    m_bot = addChoice(m_form, "bot", tr("Later state &of"));
    m_bot->setToolTip(tr("For a bot that was imported before from another place."));
    m_bot->addItem(tr("No known bot"), 0);
    if (request.bot != 0) {
        m_bot->addItem(QString(), static_cast<qlonglong>(request.bot)); // The first outlook names it.
        m_bot->setCurrentIndex(1);
    }
    for (QWidget* field : QWidgetList{m_annotator, m_domain, m_split, m_bot}) {
        m_form->setRowVisible(field, false);
    }
    showRole();

    connect(m_role, &QComboBox::currentIndexChanged, this, [this] {
        m_isRoleChosen = true;
        showRole();
        Q_EMIT changed();
    });
    connect(m_bot, &QComboBox::activated, this, &ImportForm::changed);
    for (const QLineEdit* field : {m_annotator, m_domain, m_language->lineEdit(), m_split->lineEdit()}) {
        connect(field, &QLineEdit::textChanged, this, &ImportForm::changed);
    }
}

void PurposeForm::fill(ImportRequest& request) const {
    const Purpose& purpose = purposes.at(m_role->currentIndex());
    request.role = purpose.role;
    request.isOutOfScope = purpose.isOutOfScope;
    request.work = purpose.isWork ? std::optional(WorkKind::annotations) : std::nullopt;
    request.annotator = purpose.role ? std::string() : m_annotator->text().trimmed().toStdString();
    request.domain = m_domain->text().trimmed().toStdString();
    request.language = typedIn(m_language);
    request.split = typedIn(m_split);
    request.bot = m_bot->currentData().toLongLong();
}

void PurposeForm::fitTo(const ImportOutlook& outlook) {
    if (!outlook.preview) {
        // Rows that can be read and are refused all the same may be work that names nobody.
        const bool isReadable =
            outlook.format == &jsonLinesFormat || (!outlook.shape.columns.empty() && !outlook.lacksTextColumn());
        if (isReadable && !outlook.isLog() && m_role->currentIndex() == 0) {
            m_form->setRowVisible(m_annotator, true);
        }
        return;
    }
    const ImportPreview& preview = *outlook.preview;
    const ImportReport& report = preview.report;
    addNames(m_language, preview.languages);
    addNames(m_split, preview.splits);
    offerBots(outlook.bots);
    if (report.isWork && m_role->currentIndex() == 0) {
        showHelp(tr("These are people's answers, which count as votes."));
    } else {
        showHelp(Tr::tr(purposes.at(m_role->currentIndex()).help));
    }
    m_form->setRowVisible(m_annotator, report.isWork);
    m_form->setRowVisible(m_domain, report.intents + report.spans + report.skipped.count > 0 ||
                                        !m_domain->text().isEmpty() || m_domain->hasFocus());
    m_form->setRowVisible(m_language, !report.isWork);
    m_form->setRowVisible(m_split, !report.isWork && (m_split->count() > 1 || !typedIn(m_split).empty()));
    if (preview.isLog && !m_isRoleChosen) {
        m_role->setCurrentIndex(purposeOf({.files = {}, .role = Role::pool}));
    }
}

void PurposeForm::showRole() {
    const Purpose& purpose = purposes.at(m_role->currentIndex());
    showHelp(Tr::tr(purpose.help));
    m_form->setRowVisible(m_annotator, purpose.isWork || (!purpose.role && !m_annotator->text().isEmpty()));
}

void PurposeForm::showHelp(const QString& text) {
    m_help->setText(text);
    m_role->setAccessibleDescription(text);
}

void PurposeForm::offerBots(const std::vector<KnownBot>& bots) {
    for (const KnownBot& bot : bots) {
        const QVariant id = static_cast<qlonglong>(bot.id);
        if (m_bot->findData(id) < 0) {
            m_bot->addItem(QString(), id);
        }
        const int index = m_bot->findData(id);
        const QFileInfo place(bot.path);
        m_bot->setItemText(index, QDir::toNativeSeparators(place.dir().dirName() + u'/' + place.fileName()));
        m_bot->setItemData(index, asTip(QDir::toNativeSeparators(bot.path)), Qt::ToolTipRole);
        if (bot.path == m_path) { // It is known by its place, whatever is chosen.
            m_bot->setItemText(0, tr("The bot in this place"));
        }
    }
    m_form->setRowVisible(m_bot, !bots.empty() || m_bot->currentIndex() > 0);
}

} // namespace gleaner::ui

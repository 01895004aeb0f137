#include "ui/crowd/intent_sources.h"

#include "core/crowd/questions.h"
#include "core/formats/api_description.h"
#include "core/task/tr.h"
#include "core/text/name_words.h"
#include "ui/crowd/tick_list.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace gleaner::ui {
namespace {

/// "Pet Store API - version 2" suggests "pet store".
std::string domainAfter(const std::string& title) {
    static const QRegularExpression rest(QStringLiteral(R"((\s+(-|–|api\b|openapi\b|v?\d)|\s*[(:]).*)"));
    return qt(title).simplified().toLower().remove(rest).toStdString();
}

/// Takes the `isUsed` of each intent as its tick.
class IntentChooser : public QDialog {
public:
    IntentChooser(QWidget* parent, std::vector<IntentDesign> intents, const QStringList& notes)
        : QDialog(parent), m_intents(std::move(intents)), m_list(new TickList("offered", Tr::tr("Intents"), 1)) {
        auto* commands = new QHBoxLayout;
        commands->addWidget(m_list->makeFilter("offerFilter"), 1);
        for (const auto& [name, title, isTicked] : {std::tuple("tickShown", Tr::tr("Tick &all shown"), true),
                                                    {"untickShown", Tr::tr("&Untick all shown"), false}}) {
            QPushButton* command = button(name, title);
            commands->addWidget(command);
            connect(command, &QPushButton::clicked, this, [this, isUsed = isTicked] { tickShown(isUsed); });
        }
        auto* column = new QVBoxLayout(this);
        column->addWidget(hintLabel(Tr::tr("Tick what a person would ask for. You can rename them afterwards.")));
        column->addLayout(commands);
        column->addWidget(m_list, 4);
        if (!notes.isEmpty()) {
            auto* leftOut = new QPlainTextEdit(notes.join(u'\n'));
            leftOut->setObjectName(QStringLiteral("notes"));
            leftOut->setAccessibleName(Tr::tr("What was left out"));
            leftOut->setReadOnly(true);
            leftOut->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
            column->addWidget(leftOut, 1);
        }
        m_add = addDialogButtons(this, Tr::tr("Add"));
        resize(44 * fontMetrics().height(), 32 * fontMetrics().height());
        connect(m_list, &TickList::ticked, this, [this](int line, bool isUsed) {
            m_intents.at(line).isUsed = isUsed;
            showCount();
        });
        refresh();
    }

    [[nodiscard]] std::vector<IntentDesign> ticked() const {
        std::vector<IntentDesign> intents;
        std::ranges::copy_if(m_intents, std::back_inserter(intents), &IntentDesign::isUsed);
        return intents;
    }

private:
    void tickShown(bool isUsed) {
        for (int line = 0; line < m_list->topLevelItemCount(); ++line) {
            if (!m_list->topLevelItem(line)->isHidden()) {
                m_intents.at(line).isUsed = isUsed;
            }
        }
        refresh();
    }

    void refresh() {
        std::vector<TickList::Line> lines;
        lines.reserve(m_intents.size());
        for (const IntentDesign& intent : m_intents) {
            lines.push_back({.name = oneLine(intent.name), .remark = oneLine(intent.about), .isTicked = intent.isUsed});
        }
        m_list->setLines(lines, m_list->currentLine());
        showCount();
    }

    void showCount() {
        const auto count = static_cast<int>(std::ranges::count_if(m_intents, &IntentDesign::isUsed));
        m_add->setText(Tr::tr("Add %Ln intent(s)", nullptr, count));
        m_add->setEnabled(count > 0);
    }

    std::vector<IntentDesign> m_intents;
    TickList* m_list;
    QPushButton* m_add = nullptr;
};

} // namespace

IntentSources::IntentSources(JobKeeper& keeper, QWidget* page) : m_keeper(keeper), m_page(page) {}

bool IntentSources::mayBeApi(const QString& path) {
    return QStringList{qt("yaml"), qt("yml"), qt("json")}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

void IntentSources::askForApi() {
    QFileDialog* dialog = fileDialog(m_page, tr("Add intents from an OpenAPI file"),
                                     {tr("OpenAPI descriptions (*.yaml *.yml *.json)"), tr("All files (*)")},
                                     [this](const QStringList& files) { readApi(files.front()); });
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void IntentSources::readApi(const QString& path) {
    m_job.start([path](Progress& progress) { return readApiDescription(path, progress); },
                [this, path](Result<ApiDescription> api) {
                    if (m_keeper.session().succeeded(api)) {
                        offer(QFileInfo(path).fileName(), domainAfter(api->title), std::move(api->intents), api->notes);
                    }
                });
}

void IntentSources::askForDomain() {
    const Vocabulary& vocabulary = m_keeper.session().vocabulary();
    if (vocabulary.ids().domain(m_keeper.design().domain) != noId) {
        readDomain(m_keeper.design().domain);
        return;
    }
    auto* dialog = new QDialog(m_page);
    dialog->setWindowTitle(tr("Add intents from the schema"));
    auto* row = new QHBoxLayout;
    QComboBox* domains = addComboBox(row, "schemaDomain", tr("From the &domain"));
    for (const auto& [id, domain] : vocabulary.schema().domains) {
        domains->addItem(oneLine(domain.name), qt(domain.name));
    }
    domains->model()->sort(0);
    domains->setCurrentIndex(0);
    (new QVBoxLayout(dialog))->addLayout(row);
    addDialogButtons(dialog, tr("Show its intents"));
    connect(dialog, &QDialog::accepted, this,
            [this, domains] { readDomain(domains->currentData().toString().toStdString()); });
    dialog->open();
}

void IntentSources::readDomain(const std::string& domain) {
    m_keeper.session().run(
        m_job, [domain](const Project& project, Progress& progress) { return knowledgeOf(project, domain, progress); },
        [this, domain](Result<DomainKnowledge> knowledge) {
            if (m_keeper.session().succeeded(knowledge)) {
                offer(oneLine(domain), domain, std::move(knowledge->intents), {});
            }
        });
}

void IntentSources::askForName() {
    askForText(m_page, tr("Add an intent"), tr("What is the intent called?"), {}, tr("Add"),
               [this](const QString& name) {
                   if (intentCalled(m_keeper.design(), name.toStdString()) != nullptr) {
                       Q_EMIT m_keeper.session().noticed({.text = tr("The name “%1” is taken.").arg(name)});
                   } else if (!name.isEmpty()) {
                       add({}, {{.name = name.toStdString()}});
                   }
               })
        ->setPlaceholderText(tr("book_ticket"));
}

void IntentSources::offer(const QString& title, const std::string& domain, std::vector<IntentDesign> intents,
                          const QStringList& notes) {
    constexpr std::size_t fewIntents = 8;
    std::erase_if(intents,
                  [&](const IntentDesign& intent) { return intentCalled(m_keeper.design(), intent.name) != nullptr; });
    if (intents.empty()) {
        Q_EMIT m_keeper.session().noticed({.text = tr("“%1” has no intent that the job lacks.").arg(title)});
        return;
    }
    for (IntentDesign& intent : intents) {
        intent.isUsed = intent.isUsed && intents.size() <= fewIntents;
    }
    auto* dialog = new IntentChooser(m_page, std::move(intents), notes);
    dialog->setWindowTitle(tr("Add intents from %1").arg(title));
    connect(dialog, &QDialog::accepted, this, [this, dialog, domain] { add(domain, dialog->ticked()); });
    dialog->open();
}

void IntentSources::add(const std::string& domain, const std::vector<IntentDesign>& intents) {
    if (!m_keeper.hasJob() && !m_keeper.create(newDesignFor(m_keeper.session().project()))) {
        return;
    }
    const auto first = static_cast<int>(m_keeper.design().intents.size());
    const bool isTaken = m_keeper.edit<JobDesign>(tr("adding intents"), [&](JobDesign& job) {
        job.domain = job.domain.empty() ? domain : job.domain;
        job.intents.insert(job.intents.end(), intents.begin(), intents.end());
    });
    if (isTaken) {
        m_keeper.save();
        m_keeper.choose(first);
        Q_EMIT added();
    }
}

} // namespace gleaner::ui

#include "ui/crowd/questions_dialog.h"

#include "core/crowd/questions.h"
#include "core/crowd/task_text.h"
#include "core/crowd/validators.h"
#include "core/task/tr.h"
#include "ui/crowd/tick_list.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QComboBox>

namespace gleaner::ui {
namespace {

QString objectionTo(const Question& question, const JobDesign& job) {
    const IntentDesign* intent = intentCalled(job, question.intent);
    if (intent == nullptr) {
        return QuestionsDialog::tr("The job has no intent “%1”.").arg(qt(question.intent));
    }
    const std::vector<Finding> findings = readPhrasing(question.phrasing, *intent, nullptr).findings;
    return findings.empty() ? QString() : findings.front().message;
}

} // namespace

QuestionsDialog::QuestionsDialog(QWidget* parent, JobKeeper& keeper)
    : QDialog(parent), m_keeper(keeper), m_list(new TickList("questions", tr("Questions"))),
      m_objection(warningLabel("objection")), m_add(button("addQuestion", tr("&Add"))),
      m_remove(button("removeQuestion", tr("&Remove"))), m_reset(button("madeQuestions", tr("Use the &made ones"))) {
    setWindowTitle(tr("Questions with known answers"));
    auto* commands = new QHBoxLayout;
    m_intent = addComboBox(commands, "questionIntent", tr("Its &intent"));
    commands->addStretch();
    for (QPushButton* command : {m_add, m_remove, m_reset}) {
        commands->addWidget(command);
    }
    auto* column = new QVBoxLayout(this);
    column->addWidget(hintLabel(tr("Tick those that a judge should accept. Double-click one, or press Enter, to edit "
                                   "it, and name each value: to {city: Leiden}.")));
    column->addWidget(m_list, 1);
    column->addWidget(m_objection);
    column->addLayout(commands);
    addDialogButtons(this, {});
    resize(48 * fontMetrics().height(), 28 * fontMetrics().height());

    connect(m_list, &TickList::chosen, this, [this](int line) {
        m_current = line;
        refresh();
    });
    connect(m_list, &TickList::ticked, this, [this](int line, bool fits) {
        edit([&](std::vector<Question>& questions) { questions.at(line).fits = fits; });
    });
    connect(m_list, &TickList::renamed, this, [this](int line, const QString& text) {
        edit([&](std::vector<Question>& questions) { questions.at(line).phrasing = text.toStdString(); });
    });
    connect(m_intent, &QComboBox::activated, this, [this](int place) {
        edit([&](std::vector<Question>& questions) {
            questions.at(m_current).intent = m_keeper.design().intents.at(place).name;
        });
    });
    connect(m_list, &TickList::removalRequested, m_remove, &QPushButton::click);
    connect(m_add, &QPushButton::clicked, this, &QuestionsDialog::add);
    connect(m_remove, &QPushButton::clicked, this, [this] {
        edit([&](std::vector<Question>& questions) { questions.erase(questions.begin() + m_current); });
    });
    connect(m_reset, &QPushButton::clicked, this, [this] {
        confirm(this, tr("Drop your own questions, and use those that are made from the examples?"), tr("Drop them"),
                [this] { edit(&std::vector<Question>::clear); });
    });
    connect(&keeper, &JobKeeper::changed, this, &QuestionsDialog::refresh);
    refresh();
}

void QuestionsDialog::edit(const std::function<void(std::vector<Question>&)>& change) {
    m_keeper.edit<JobDesign>(tr("editing the questions"), [&](JobDesign& job) {
        job.questions = questionsOf(job);
        change(job.questions);
    });
}

void QuestionsDialog::add() {
    const std::vector<PlannedSequence>& planned = m_keeper.plan().sequences;
    const IntentDesign intent = *m_keeper.chosen<IntentDesign>();
    const Row example = madeExampleOf(intent, planned.empty() ? Sequence() : planned.front().sequence);
    edit([&](std::vector<Question>& questions) {
        m_current = static_cast<int>(questions.size());
        questions.push_back({.intent = intent.name, .phrasing = withBraces(example, Naming::named)});
    });
    m_list->setFocus();
    m_list->editItem(m_list->currentItem());
}

void QuestionsDialog::refresh() {
    const JobDesign& job = m_keeper.design();
    const std::vector<Question> questions = questionsOf(job);
    m_current = std::min(std::max(0, m_current), static_cast<int>(questions.size()) - 1);
    std::vector<TickList::Line> lines;
    lines.reserve(questions.size());
    for (const Question& question : questions) {
        lines.push_back({.name = qt(question.phrasing),
                         .remark = qt(question.intent),
                         .isTicked = question.fits,
                         .mayRename = true});
    }
    m_list->setLines(lines, m_current, !m_keeper.isEditable());
    QStringList intents;
    for (const IntentDesign& intent : job.intents) {
        intents << oneLine(intent.name);
    }
    offer(m_intent, intents);
    const bool isChosen = m_current >= 0;
    m_intent->setCurrentIndex(isChosen ? m_intent->findText(oneLine(questions.at(m_current).intent)) : -1);
    showOrHide(m_objection, isChosen ? objectionTo(questions.at(m_current), job) : QString());
    m_intent->setEnabled(m_keeper.isEditable() && isChosen);
    m_remove->setEnabled(m_keeper.isEditable() && isChosen);
    m_add->setEnabled(m_keeper.isEditable() && !job.intents.empty());
    m_reset->setEnabled(m_keeper.isEditable() && !job.questions.empty());
}

} // namespace gleaner::ui

#include "ui/crowd/task_settings.h"

#include "core/crowd/task_text.h"
#include "core/task/tr.h"
#include "ui/crowd/design_fields.h"
#include "ui/crowd/questions_dialog.h"
#include "ui/team/threshold_field.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace gleaner::ui {
namespace {

QFormLayout* addPart(QVBoxLayout* column, const QString& title) {
    auto* form = new QFormLayout;
    column->addSpacing(column->isEmpty() ? 0 : gap / 2);
    column->addWidget(headingLabel(title));
    column->addLayout(form);
    return form;
}

void addTexts(QFormLayout* form, JobKeeper& keeper) {
    const DesignFields fields(keeper);
    const auto inherited = [&keeper] {
        const auto* intent = keeper.chosen<IntentDesign>();
        return writingTaskOf(keeper.design(), {.isUpdate = intent != nullptr && intent->isUpdate}, {}).instructions;
    };
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    addField(form,
             fields.text("intentInstructions", Tr::tr("Writing, for this intent"), 5,
                         fields.of(&IntentDesign::instructions), inherited),
             Tr::tr("Empty it to go back to the instructions for all intents."));
    addField(form,
             fields.text("writingInstructions", Tr::tr("Writing, for intents without their own"), 5,
                         fields.of(&JobDesign::writingInstructions), [] { return defaultWritingInstructions(false); }));
    addField(form, fields.text("judgingInstructions", Tr::tr("Judging"), 5, fields.of(&JobDesign::judgingInstructions),
                               defaultJudgingInstructions));
    addField(form, fields.text("consent", Tr::tr("The consent that workers give first"), 5,
                               fields.of(&JobDesign::consent), defaultConsent));
}

void addValidators(QFormLayout* form, const DesignFields& fields) {
    const QString help = Tr::tr("The fewest characters that must differ, with the values masked. 0 turns it off.");
    addField(form,
             fields.number("fromExample", Tr::tr("Distance from the example"), 0, JobDesign::mostEdits,
                           fields.of(&JobDesign::fromExample)),
             help);
    addField(form,
             fields.number("fromEarlier", Tr::tr("Distance from earlier phrasings"), 0, JobDesign::mostEdits,
                           fields.of(&JobDesign::fromEarlier)),
             help);
    addField(form, fields.tick("checksLanguage", Tr::tr("Check the language"), fields.of(&JobDesign::checksLanguage)));
}

void addJudges(QFormLayout* form, JobKeeper& keeper, QWidget* card) {
    const DesignFields fields(keeper);
    QPushButton* questions = button("editQuestions", Tr::tr("Questions…"));
    QObject::connect(questions, &QPushButton::clicked, card,
                     [&keeper, card] { (new QuestionsDialog(card, keeper))->open(); });
    form->addRow(Tr::tr("With known answers"), questions);
    addField(form, fields.number("questionsToQualify", Tr::tr("Questions to qualify"), 0, JobDesign::mostToQualify,
                                 fields.of(&JobDesign::questionsToQualify)));
    addField(form, fields.share("passMark", Tr::tr("Share right to pass"), fields.of(&JobDesign::passMark)));
    addField(form, fields.number("checksPercent", Tr::tr("Hidden checks in 100 judgments"), 0, 100,
                                 fields.of(&JobDesign::checksPercent)));
    addField(form, fields.tick("stopsEarly", Tr::tr("Stop judging once the outcome is certain"),
                               fields.of(&JobDesign::stopsEarly)));
    addField(form, fields.tick("isWeighted", Tr::tr("Weigh each vote by its judge’s reliability"),
                               fields.of<JobDesign>([](const JobDesign& job) { return job.rule.isWeighted; },
                                                    [](JobDesign& job, bool isOn) { job.rule.isWeighted = isOn; })));
}

void addWorkers(QFormLayout* form, const DesignFields& fields) {
    addField(form, fields.number("tasksPerWorker", Tr::tr("Most tasks for one worker"), 1, JobDesign::mostTasks,
                                 fields.of(&JobDesign::tasksPerWorker)));
    addField(form,
             fields.number("leaseMinutes", Tr::tr("Minutes for one task"), 1, JobDesign::longestLease,
                           fields.of(&JobDesign::leaseMinutes)),
             Tr::tr("After that, the task goes to someone else."));
    addField(form,
             fields.tick("needsInvitation", Tr::tr("Only with an invitation"), fields.of(&JobDesign::needsInvitation)));
}

} // namespace

QWidget* makeTaskSettings(JobKeeper& keeper) {
    auto* card = new QFrame;
    QVBoxLayout* column = makeScrollingCard(card);
    addValidators(addPart(column, Tr::tr("Validators")), DesignFields(keeper));
    addTexts(addPart(column, Tr::tr("Instructions")), keeper);
    addJudges(addPart(column, Tr::tr("Judges")), keeper, card);
    addWorkers(addPart(column, Tr::tr("Workers")), DesignFields(keeper));
    column->addStretch();
    return card;
}

} // namespace gleaner::ui

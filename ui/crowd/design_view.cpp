#include "ui/crowd/design_view.h"

#include "core/crowd/questions.h"
#include "core/crowd/task_text.h"
#include "core/task/tr.h"
#include "core/text/comma_list.h"
#include "core/text/counted.h"
#include "core/text/tokenizer.h"
#include "ui/crowd/design_fields.h"
#include "ui/crowd/job_commands.h"
#include "ui/crowd/sequence_table.h"
#include "ui/crowd/tick_list.h"
#include "ui/team/threshold_field.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QSplitter>

namespace gleaner::ui {
namespace {

QLayout* headingWith(const QString& title, std::initializer_list<QWidget*> commands) {
    auto* row = new QHBoxLayout;
    row->setSpacing(gap / 2);
    QLabel* heading = clipped(headingLabel(title));
    heading->setMinimumHeight(heading->fontMetrics().height() + gap + 2); // In line with those beside buttons.
    row->addWidget(heading, 1);
    for (QWidget* command : commands) {
        row->addWidget(command);
    }
    return row;
}

std::string valuesInLines(const Parameter& parameter) {
    QStringList lines;
    for (const std::string& value : parameter.values) {
        lines << qt(value);
    }
    return lines.join(u'\n').toStdString();
}

void takeValues(Parameter& parameter, const std::string& lines) {
    parameter.values.clear();
    for (const QString& line : qt(lines).split(u'\n')) {
        if (!line.trimmed().isEmpty()) {
            parameter.values.push_back(line.trimmed().toStdString());
        }
    }
}

/// Negative if it has none of that name.
int placeOf(const IntentDesign& intent, const QString& parameter) {
    const auto found = std::ranges::find(intent.parameters, twinKeyOf(parameter.toStdString()),
                                         [](const Parameter& other) { return twinKeyOf(other.name); });
    return found != intent.parameters.end() ? static_cast<int>(found - intent.parameters.begin()) : -1;
}

QString rulesOf(const Parameter& parameter) {
    if (parameter.group.empty()) {
        return parameter.isRequired ? DesignView::tr("required") : QString();
    }
    return (parameter.isRequired ? DesignView::tr("one of %1") : DesignView::tr("at most one of %1"))
        .arg(oneLine(parameter.group));
}

} // namespace

DesignView::DesignView(JobKeeper& keeper, const JobCommands& commands)
    : m_keeper(keeper), m_intents(new TickList("intents", tr("Intents"))),
      m_parameters(new TickList("parameters", tr("Parameters"))), m_filter(m_intents->makeFilter("intentFilter")),
      m_removeIntent(button("removeIntent", tr("Remove"))), m_addParameters(button("addParameters", tr("Add…"))),
      m_removeParameter(button("removeParameter", tr("Remove"))), m_fit(button("fitToBudget", tr("Fit to budget"))),
      m_total(titleLabel()), m_cost(hintLabel()) {
    QWidget* intents = makeIntentsCard(commands);
    QWidget* names = splitter("designNames", Qt::Horizontal, {intents, 1}, {makeParametersCard(), 1});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gap);
    column->addWidget(splitter("designSplit", Qt::Horizontal, {names, 53}, {makeSequencesCard(), 47}), 1);
    column->addWidget(makeCostCard());
    setFocusProxy(m_intents);

    for (const auto show : {&DesignView::showIntents, &DesignView::showParameters, &DesignView::showCost}) {
        connect(&keeper, &JobKeeper::changed, this, show);
        (this->*show)();
    }
    connect(&keeper, &JobKeeper::totalled, this, &DesignView::showIntents);
    connect(&keeper, &JobKeeper::totalled, this, &DesignView::showCost);
}

QWidget* DesignView::makeIntentsCard(const JobCommands& commands) {
    const DesignFields fields(m_keeper);
    m_addIntents = menuButton("addIntents", tr("Add"), commands.actions({"importApi", "takeIntents", "typeIntent"}));
    m_addIntents->setFocusPolicy(Qt::StrongFocus);
    m_domain = fields.line("domain", tr("Domain"), fields.of(&JobDesign::domain));
    m_domain->setPlaceholderText(tr("Such as “trains”"));
    auto* domain = new QFormLayout;
    addField(domain, m_domain, tr("All the job’s intents belong to it. It stays once the job has been started."));
    auto* form = new QFormLayout;
    QPlainTextEdit* about = fields.text("intentAbout", tr("Purpose"), 3, fields.of(&IntentDesign::about));
    about->setPlaceholderText(tr("What the request is to achieve"));
    addField(form, about, tr("Workers read this."));
    addField(form,
             fields.line("phrase", tr("Phrase"), fields.of(&IntentDesign::phrase),
                         [this] { return defaultPhrase(*m_keeper.chosen<IntentDesign>()); }),
             tr("The words that its examples begin with."));
    addField(form, fields.tick("isUpdate", tr("It updates something"), fields.of(&IntentDesign::isUpdate)),
             tr("Its instructions then tell the old value from the new."));
    auto* card = new QFrame;
    QVBoxLayout* column = makeCard(card);
    column->addLayout(headingWith(tr("Intents"), {m_addIntents, m_removeIntent}));
    column->addLayout(domain);
    column->addWidget(m_filter);
    column->addWidget(m_intents, 1);
    column->addLayout(form);

    connect(m_intents, &TickList::chosen, this, [this](int place) { m_keeper.choose(place); });
    connect(m_intents, &TickList::ticked, this, [this](int place, bool isUsed) {
        m_keeper.edit<JobDesign>(tr("ticking an intent"),
                                 [&](JobDesign& job) { job.intents.at(place).isUsed = isUsed; });
    });
    connect(m_intents, &TickList::renamed, this, &DesignView::renameIntent);
    connect(m_intents, &TickList::removalRequested, m_removeIntent, &QPushButton::click);
    connect(m_removeIntent, &QPushButton::clicked, this, &DesignView::removeIntent);
    return card;
}

QWidget* DesignView::makeParametersCard() {
    const DesignFields fields(m_keeper);
    auto* form = new QFormLayout;
    QLineEdit* about = fields.line("parameterAbout", tr("Meaning"), fields.of(&Parameter::about));
    about->setPlaceholderText(tr("For the workers"));
    addField(form, about);
    QPlainTextEdit* values = fields.text("values", tr("Values"), 3, fields.of<Parameter>(valuesInLines, takeValues));
    values->setPlaceholderText(tr("One on each line"));
    addField(form, values, tr("Examples take their values from these."));
    addField(form,
             fields.line("leadIn", tr("Lead-in"), fields.of(&Parameter::leadIn),
                         [this] { return defaultLeadIn(*m_keeper.chosen<Parameter>()); }),
             tr("The words before its value in an example."));
    QLineEdit* group = fields.line("group", tr("Group"), fields.of(&Parameter::group));
    group->setPlaceholderText(tr("Its members exclude each other"));
    addField(form, group, tr("Give parameters the same group, and no sequence has two of them."));
    addField(form, fields.tick("isRequired", tr("Required"), fields.of(&Parameter::isRequired)),
             tr("Every sequence has it, or one of its group."));
    auto* card = new QFrame;
    QVBoxLayout* column = makeCard(card);
    column->addLayout(headingWith(tr("Parameters"), {m_addParameters, m_removeParameter}));
    column->addWidget(m_parameters, 1);
    column->addLayout(form);

    connect(m_parameters, &TickList::chosen, this,
            [this](int place) { m_keeper.choose(m_keeper.intentPlace(), place); });
    connect(m_parameters, &TickList::ticked, this, [this](int place, bool isUsed) {
        m_keeper.edit<IntentDesign>(tr("ticking a parameter"),
                                    [&](IntentDesign& intent) { intent.parameters.at(place).isUsed = isUsed; });
    });
    connect(m_parameters, &TickList::renamed, this, &DesignView::renameParameter);
    connect(m_parameters, &TickList::removalRequested, m_removeParameter, &QPushButton::click);
    connect(m_addParameters, &QPushButton::clicked, this, &DesignView::askForParameters);
    connect(m_removeParameter, &QPushButton::clicked, this, &DesignView::removeParameter);
    return card;
}

QWidget* DesignView::makeSequencesCard() {
    const DesignFields fields(m_keeper);
    QCheckBox* gaps = fields.tick("onlyGaps", tr("Only the job’s gaps"), fields.of(&JobDesign::asksOnlyGaps));
    gaps->setToolTip(tr("In all intents, leaves out what the training data has as often as the job would ask for it."));
    QCheckBox* bare = fields.tick("asksBare", tr("Also without parameters"), fields.of(&IntentDesign::asksBare));
    QCheckBox* cover = fields.tick("prefersCover", tr("Covering set"), fields.of(&IntentDesign::prefersCover));
    cover->setToolTip(tr("A few sequences that have every parameter, and every pair in both orders."));
    QSpinBox* longest =
        fields.number("longest", tr("Longest"), 1, IntentDesign::longestSequence, fields.of(&IntentDesign::longest));
    longest->setToolTip(tr("The most parameters in one request."));
    QSpinBox* most = fields.number("mostSequences", tr("Most sequences"), 1, JobDesign::mostSequences,
                                   fields.of(&IntentDesign::mostSequences));
    most->setToolTip(tr("Where there are more, the covering set is taken."));
    auto* limits = new QHBoxLayout;
    for (QSpinBox* limit : {longest, most}) {
        addLabelled(limits, limit->accessibleName(), limit);
        limits->addSpacing(gap / 2);
    }
    limits->addWidget(cover);
    limits->addStretch();
    auto* table = new SequenceTable(m_keeper);
    QLabel* objection = warningLabel("exampleObjection");
    QLabel* plan = hintLabel();
    plan->setObjectName(QStringLiteral("plan"));
    auto* card = new QFrame;
    QVBoxLayout* column = makeCard(card);
    column->addLayout(headingWith(tr("Sequences"), {bare, gaps}));
    column->addLayout(limits);
    column->addWidget(table, 1);
    column->addWidget(objection);
    column->addWidget(plan);

    const auto showPlan = [this, plan] {
        const auto* intent = m_keeper.chosen<IntentDesign>();
        plan->setText(intent != nullptr && intent->isUsed ? m_keeper.plan().sentence()
                                                          : tr("Tick the intent to have these asked for."));
    };
    showPlan();
    connect(&m_keeper, &JobKeeper::changed, plan, showPlan);
    connect(table, &SequenceTable::objected, objection, std::bind_front(showOrHide, objection));
    return card;
}

QWidget* DesignView::makeCostCard() {
    const DesignFields fields(m_keeper);
    QDoubleSpinBox* budget = fields.money("budget", tr("Budget"), fields.of(&JobDesign::budget));
    budget->setSpecialValueText(tr("None"));
    m_fit->setToolTip(tr("Lowers the intents’ most sequences until the cost is within the budget."));
    const auto threshold = fields.of<JobDesign>([](const JobDesign& job) { return job.rule.threshold; },
                                                [](JobDesign& job, Threshold share) { job.rule.threshold = share; });
    auto* card = new QFrame;
    auto* grid = new QGridLayout;
    makeCard(card)->addLayout(grid);
    grid->setVerticalSpacing(2);
    grid->setHorizontalSpacing(gap);
    int column = 0;
    for (QWidget* field : std::initializer_list<QWidget*>{
             fields.number("writers", tr("Writers (K)"), 1, JobDesign::mostWriters, fields.of(&JobDesign::writers)),
             fields.number("judges", tr("Judges (J)"), 1, Policy::mostVotes, fields.of(&JobDesign::judges)),
             fields.share("threshold", tr("Threshold"), threshold),
             fields.money("writingPrice", tr("Per phrasing"), fields.of(&JobDesign::writingPrice)),
             fields.money("judgingPrice", tr("Per judgment"), fields.of(&JobDesign::judgingPrice)), budget}) {
        QLabel* title = hintLabel(field->accessibleName());
        title->setWordWrap(false);
        title->setBuddy(field);
        grid->addWidget(title, 0, column, Qt::AlignBottom);
        grid->addWidget(field, 1, column++);
    }
    grid->addWidget(m_fit, 1, column++);
    m_total->setObjectName(QStringLiteral("total"));
    m_total->setToolTip(tr("The total cost, if every phrasing is accepted"));
    m_cost->setObjectName(QStringLiteral("cost"));
    m_cost->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_cost->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    grid->setColumnStretch(column, 1);
    grid->addWidget(m_cost, 0, column++, 2, 1);
    grid->addWidget(m_total, 0, column, 2, 1);
    connect(m_fit, &QPushButton::clicked, &m_keeper, &JobKeeper::fitToBudget);
    return card;
}

void DesignView::showIntents() {
    constexpr std::size_t fewIntents = 8;
    const std::vector<IntentDesign>& intents = m_keeper.design().intents;
    const std::vector<std::int64_t>& asked = m_keeper.totals().asked;
    std::vector<TickList::Line> lines;
    for (const IntentDesign& intent : intents) {
        const bool isCounted = intent.isUsed && asked.size() == intents.size();
        lines.push_back({.name = qt(intent.name),
                         .remark = isCounted ? counted(asked.at(lines.size())) : QString(),
                         .isTicked = intent.isUsed,
                         .mayRename = intent.id == noId});
    }
    m_intents->setLines(lines, m_keeper.intentPlace(), !m_keeper.isEditable());
    m_filter->setVisible(intents.size() > fewIntents || !m_filter->text().isEmpty());
    const auto* chosen = m_keeper.chosen<IntentDesign>();
    m_addIntents->setEnabled(m_keeper.isEditable());
    m_removeIntent->setEnabled(m_keeper.isEditable() && chosen != nullptr && chosen->id == noId);
    m_domain->setReadOnly(!m_keeper.isEditable() || m_keeper.job().state != JobState::draft);
}

void DesignView::showParameters() {
    const auto* intent = m_keeper.chosen<IntentDesign>();
    std::vector<TickList::Line> lines;
    for (const Parameter& parameter :
         intent != nullptr ? std::span(intent->parameters) : std::span<const Parameter>()) {
        lines.push_back({.name = qt(parameter.name),
                         .remark = parameter.isUsed ? rulesOf(parameter) : QString(),
                         .isTicked = parameter.isUsed,
                         .mayRename = parameter.slot == noId,
                         .swatch = slotColour(static_cast<int>(lines.size()))});
    }
    m_parameters->setLines(lines, m_keeper.parameterPlace(), !m_keeper.isEditable());
    const auto* chosen = m_keeper.chosen<Parameter>();
    m_addParameters->setEnabled(m_keeper.isEditable() && intent != nullptr);
    m_removeParameter->setEnabled(m_keeper.isEditable() && chosen != nullptr && chosen->slot == noId);
}

void DesignView::showCost() {
    const JobKeeper::Totals& totals = m_keeper.totals();
    m_total->setText(asMoney(totals.cost.total + totals.cost.ofQuestions));
    m_cost->setText(totals.fault.isEmpty() ? totals.cost.sentence() : totals.fault);
    m_cost->setToolTip(asTip(m_cost->text()));
    setRole(m_cost, totals.fault.isEmpty() && !totals.cost.isOverBudget ? "quiet" : "warning");
    m_fit->setEnabled(m_keeper.isEditable() && totals.cost.isOverBudget);
}

void DesignView::renameIntent(int place, const QString& name) {
    const IntentDesign* twin = intentCalled(m_keeper.design(), name.toStdString());
    if (twin != nullptr && twin != &m_keeper.design().intents.at(place)) {
        refuseTwin(name);
        return;
    }
    m_keeper.edit<JobDesign>(tr("renaming an intent"), [&](JobDesign& job) {
        const std::string earlier = std::exchange(job.intents.at(place).name, name.toStdString());
        for (Question& question : job.questions) {
            question.intent = question.intent == earlier ? name.toStdString() : question.intent;
        }
    });
}

void DesignView::removeIntent() {
    const std::string name = m_keeper.chosen<IntentDesign>()->name;
    m_keeper.edit<JobDesign>(tr("removing “%1”").arg(oneLine(name)), [&](JobDesign& job) {
        job.intents.erase(job.intents.begin() + m_keeper.intentPlace());
        std::erase_if(job.questions, [&](const Question& question) { return question.intent == name; });
    });
    if (m_keeper.save()) {
        m_keeper.session().offerUndo(tr("Removed “%1” from the job.").arg(oneLine(name)));
    }
}

void DesignView::renameParameter(int place, const QString& name) {
    if (const int twin = placeOf(*m_keeper.chosen<IntentDesign>(), name); twin >= 0 && twin != place) {
        refuseTwin(name);
        return;
    }
    m_keeper.edit<IntentDesign>(tr("renaming a parameter"),
                                [&](IntentDesign& intent) { intent.parameters.at(place).name = name.toStdString(); });
}

void DesignView::askForParameters() {
    const auto add = [this](const QString& names) {
        int first = -1;
        m_keeper.edit<IntentDesign>(tr("adding parameters"), [&](IntentDesign& intent) {
            first = static_cast<int>(intent.parameters.size());
            for (const std::string& name : itemsOfCommaList(names)) {
                if (placeOf(intent, qt(name)) < 0) {
                    intent.parameters.push_back({.name = name});
                }
            }
        });
        m_keeper.choose(m_keeper.intentPlace(), first);
        m_parameters->setFocus();
    };
    askForText(this, tr("Add parameters"), tr("Each becomes a slot. Put commas between several."), {}, tr("Add"), add)
        ->setPlaceholderText(tr("origin, destination, day"));
}

void DesignView::removeParameter() {
    const QString name = oneLine(m_keeper.chosen<Parameter>()->name);
    m_keeper.edit<IntentDesign>(tr("removing “%1”").arg(name), [&](IntentDesign& intent) {
        gleaner::removeParameter(intent, m_keeper.parameterPlace());
    });
    if (m_keeper.save()) {
        m_keeper.session().offerUndo(tr("Removed “%1” from the job.").arg(name));
    }
}

void DesignView::refuseTwin(const QString& name) {
    Q_EMIT m_keeper.session().noticed({.text = tr("The name “%1” is taken.").arg(name)});
    showIntents();
    showParameters();
}

} // namespace gleaner::ui

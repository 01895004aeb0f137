#include "ui/crowd/preview_view.h"

#include "core/crowd/validators.h"
#include "core/task/tr.h"
#include "ui/crowd/sequence_table.h"
#include "ui/crowd/task_card.h"
#include "ui/crowd/task_settings.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>

namespace gleaner::ui {
namespace {

/// The worker's page shows the example as it would be typed.
TaskView withTypedExample(TaskView task) {
    task.row.text = withBraces(task.row);
    std::int32_t braces = 0;
    for (Span& span : task.row.meaning.slots ? std::span(*task.row.meaning.slots) : std::span<Span>()) {
        span.start = Offset{codePoints(span.start) + braces};
        braces += 2;
        span.end = Offset{codePoints(span.end) + braces};
    }
    return task;
}

} // namespace

PreviewView::PreviewView(JobKeeper& keeper)
    : m_keeper(keeper), m_writing(new TaskCard("writingTask", tr("An example, not to copy"))), m_typed(new QLineEdit),
      m_reading(new PhrasingView("reading")), m_findings(warningLabel("findings")),
      m_judging(new TaskCard("judgingTask", tr("Does this fit?"))) {
    auto* choices = new QHBoxLayout;
    m_intent = addComboBox(choices, "previewedIntent", tr("Intent"));
    choices->addSpacing(gap);
    m_sequence = addComboBox(choices, "previewedSequence", tr("Sequence"));
    choices->addStretch();
    auto* cards = new QHBoxLayout;
    cards->setSpacing(gap);
    cards->addWidget(makeWritingCard(), 3);
    cards->addWidget(makeJudgingCard(), 2);
    auto* tasks = new QWidget;
    auto* column = new QVBoxLayout(tasks);
    column->setContentsMargins({});
    column->setSpacing(2 * gap / 3);
    column->addLayout(choices);
    column->addLayout(cards, 1);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(splitter("previewSplit", Qt::Horizontal, {tasks, 68}, {makeTaskSettings(keeper), 32}));

    connect(m_intent, &QComboBox::activated, this, [this] { m_keeper.choose(m_intent->currentData().toInt()); });
    connect(m_sequence, &QComboBox::activated, this, &PreviewView::showTasks);
    connect(m_typed, &QLineEdit::textChanged, this, &PreviewView::showTasks);
    connect(&keeper, &JobKeeper::changed, this, &PreviewView::offerTasks);
}

void PreviewView::showEvent(QShowEvent* /*event*/) {
    offerTasks();
}

QWidget* PreviewView::makeWritingCard() {
    m_typed->setObjectName(QStringLiteral("phrasing"));
    m_typed->setAccessibleName(tr("A phrasing to try"));
    m_typed->setPlaceholderText(tr("Try it as a worker, with the values in {braces}"));
    m_typed->setMaxLength(2 * CheckedPhrasing::mostCharacters);
    m_typed->setTextMargins(4, 4, 4, 4);
    auto* card = new QFrame;
    QVBoxLayout* column = makeScrollingCard(card);
    column->addWidget(hintLabel(tr("The writing task")));
    column->addWidget(m_writing);
    column->addWidget(m_typed);
    column->addWidget(m_reading);
    column->addWidget(m_findings);
    column->addStretch(1);
    // Below a long example, the validators would answer out of sight.
    auto* area = card->findChild<QScrollArea*>();
    connect(area->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this, area](int /*least*/, int most) {
        if (m_typed->hasFocus()) {
            area->verticalScrollBar()->setValue(std::min(most, m_typed->y()));
        }
    });
    return card;
}

QWidget* PreviewView::makeJudgingCard() {
    auto* card = new QFrame;
    QVBoxLayout* column = makeScrollingCard(card);
    column->addWidget(hintLabel(tr("The judging task")));
    column->addWidget(m_judging);
    column->addWidget(hintLabel(tr("Judges answer yes, no with a reason, or unsure. Here they see your phrasing once "
                                   "it passes, and until then the example.")));
    column->addStretch(1);
    return card;
}

void PreviewView::offerTasks() {
    constexpr std::size_t mostOffered = 200;
    const auto* chosen = m_keeper.chosen<IntentDesign>();
    if (!isVisible() || chosen == nullptr) {
        return;
    }
    QStringList intents;
    std::vector<int> places;
    for (int place = 0; const IntentDesign& intent : m_keeper.design().intents) {
        if (intent.isUsed || &intent == chosen) {
            intents << oneLine(intent.name);
            places.push_back(place);
        }
        ++place;
    }
    offer(m_intent, intents);
    for (int index = 0; index < m_intent->count(); ++index) {
        m_intent->setItemData(index, places.at(index));
    }
    m_intent->setCurrentIndex(m_intent->findData(m_keeper.intentPlace()));

    QStringList sequences;
    m_offered.clear();
    for (const PlannedSequence& planned : m_keeper.plan().sequences) {
        if (planned.state == PlannedSequence::State::asked && m_offered.size() < mostOffered) {
            sequences << namesOf(*chosen, m_offered.emplace_back(planned.sequence));
        }
    }
    offer(m_sequence, sequences);
    showTasks();
}

void PreviewView::showTasks() {
    const auto* intent = m_keeper.chosen<IntentDesign>();
    if (intent == nullptr) {
        return;
    }
    const JobDesign& job = m_keeper.design();
    const Sequence sequence = m_offered.empty() ? Sequence() : m_offered.at(m_sequence->currentIndex());
    const TaskView writing = writingTaskOf(job, *intent, sequence);
    const CheckedPhrasing checked =
        checkPhrasing(m_typed->text().toStdString(), job, *intent, &sequence,
                      {.language = m_keeper.knowledge().language, .earlier = m_keeper.knowledge().earlierOf(*intent)});
    const bool isTried = !m_typed->text().trimmed().isEmpty();
    const bool passes = checked.findings.empty();
    QStringList findings;
    for (const Finding& finding : checked.findings) {
        findings << finding.message;
    }
    m_writing->showTask(withTypedExample(writing));
    m_reading->showRow(checked.row, writing.slots);
    m_reading->setVisible(isTried);
    m_findings->setText(passes ? tr("This passes every check.") : findings.join(u'\n'));
    m_findings->setVisible(isTried);
    setRole(m_findings, passes ? "success" : "warning");
    m_judging->showTask(judgingTaskOf(job, *intent, passes ? checked.row : writing.row));
}

} // namespace gleaner::ui

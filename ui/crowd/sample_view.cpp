#include "ui/crowd/sample_view.h"

#include "ui/crowd/task_card.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QScrollArea>

namespace gleaner::ui {

SampleView::SampleView(JobKeeper& keeper)
    : m_keeper(keeper), m_count(hintLabel()), m_task(new TaskCard("sampledTask", tr("Does this fit?"))) {
    setObjectName(QStringLiteral("sample"));
    setAccessibleName(tr("The phrasing to check"));
    setFocusPolicy(Qt::StrongFocus);
    m_count->setObjectName(QStringLiteral("sampleCount"));
    KeyMap& keys = keeper.session().keys();
    QPushButton* done = button("endSample", tr("Done  (Esc)"));
    auto* answers = new QHBoxLayout;
    answers->addWidget(buttonFor(keys.add(this, "sampleFits", [this] { answer(true); })));
    answers->addWidget(buttonFor(keys.add(this, "sampleMisfits", [this] { answer(false); })));
    answers->addSpacing(gap);
    answers->addWidget(buttonFor(keys.add(this, "sampleBack", [this] { moveTo(m_place - 1); })));
    answers->addWidget(buttonFor(keys.add(this, "sampleSkip", [this] { moveTo(m_place + 1); })));
    answers->addStretch();
    answers->addWidget(done);
    QVBoxLayout* column = makeScrollingCard(this);
    column->addWidget(m_count);
    column->addLayout(answers);
    column->addSpacing(gap);
    column->addWidget(m_task);
    column->addStretch(1);
    connect(done, &QPushButton::clicked, this, &SampleView::end);
    connect(&keeper.session(), &Session::purged, this, &SampleView::end);
}

void SampleView::draw() {
    constexpr int sampleSize = 20;
    m_keeper.session().run(
        m_job,
        [job = m_keeper.job().id](const Project& project, Progress&) {
            return drawSpotChecks(project, job, sampleSize);
        },
        [this](Result<std::vector<SpotCheck>> sample) {
            if (!m_keeper.session().succeeded(sample)) {
                return;
            }
            if (sample->empty()) {
                Q_EMIT m_keeper.session().noticed({.text = tr("No judged phrasing is waiting to be checked.")});
                return;
            }
            m_sample = std::move(*sample);
            moveTo(0);
            Q_EMIT useChanged();
        });
}

void SampleView::end() {
    m_job.abandon();
    if (!std::exchange(m_sample, {}).empty()) {
        m_task->showTask({});
        Q_EMIT useChanged();
    }
}

void SampleView::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Escape ? end() : QFrame::keyPressEvent(event);
}

void SampleView::answer(bool fits) {
    const auto store = [&](const Project& project, Progress&) {
        return answerSpotCheck(project, m_sample.at(m_place).utterance, fits);
    };
    if (!m_sample.empty() && m_task->hasBeenSeen() && m_keeper.session().editNow(tr("checking a phrasing"), store)) {
        m_keeper.session().refresh();
        moveTo(m_place + 1);
    }
}

void SampleView::moveTo(int place) {
    m_place = std::max(0, place);
    if (m_place >= std::ssize(m_sample)) {
        end();
        return;
    }
    m_count->setText(tr("Phrasing %L1 of %L2. Your answer measures the judges’ accuracy, and overrules them.")
                         .arg(m_place + 1)
                         .arg(m_sample.size()));
    m_task->showTask(m_sample[m_place].task);
}

} // namespace gleaner::ui

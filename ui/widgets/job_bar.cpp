#include "ui/widgets/job_bar.h"

#include "core/project/job.h"
#include "ui/widgets/parts.h"

#include <QProgressBar>

namespace gleaner::ui {

JobBar::JobBar(Job& job, const char* name, const QString& title) {
    constexpr int steps = 1000;
    setObjectName(QLatin1String(name));
    QLabel* label = plainLabel();
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setAccessibleName(title);
    QPushButton* cancel = button("cancel", tr("Cancel"));
    cancel->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(label, 1);
    row->addWidget(bar, 1);
    row->addWidget(cancel);
    hide();

    connect(cancel, &QPushButton::clicked, &job, &Job::cancel);
    connect(&job, &Job::runningChanged, this, [this](bool running) { setVisible(running && isVisible()); });
    // The first report comes after a moment, so a quick job never flashes up.
    connect(&job, &Job::progressed, this, [=, this](const QString& stage, double fraction) {
        label->setText(stage.isEmpty() || stage == title ? title : tr("%1: %2").arg(title, stage));
        bar->setRange(0, fraction < 0 ? 0 : steps);
        bar->setValue(static_cast<int>(fraction * steps));
        show();
    });
}

} // namespace gleaner::ui

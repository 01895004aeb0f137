#include "ui/crowd/run_view.h"

#include "core/task/tr.h"
#include "ui/crowd/job_commands.h"
#include "ui/crowd/serving.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QSpinBox>

namespace gleaner::ui {
namespace {

QLineEdit* lineField(const char* name, const QString& title) {
    auto* field = new QLineEdit;
    field->setObjectName(QLatin1String(name));
    field->setAccessibleName(title);
    return field;
}

void fillFilesCard(QVBoxLayout* card, const JobCommands& commands) {
    card->addWidget(headingLabel(RunView::tr("Or on any platform, through files")));
    for (const auto& [id, hint] :
         {std::pair("exportWriting", RunView::tr("A table of the sequences that lack phrasings.")),
          {"importResults", RunView::tr("Phrasings or judgments. They pass the same validators.")},
          {"exportJudging", RunView::tr("A table of the phrasings that lack votes.")},
          {"exportPayments", RunView::tr("Who did how much, here or through files.")}}) {
        card->addSpacing(gap / 2);
        card->addWidget(hintLabel(hint));
        card->addWidget(commands.button(id), 0, Qt::AlignLeft);
    }
    card->addStretch();
}

QString outlookOf(const CrowdJob& job) {
    switch (job.state) {
    case JobState::draft:
        return RunView::tr("Starting adds its names to the schema. A small pilot shows whether workers understand it.");
    case JobState::running:
        return job.pilot > 0 ? RunView::tr("It stops asking at %Ln phrasing(s). Then resume it in full, or pause it to "
                                           "revise it.",
                                           nullptr, static_cast<int>(job.pilot))
                             : RunView::tr("Accepted phrasings join the training data at once.");
    case JobState::paused:
        return RunView::tr("Workers get no new tasks. You can revise the job, and then resume it.");
    case JobState::closed:
        return RunView::tr("Workers are told not to come back.");
    }
    return {};
}

} // namespace

RunView::RunView(JobKeeper& keeper, Serving& serving, const JobCommands& commands)
    : m_keeper(keeper), m_serving(serving), m_state(titleLabel()), m_outlook(hintLabel()),
      m_fault(warningLabel("fault")), m_start(commands.button("startJob", true)),
      m_resume(commands.button("resumeJob", true)), m_host(lineField("host", tr("Listen on"))),
      m_port(spinBox("port", 0, std::numeric_limits<std::uint16_t>::max())),
      m_publicAddress(lineField("publicAddress", tr("Public address"))),
      m_startServer(commands.button("startServer", true)), m_stopServer(commands.button("stopServer")),
      m_listening(hintLabel()) {
    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins({});
    column->setSpacing(gap);
    fillJobCard(addCard(column), commands);
    auto* ways = new QHBoxLayout;
    column->addLayout(ways, 1);
    fillServerCard(addCard(ways, 2), commands);
    fillFilesCard(addCard(ways, 1), commands);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(scrolling(contents));

    connect(&keeper, &JobKeeper::changed, this, &RunView::showJob);
    connect(&keeper, &JobKeeper::totalled, this, &RunView::showJob);
    connect(&serving, &Serving::changed, this, &RunView::showServer);
    showJob();
}

void RunView::fillJobCard(QVBoxLayout* card, const JobCommands& commands) {
    m_state->setObjectName(QStringLiteral("state"));
    auto* row = new QHBoxLayout;
    row->addWidget(m_state, 1);
    for (QPushButton* command :
         {m_start, m_resume, commands.button("startPilot"), commands.button("pauseJob"), commands.button("closeJob")}) {
        row->addWidget(command);
    }
    card->addLayout(row);
    card->addWidget(m_outlook);
    card->addWidget(m_fault);
}

void RunView::fillServerCard(QVBoxLayout* card, const JobCommands& commands) {
    m_host->setText(m_serving.settings().host);
    m_host->setPlaceholderText(m_host->text());
    m_host->setToolTip(tr("Only this machine reaches 127.0.0.1. On another of its addresses, the traffic is not "
                          "encrypted."));
    m_port->setSpecialValueText(tr("Any free"));
    m_port->setValue(m_serving.settings().port);
    m_publicAddress->setText(m_serving.settings().publicAddress);
    m_publicAddress->setPlaceholderText(tr("Optional: that of your TLS proxy, for the links"));
    m_listening->setObjectName(QStringLiteral("listening"));
    auto* heading = new QHBoxLayout;
    heading->addWidget(headingLabel(tr("In the workers’ browsers")), 1);
    heading->addWidget(m_startServer);
    heading->addWidget(m_stopServer);
    auto* where = new QHBoxLayout;
    where->addWidget(m_host, 1);
    addLabelled(where, tr("Port"), m_port);
    auto* link = new QHBoxLayout;
    link->addWidget(m_links.emplace_back(lineField("link", tr("The job’s link")), QString()).first, 1);
    link->addWidget(commands.button("openLink"));
    link->addWidget(commands.button("copyLink"));
    auto* form = new QFormLayout;
    form->addRow(m_host->accessibleName(), where);
    form->addRow(m_publicAddress->accessibleName(), m_publicAddress);
    form->addItem(new QSpacerItem(0, gap));
    form->addRow(tr("The job’s link"), link);
    addPlatformLink(form, "prolificLink", tr("For Prolific"), QStringLiteral("?PROLIFIC_PID={{%PROLIFIC_PID%}}"));
    addPlatformLink(form, "mturkLink", tr("For Mechanical Turk"), QStringLiteral("?workerId="));
    auto* more = new QHBoxLayout;
    more->addWidget(commands.button("inviteWorkers"));
    more->addWidget(commands.button("verifyCode"));
    more->addStretch();
    card->addLayout(heading);
    card->addWidget(m_listening);
    card->addLayout(form);
    card->addWidget(hintLabel(tr("Prolific fills in the worker’s id. On Mechanical Turk your task’s page appends it; "
                                 "a worker whose link has none is asked to type it.")));
    card->addLayout(more);
    card->addStretch();

    const auto keep = [this] {
        m_serving.setSettings({.host = m_host->text().trimmed(),
                               .port = m_port->value(),
                               .publicAddress = m_publicAddress->text().trimmed()});
    };
    connect(m_host, &QLineEdit::textChanged, this, keep);
    connect(m_port, &QSpinBox::valueChanged, this, keep);
    connect(m_publicAddress, &QLineEdit::textChanged, this, keep);
}

void RunView::addPlatformLink(QFormLayout* form, const char* name, const QString& platform, const QString& query) {
    QLineEdit* field = m_links.emplace_back(lineField(name, platform), query).first;
    QPushButton* copy = button("copyPlatformLink", tr("Copy"));
    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(copy);
    form->addRow(platform, row);
    connect(copy, &QPushButton::clicked, this, [this, field] {
        QApplication::clipboard()->setText(field->text());
        Q_EMIT m_keeper.session().noticed({.text = tr("The link is copied.")});
    });
}

void RunView::showJob() {
    const CrowdJob& job = m_keeper.job();
    const JobKeeper::Totals& totals = m_keeper.totals();
    m_state->setText(aboutState(job));
    m_outlook->setText(totals.fault.isEmpty() ? totals.cost.sentence() + u' ' + outlookOf(job) : outlookOf(job));
    showOrHide(m_fault, totals.fault.isEmpty() ? QString() : tr("It cannot start yet. %1").arg(totals.fault));
    m_start->setVisible(job.state == JobState::draft);
    m_resume->setVisible(job.state != JobState::draft);
    showServer();
}

void RunView::showServer() {
    const bool isOn = m_serving.isOn();
    m_startServer->setVisible(!isOn);
    m_stopServer->setVisible(isOn);
    m_host->setEnabled(!isOn);
    m_port->setEnabled(!isOn);
    m_listening->setText(isOn ? tr("The server listens on %1, for all running jobs, while the project is open here.")
                                    .arg(m_serving.address())
                              : tr("This window’s server is stopped. The links work once it runs."));
    setRole(m_listening, isOn ? "success" : "quiet");
    for (const auto& [field, query] : m_links) {
        field->setReadOnly(true);
        if (const QString link = m_serving.linkTo(pathOfJob(m_keeper.job().link)) + query; link != field->text()) {
            field->setText(link);
        }
    }
}

} // namespace gleaner::ui

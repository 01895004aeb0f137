#include "ui/overview/discovery_dialog.h"

#include "core/task/tr.h"
#include "core/text/schema_names.h"
#include "ui/overview/limits_field.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_table.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>
#include <QSpinBox>

namespace gleaner::ui {

DiscoveryDialog::DiscoveryDialog(QWidget* parent, Session& session)
    : QDialog(parent), m_session(session), m_limits(new LimitsField(session)), m_summary(hintLabel()),
      m_again(button("searchAgain", tr("Search &again"))), m_findings(new QWidget),
      m_topics(new TextTableView("topics", tr("Clusters"), 2)), m_facts(hintLabel()),
      m_examples(new TextTableView("examples", tr("Examples"))), m_intent(new QLineEdit), m_domain(new QComboBox),
      m_size(spinBox("size", 1, 1)), m_outcome(hintLabel()),
      m_adopt(button("adopt", tr("&Create and tag"), Emphasis::primary)) {
    setWindowTitle(tr("Find new intents"));
    m_summary->setObjectName(QStringLiteral("summary"));
    auto* row = new QHBoxLayout(m_findings);
    row->setContentsMargins({});
    row->setSpacing(gap);
    addCard(row, 5)->addWidget(m_topics);
    row->addWidget(makeDetails(), 3);
    auto* header = new QHBoxLayout;
    header->addWidget(m_summary, 1);
    header->addWidget(m_again);
    auto* column = new QVBoxLayout(this);
    column->addWidget(headingLabel(tr("Requests that fit no known intent")));
    auto* scope = new QFormLayout;
    scope->addRow(tr("&Search in"), m_limits);
    column->addLayout(scope);
    column->addLayout(header);
    column->addWidget(new JobBar(m_job, "discoveryBar", tr("Searching")));
    column->addWidget(m_findings, 1);
    column->addStretch();
    addDialogButtons(this, {});
    resize(QSize(1180, 680).boundedTo(parent->window()->size()));

    connect(m_limits, &LimitsField::changed, this, &DiscoveryDialog::search);
    connect(m_again, &QPushButton::clicked, this, &DiscoveryDialog::search);
    connect(m_topics, &QTreeWidget::itemSelectionChanged, this, &DiscoveryDialog::showTopic);
    connect(m_topics, &QTreeWidget::itemActivated, m_intent, [this] { // On the way to creating it, past its name.
        m_intent->setFocus();
        m_intent->selectAll();
    });
    connect(m_intent, &QLineEdit::textChanged, this, &DiscoveryDialog::checkNames);
    connect(m_domain, &QComboBox::editTextChanged, this, &DiscoveryDialog::checkNames);
    connect(&session.editJob(), &Job::runningChanged, this, &DiscoveryDialog::checkNames);
    connect(m_intent, &QLineEdit::returnPressed, m_adopt, &QPushButton::click);
    connect(m_domain->lineEdit(), &QLineEdit::returnPressed, m_adopt, &QPushButton::click);
    connect(m_adopt, &QPushButton::clicked, this, &DiscoveryDialog::adopt);
    search();
}

void DiscoveryDialog::reject() {
    m_job.abandon();
    QDialog::reject();
}

void DiscoveryDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) { // It would press Close.
        QDialog::keyPressEvent(event);
    }
}

QWidget* DiscoveryDialog::makeDetails() {
    m_facts->setObjectName(QStringLiteral("facts"));
    m_outcome->setObjectName(QStringLiteral("outcome"));
    m_intent->setObjectName(QStringLiteral("intent"));
    m_domain->setObjectName(QStringLiteral("domain"));
    m_domain->setEditable(true);
    m_domain->setInsertPolicy(QComboBox::NoInsert);
    m_domain->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_domain->setCompleter(nullptr); // It would turn a new "card" into the known "cards".
    m_examples->setFocusPolicy(Qt::ClickFocus);
    auto* form = new QFormLayout;
    form->addRow(tr("&Intent"), m_intent);
    form->addRow(tr("&Domain"), m_domain);
    form->addRow(tr("Batch si&ze"), m_size);
    auto* details = new QFrame;
    QVBoxLayout* column = makeCard(details);
    column->addWidget(m_examples, 1);
    column->addWidget(m_facts);
    column->addLayout(form);
    column->addWidget(m_outcome);
    column->addWidget(m_adopt, 0, Qt::AlignRight);
    return details;
}

void DiscoveryDialog::search() {
    m_summary->setText(tr("Grouping the pool's utterances, and comparing each group with your labels…"));
    m_again->hide();
    m_findings->hide();
    m_session.run(
        m_job,
        [filter = m_limits->filter()](const Project& project, Progress& progress) {
            return discoverTopics(project, Discovery::usualTopics, progress, filter);
        },
        [this](Result<Discovery> result) { showDiscovery(std::move(result)); });
}

void DiscoveryDialog::showDiscovery(Result<Discovery> result) {
    if (!result) {
        m_summary->setText(result.error().message);
        m_again->show();
        return;
    }
    m_discovery = std::move(*result);
    m_summary->setText(summaryOf(m_discovery));
    if (m_discovery.topics.empty()) {
        return;
    }
    TextTable table{{tr("Typical phrases"), tr("Nearest intent"), tr("Utterances"), tr("Traffic")}};
    for (const Topic& topic : m_discovery.topics) {
        constexpr qsizetype longestName = 32;
        const Meaning& nearest = topic.nearest;
        const QString name = oneLine(nearest.intent.empty() ? nearest.domain : nearest.intent).left(longestName);
        table.push_back({drawable(phrasesOf(topic)), name.isEmpty() ? dash() : name, counted(topic.utterances),
                         asPercent(topic.share)});
    }
    m_domain->clear();
    for (const auto& [id, domain] : m_session.vocabulary().schema().domains) {
        m_domain->addItem(qt(domain.name));
    }
    m_findings->show();
    m_topics->setTable(table);
    m_topics->setCurrentItem(m_topics->topLevelItem(0));
    m_topics->setFocus();
}

const Topic* DiscoveryDialog::currentTopic() const {
    const int line = m_topics->currentLine();
    return line >= 0 && line < std::ssize(m_discovery.topics) ? &m_discovery.topics[line] : nullptr;
}

void DiscoveryDialog::showTopic() {
    const Topic* topic = currentTopic();
    if (topic == nullptr) {
        return;
    }
    TextTable examples{{tr("Examples, from the most typical to the least")}};
    for (const std::string& text : topic->examples) {
        examples.push_back({oneLine(text)});
    }
    m_examples->setTable(examples);
    QStringList facts{tr("Said about %Ln time(s).", nullptr, static_cast<int>(topic->occurrences))};
    if (topic->unsupported > 0) {
        facts << tr("%Ln of its utterances were marked unsupported.", nullptr, static_cast<int>(topic->unsupported));
    }
    if (topic->nearest.isLabelled()) {
        facts << tr("The nearest intent is “%1”, and their wording is %2 alike.")
                     .arg(nearestIntentOf(*topic), asPercent(topic->likeness));
    }
    m_facts->setText(facts.join(u' '));
    m_intent->setText(qt(topic->name));
    m_domain->setEditText(qt(topic->domain));
    m_size->setMaximum(static_cast<int>(topic->rows.size()));
    m_size->setValue(Adoption::usualSize);
    checkNames();
}

void DiscoveryDialog::checkNames() {
    const QString intent = m_intent->text().trimmed();
    const QString domain = m_domain->currentText().trimmed();
    const SchemaNames names(m_session.vocabulary().schema());
    const DomainId known = names.domain(domain.toStdString());
    const bool isKnown = names.intent(known, intent.toStdString()) != noId;
    const bool isNamed = !intent.isEmpty() && !domain.isEmpty();
    m_adopt->setEnabled(isNamed && currentTopic() != nullptr && !m_session.editJob().isRunning());
    m_adopt->setText(isKnown ? tr("&Create the batch and tag") : tr("&Create and tag"));
    if (!isNamed) {
        m_outcome->setText(tr("Name an intent and its domain."));
    } else if (isKnown) {
        m_outcome->setText(tr("The project has this intent, so only the batch is new."));
    } else {
        m_outcome->setText(known == noId ? tr("Adds the domain, the intent and a varied batch.")
                                         : tr("Adds the intent and a varied batch."));
    }
}

void DiscoveryDialog::adopt() {
    const Adoption adoption{.domain = m_domain->currentText().toStdString(),
                            .intent = m_intent->text().toStdString(),
                            .size = m_size->value()};
    m_session.edit(
        tr("making “%1” of a cluster").arg(m_intent->text().trimmed()),
        [topic = *currentTopic(), adoption](const Project& project, Progress&) {
            return adoptTopic(project, topic, adoption);
        },
        [dialog = QPointer(this)](const Edited& edited) {
            if (dialog != nullptr) {
                dialog->accept();
                Q_EMIT dialog->adopted(edited.batch);
            }
        });
}

} // namespace gleaner::ui

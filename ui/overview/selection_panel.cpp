#include "ui/overview/selection_panel.h"

#include "core/project/tagging.h"
#include "core/task/tr.h"
#include "ui/overview/limits_field.h"
#include "ui/overview/target_tree.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

#include <QSettings>
#include <QSpinBox>

namespace gleaner::ui {
namespace {

constexpr QLatin1String sizeSetting("batchSize");

} // namespace

SelectionPanel::SelectionPanel(Session& session)
    : m_session(session), m_targets(new TargetTree), m_hint(hintLabel()), m_keywords(new QLineEdit),
      m_limits(new LimitsField(session)), m_strategy(new QComboBox), m_size(new QSpinBox),
      m_forTest(new QCheckBox(tr("F&or test rows"))), m_ahead(new QCheckBox(tr("Select the next batch &ahead"))),
      m_measure(button("measure", tr("&Measure on test rows"))),
      m_select(button("select", tr("&Select a batch"), Emphasis::primary)) {
    QPushButton* newTarget = button("newTarget", tr("&New target…"));
    auto* header = new QHBoxLayout;
    header->addWidget(headingLabel(tr("Targets")), 1);
    header->addWidget(newTarget);
    header->addWidget(m_measure);
    QVBoxLayout* column = makeCard(this);
    column->addLayout(header);
    QPushButton* discover = button("discover", tr("Find new &intents…"));
    discover->setToolTip(tr("Shows the clusters of the pool that fit no known intent."));
    auto* advice = new QHBoxLayout;
    advice->addWidget(m_hint, 1);
    advice->addWidget(discover);
    column->addLayout(advice);
    column->addWidget(m_targets, 1);
    column->addLayout(makeForm());

    connect(newTarget, &QPushButton::clicked, this, &SelectionPanel::askForNewTarget);
    connect(discover, &QPushButton::clicked, this, &SelectionPanel::discoveryRequested);
    connect(m_measure, &QPushButton::clicked, &session, &Session::evaluate);
    connect(m_select, &QPushButton::clicked, this, &SelectionPanel::select);
    connect(m_keywords, &QLineEdit::returnPressed, m_select, &QPushButton::click);
    connect(&session, &Session::selected, m_keywords, [this] { m_keywords->setModified(false); });
    connect(m_ahead, &QCheckBox::clicked, this, [this](bool isOn) {
        const bool isSet = m_session.mayWrite() && m_session.succeeded(setSelectsAhead(m_session.project(), isOn));
        m_ahead->setChecked(isSet == isOn);
        m_session.refresh();
    });
    connect(m_targets, &TargetTree::ticksChanged, this, &SelectionPanel::dropUsedKeywords);
    connect(&session, &Session::evaluated, m_targets, &TargetTree::showEvaluation);
    for (const Job* job : {&session.selectionJob(), &session.evaluationJob()}) {
        connect(job, &Job::runningChanged, this, &SelectionPanel::updateButtons);
    }
    updateButtons();
}

QLayout* SelectionPanel::makeForm() {
    m_keywords->setObjectName(QStringLiteral("keywords"));
    m_keywords->setPlaceholderText(tr("Only while a target lacks labels: movie, film, showtimes"));
    m_strategy->setObjectName(QStringLiteral("strategy"));
    for (const Strategy& strategy : strategies()) {
        m_strategy->addItem(QString::fromUtf8(strategy.title), qt(strategy.name));
    }
    m_strategy->setCurrentIndex(m_strategy->findData(qt(defaultStrategy)));
    QLabel* description = hintLabel();
    const auto describeStrategy = [this, description] {
        description->setText(strategies()[m_strategy->currentIndex()].description());
    };
    connect(m_strategy, &QComboBox::currentIndexChanged, this, describeStrategy);
    describeStrategy();
    m_size->setObjectName(QStringLiteral("size"));
    m_size->setRange(1, SelectRequest::largestSize);
    m_size->setValue(QSettings().value(sizeSetting, 50).toInt());

    auto* form = new QFormLayout;
    form->addRow(tr("&Keywords"), m_keywords);
    form->addRow(tr("Pi&ck from"), m_limits);
    form->addRow(tr("St&rategy"), m_strategy);
    form->addRow(QString(), description);
    auto* last = new QHBoxLayout;
    last->addWidget(m_size);
    last->addWidget(hintLabel(tr("for each ticked domain")), 1);
    last->addWidget(m_select);
    auto* sizeLabel = new QLabel(tr("Si&ze"));
    sizeLabel->setBuddy(m_size);
    m_forTest->setObjectName(QStringLiteral("forTest"));
    m_forTest->setToolTip(
        tr("Its labels become test rows, and it is tagged blind. A random strategy gives the fairest test."));
    connect(m_forTest, &QCheckBox::toggled, this, [this](bool isForTest) {
        m_strategy->setCurrentIndex(m_strategy->findData(qt(isForTest ? "rand-domain" : defaultStrategy)));
    });
    m_ahead->setObjectName(QStringLiteral("ahead"));
    m_ahead->setToolTip(tr("When a batch is nearly done, the desk selects another like it, so that nobody waits."));
    auto* options = new QHBoxLayout;
    options->addWidget(m_forTest);
    options->addWidget(m_ahead, 1);
    form->addRow(QString(), options);
    form->addRow(sizeLabel, last);
    return form;
}

void SelectionPanel::showStatus() {
    m_targets->showStatus(m_session.status());
    m_ahead->setChecked(m_session.status().selectsAhead);
    const auto isBegunSince = [this](const Batch& batch) { return batch.id > m_lastBatchBefore && batch.done > 0; };
    if (std::ranges::any_of(m_session.status().batches, isBegunSince)) {
        dropUsedKeywords();
    }
    updateButtons();
}

void SelectionPanel::select() {
    if (m_session.selectionJob().isRunning()) {
        return;
    }
    m_lastBatchBefore = m_session.status().lastBatch;
    SelectRequest request{.targets = m_targets->targets(),
                          .size = m_size->value(),
                          .strategy = m_strategy->currentData().toString().toStdString(),
                          .filter = m_limits->filter()};
    if (m_forTest->isChecked()) {
        request.mode = {.role = Role::test, .isBlind = true};
    }
    if (m_targets->topLevelItemCount() == 0) {
        request.targets.emplace_back();
    }
    const QString keywords = m_keywords->text().trimmed();
    if (request.targets.empty() || (request.targets.size() > 1 && !keywords.isEmpty())) {
        showError(this, request.targets.empty()
                            ? tr("Tick at least one domain or intent.")
                            : tr("Keywords describe one domain. Tick only that one, or clear them."));
        return;
    }
    request.targets.front().keywords = {keywords.toStdString()};
    QSettings().setValue(sizeSetting, m_size->value());
    m_session.select(request);
}

void SelectionPanel::askForNewTarget() {
    auto* dialog = new QDialog(this);
    dialog->setWindowTitle(tr("New target"));
    auto* domain = new QComboBox;
    domain->setEditable(true);
    for (const auto& [id, known] : m_session.status().schema.domains) {
        domain->addItem(qt(known.name));
    }
    domain->setCurrentIndex(-1);
    auto* intent = new QLineEdit;
    intent->setObjectName(QStringLiteral("intent"));
    intent->setPlaceholderText(tr("Optional: one new intent inside the domain"));
    auto* keywords = new QLineEdit;
    keywords->setObjectName(QStringLiteral("keywords"));
    keywords->setPlaceholderText(tr("Words that its utterances contain, between commas"));
    keywords->setMinimumWidth(380);
    auto* form = new QFormLayout(dialog);
    form->addRow(tr("&Domain"), domain);
    form->addRow(tr("&Intent"), intent);
    form->addRow(tr("&Keywords"), keywords);
    QPushButton* add = addDialogButtons(dialog, tr("Add"));
    add->setEnabled(false);
    connect(domain, &QComboBox::editTextChanged, add,
            [add](const QString& name) { add->setEnabled(!name.trimmed().isEmpty()); });
    connect(dialog, &QDialog::accepted, this, [=, this] {
        m_targets->aimAt(domain->currentText().trimmed(), intent->text().trimmed());
        m_keywords->setText(keywords->text());
        m_keywords->setModified(true);
        updateButtons();
        m_select->setFocus();
    });
    dialog->open();
}

// Keywords serve one target until it has answers. After that they would override what those teach.
void SelectionPanel::dropUsedKeywords() {
    if (!m_keywords->isModified()) {
        m_keywords->clear();
    }
}

void SelectionPanel::updateButtons() {
    const Status& status = m_session.status();
    m_hint->setText(m_targets->topLevelItemCount() == 0 ? tr("There are no domains yet. Import labelled rows, add a "
                                                             "target, or select now for a varied first batch.")
                                                        : tr("Tick the domains or intents that need more labels."));
    m_select->setEnabled(status.pool > 0 && !m_session.selectionJob().isRunning());
    m_measure->setEnabled(status.total.test > 0 && status.total.train > 0 && !m_session.evaluationJob().isRunning());
    m_measure->setToolTip(status.total.test > 0
                              ? tr("Trains the model on all labels, and shows each domain's error rate.")
                              : tr("Import test rows first."));
}

} // namespace gleaner::ui

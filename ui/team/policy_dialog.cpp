#include "ui/team/policy_dialog.h"

#include "core/agree/policy_text.h"
#include "core/project/policies.h"
#include "ui/team/threshold_field.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QListWidget>
#include <QSpinBox>

#include <ranges>

namespace gleaner::ui {

PolicyDialog::PolicyDialog(QWidget* parent, Session& session, const Batch& batch)
    : QDialog(parent), m_session(session), m_batch(batch), m_annotations(spinBox("annotations", 0, Policy::mostVotes)),
      m_judgments(spinBox("judgments", 0, Policy::mostVotes)),
      m_doubled(spinBox("doubled", 0, 100, tr("% of the rows"))), m_threshold(new ThresholdField(tr("Threshold"))),
      m_weighted(checkBox("weighted", tr("Count each vote by its author's &reliability"))),
      m_stopsEarly(checkBox("stopsEarly", tr("Ask for another vote only &while it could matter"))),
      m_checks(spinBox("checks", 0, 100, tr(" for every 100 rows"))),
      m_qualifying(checkBox("qualifying", tr("Only those who have passed a &qualifying round"))),
      m_people(new QListWidget), m_summary(hintLabel()) {
    setWindowTitle(tr("Policy of batch %1").arg(batch.id));
    layOut();
    showPolicy(batch.policy);

    for (const QSpinBox* box : findChildren<QSpinBox*>()) {
        connect(box, &QSpinBox::valueChanged, this, &PolicyDialog::explainChoice);
    }
    for (const QCheckBox* box : findChildren<QCheckBox*>()) {
        connect(box, &QCheckBox::toggled, this, &PolicyDialog::explainChoice);
    }
    connect(m_threshold, &ThresholdField::edited, this, &PolicyDialog::explainChoice);
    connect(m_people, &QListWidget::itemChanged, this, &PolicyDialog::explainChoice);
    connect(this, &QDialog::accepted, this, [this] {
        m_session.edit(tr("the policy of batch %1").arg(m_batch.id), [id = m_batch.id, seen = m_batch.policy,
                                                                      chosen = policy()](const Project& project,
                                                                                         Progress& progress) {
            return chosen.and_then([&](const Policy& sound) { return setPolicy(project, id, sound, progress, &seen); });
        });
    });
    explainChoice();
}

void PolicyDialog::layOut() {
    const Status& status = m_session.status();
    m_annotations->setSpecialValueText(tr("None: judge the labels that the rows have"));
    m_checks->setEnabled(status.gold > 0);
    m_qualifying->setEnabled(std::ranges::any_of(status.batches, &Batch::isQualifying) ||
                             m_batch.policy.needsQualifying);
    m_people->setObjectName(QStringLiteral("people"));
    m_people->setMaximumHeight(7 * fontMetrics().height());
    m_summary->setObjectName(QStringLiteral("summary"));
    m_summary->setMinimumHeight(4 * fontMetrics().lineSpacing());
    m_summary->setAlignment(Qt::AlignTop);

    auto* form = new QFormLayout;
    form->addRow(tr("&Annotations of each row"), m_annotations);
    form->addRow(tr("A &second one for"), m_doubled);
    form->addRow(tr("Then &judgments by others"), m_judgments);
    form->addRow(tr("Accept a label a&t"), m_threshold);
    form->addRow(QString(), m_weighted);
    form->addRow(QString(), m_stopsEarly);
    form->addRow(tr("&Hidden checks"), m_checks);
    if (status.gold == 0) {
        form->addRow(QString(), hintLabel(tr("Checks need gold rows, which you mark on the data page.")));
    }
    form->addRow(tr("&Only for (anyone, if none)"), m_people);
    form->addRow(QString(), m_qualifying);
    auto* column = new QVBoxLayout(this);
    const auto isModel = [&](const Batch& other) {
        return other.id != m_batch.id && other.policy.isShared() && !other.isQualifying();
    };
    const auto newestFirst = status.batches | std::views::reverse;
    if (const auto model = std::ranges::find_if(newestFirst, isModel); model != newestFirst.end()) {
        QPushButton* copy = button("copy", tr("&Copy from batch %1").arg(model->id));
        copy->setAutoDefault(false);
        connect(copy, &QPushButton::clicked, this, [this, policy = model->policy] {
            showPolicy(policy);
            explainChoice();
        });
        form->addRow(QString(), copy);
    }
    column->addLayout(form);
    column->addWidget(m_summary, 1);
    m_apply = addDialogButtons(this, tr("Apply"));
}

void PolicyDialog::showPolicy(const Policy& policy) {
    m_annotations->setValue(policy.annotations);
    m_judgments->setValue(policy.judgments);
    m_doubled->setValue(policy.doubledPercent);
    m_threshold->setThreshold(policy.rule.threshold);
    m_weighted->setChecked(policy.rule.isWeighted);
    m_stopsEarly->setChecked(policy.stopsEarly);
    m_checks->setValue(policy.checksPercent);
    m_qualifying->setChecked(policy.needsQualifying);
    m_people->clear();
    for (const Person& person : m_session.status().people) {
        auto* item = new QListWidgetItem(oneLine(person.name), m_people);
        item->setData(Qt::UserRole, static_cast<qlonglong>(person.id));
        item->setCheckState(std::ranges::count(policy.people, person.id) > 0 ? Qt::Checked : Qt::Unchecked);
    }
}

Result<Policy> PolicyDialog::policy() const {
    return m_threshold->threshold().and_then([&](Threshold threshold) {
        Policy policy{.annotations = m_annotations->value(),
                      .judgments = m_judgments->value(),
                      .rule = {.threshold = threshold, .isWeighted = m_weighted->isChecked()},
                      .stopsEarly = m_stopsEarly->isChecked(),
                      .doubledPercent = m_annotations->value() == 1 ? m_doubled->value() : 0,
                      .checksPercent = m_checks->isEnabled() ? m_checks->value() : 0,
                      .needsQualifying = m_qualifying->isEnabled() && m_qualifying->isChecked()};
        for (int row = 0; row < m_people->count(); ++row) {
            if (m_people->item(row)->checkState() == Qt::Checked) {
                policy.people.push_back(m_people->item(row)->data(Qt::UserRole).toLongLong());
            }
        }
        return soundPolicy(std::move(policy));
    });
}

void PolicyDialog::explainChoice() {
    m_doubled->setEnabled(m_annotations->value() == 1);
    const Result<Policy> chosen = policy();
    m_apply->setEnabled(chosen.has_value());
    if (!chosen) {
        m_summary->setText(chosen.error().message);
        return;
    }
    const Batch assigned{.size = m_batch.size, .policy = *chosen};
    const QString summary =
        (explainPolicy(assigned, m_session.status().people) + u' ' + aboutLackOfGold(assigned, m_session.status().gold))
            .trimmed();
    m_summary->setText(summary.isEmpty() ? tr("One person answers each row, and their label is accepted at once.")
                                         : summary);
}

} // namespace gleaner::ui

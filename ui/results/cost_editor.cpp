#include "ui/results/cost_editor.h"

#include "core/evaluate/cost_models.h"
#include "core/project/costing.h"
#include "core/task/tr.h"
#include "ui/results/cost_dialogs.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QComboBox>

namespace gleaner::ui {

CostEditor::CostEditor(Session& session)
    : m_session(session), m_incorrect(costField("incorrectCost")), m_unknown(costField("unknownCost")),
      m_byIntent(button("costsByIntent", {})), m_remove(button("removeCosts", tr("Remove these costs…"))) {
    QPushButton* sale = button("costsOfSale", tr("From a sale…"));
    QPushButton* save = button("saveCosts", tr("Save as…"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    m_models = addComboBox(row, "costModel", tr("Costs"));
    addLabelled(row, tr("&Incorrect"), m_incorrect);
    addLabelled(row, tr("&Unknown"), m_unknown);
    for (QPushButton* command : {sale, m_byIntent, save, m_remove}) {
        row->addWidget(command);
    }
    row->addStretch();

    connect(m_models, &QComboBox::activated, this,
            [this](int index) { index < std::ssize(m_all) ? choose(m_all.at(index)) : void(); });
    for (const auto& [field, cost] : {std::pair(m_incorrect, &Costs::incorrect), {m_unknown, &Costs::unknown}}) {
        connect(field, &QDoubleSpinBox::valueChanged, this, [this, edited = cost](double value) {
            CostModel model = m_current;
            model.costs.*edited = value;
            edit(std::move(model));
        });
    }
    connect(sale, &QPushButton::clicked, this, [this] {
        askForSale(this, [this](Costs costs) { edit({.costs = costs, .byIntent = m_current.byIntent}); });
    });
    connect(m_byIntent, &QPushButton::clicked, this, [this] {
        askForIntentCosts(this, m_session.vocabulary().schema(), m_current,
                          [this](CostModel model) { edit(std::move(model)); });
    });
    connect(save, &QPushButton::clicked, this, &CostEditor::askToSave);
    connect(m_remove, &QPushButton::clicked, this, &CostEditor::askToRemove);
    reload();
}

void CostEditor::reload() {
    const std::vector<CostModel> all = costModelsOf(m_session.project()).value_or(presetCostModels());
    if (std::exchange(m_all, all) == all) {
        return;
    }
    const bool isEdited = m_current != m_chosen;
    m_chosen = costModelNamed(m_all, m_chosen.name).value_or(usualCostModel(m_all));
    isEdited ? edit(m_current) : choose(m_chosen);
}

void CostEditor::choose(CostModel model) {
    m_chosen = model;
    edit(std::move(model));
}

void CostEditor::edit(CostModel model) {
    m_current = std::move(model);
    m_current.name = m_chosen.name;
    if (m_current != m_chosen) {
        m_current.name.clear();
    }
    showCurrent();
    Q_EMIT changed();
}

void CostEditor::showCurrent() {
    m_models->clear();
    for (const CostModel& model : m_all) {
        m_models->addItem(oneLine(model.name));
    }
    if (m_current.name.empty()) {
        m_models->addItem(tr("Edited, not saved"));
    }
    m_models->setCurrentIndex(
        static_cast<int>(std::ranges::find(m_all, m_current.name, &CostModel::name) - m_all.begin()));
    for (const auto& [field, cost] :
         {std::pair(m_incorrect, m_current.costs.incorrect), {m_unknown, m_current.costs.unknown}}) {
        if (field->value() != cost) { // Otherwise it would respell what is being typed.
            const QSignalBlocker quiet(field);
            field->setValue(cost);
        }
    }
    m_byIntent->setText(m_current.byIntent.empty() ? tr("By intent…")
                                                   : tr("By intent (%L1)…").arg(m_current.byIntent.size()));
    m_remove->setVisible(isOwn() && m_current == m_chosen);
}

void CostEditor::askToSave() {
    const auto store = [this](const std::string& name) {
        CostModel model = m_current;
        model.name = name;
        if (m_session.mayWrite() && m_session.succeeded(saveCostModel(m_session.project(), model))) {
            reload();
            choose(costModelNamed(m_all, name).value_or(model));
        }
    };
    askForText(this, tr("Save the costs"), tr("A name for this cost model"), isOwn() ? qt(m_chosen.name) : QString(),
               tr("Save"), [this, store](const QString& typed) {
                   const std::string name = typed.toStdString();
                   const Result<CostModel> other =
                       costModelNamed(std::span(m_all).subspan(presetCostModels().size()), name);
                   other && other->name != m_chosen.name
                       ? confirm(this, tr("Replace the cost model “%1”?").arg(qt(other->name)), tr("Replace"),
                                 [store, name] { store(name); })
                       : store(name);
               });
}

void CostEditor::askToRemove() {
    confirm(this, tr("Remove the cost model “%1”?").arg(qt(m_chosen.name)), tr("Remove"), [this, name = m_chosen.name] {
        if (m_session.mayWrite() && m_session.succeeded(removeCostModel(m_session.project(), name))) {
            reload();
        }
    });
}

bool CostEditor::isOwn() const {
    return !costModelNamed(presetCostModels(), m_chosen.name);
}

} // namespace gleaner::ui

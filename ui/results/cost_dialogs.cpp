#include "ui/results/cost_dialogs.h"

#include "core/evaluate/cost_models.h"
#include "core/report/result_words.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QCoreApplication>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace gleaner::ui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(gleaner::ui::CostDialogs)
};

class CostField : public QDoubleSpinBox {
public:
    [[nodiscard]] QString textFromValue(double value) const override {
        QLocale plain = locale();
        plain.setNumberOptions(QLocale::OmitGroupSeparator);
        return plain.toString(value, 'f', QLocale::FloatingPointShortest);
    }
};

class CostDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        QDoubleSpinBox* field = costField("intentCost");
        field->setParent(parent);
        return field;
    }
};

QTableWidget* tableOfCosts(const Schema& schema, const CostModel& model) {
    const IntentNames names(schema);
    auto* table = new QTableWidget(static_cast<int>(schema.intents.size()), 3);
    table->setObjectName(QStringLiteral("intentCosts"));
    table->setAccessibleName(Words::tr("Costs by intent"));
    table->setHorizontalHeaderLabels({Words::tr("Intent"), Words::tr("Incorrect"), Words::tr("Unknown")});
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->verticalHeader()->hide();
    table->setItemDelegate(new CostDelegate(table));
    table->setEditTriggers(QAbstractItemView::AllEditTriggers);
    table->setTabKeyNavigation(false);
    for (int row = 0; const auto& [id, intent] : schema.intents) {
        auto* name = new QTableWidgetItem(drawable(names(id)));
        name->setFlags(Qt::ItemIsEnabled);
        name->setData(Qt::UserRole, id);
        table->setItem(row, 0, name);
        for (int column = 1; const double cost : {model.of(id).incorrect, model.of(id).unknown}) {
            auto* cell = new QTableWidgetItem;
            cell->setData(Qt::EditRole, cost);
            table->setItem(row, column++, cell);
        }
        ++row;
    }
    table->sortItems(0);
    return table;
}

} // namespace

QDoubleSpinBox* costField(const char* name) {
    auto* field = new CostField;
    field->setObjectName(QLatin1String(name));
    field->setDecimals(6);
    field->setRange(0, highestCost);
    field->setMaximumWidth(6 * field->fontMetrics().height());
    return field;
}

void askForSale(QWidget* parent, std::function<void(Costs)> derived) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Words::tr("Costs from a sale"));
    QDoubleSpinBox* value = costField("saleValue");
    QSpinBox* ifWrong = spinBox("lostIfWrong", 0, 100, Words::tr("%"));
    QSpinBox* ifAsked = spinBox("lostIfAsked", 0, 100, Words::tr("%"));
    QLabel* result = hintLabel();
    auto* form = new QFormLayout(dialog);
    form->addRow(Words::tr("A &sale earns"), value);
    form->addRow(Words::tr("A &wrong answer lowers its chance by"), ifWrong);
    form->addRow(Words::tr("A clarifying &question lowers it by"), ifAsked);
    form->addRow(result);
    addDialogButtons(dialog, Words::tr("Use these costs"));
    const auto costs = [=] { return costsOfSale(value->value(), ifWrong->value() / 100.0, ifAsked->value() / 100.0); };
    const auto explain = [=] {
        result->setText(Words::tr("So an incorrect answer costs %1, and an unknown %2.")
                            .arg(asAmount(costs().incorrect), asAmount(costs().unknown)));
    };
    QObject::connect(value, &QDoubleSpinBox::valueChanged, dialog, explain);
    QObject::connect(ifWrong, &QSpinBox::valueChanged, dialog, explain);
    QObject::connect(ifAsked, &QSpinBox::valueChanged, dialog, explain);
    value->setValue(10); // The example of Bapat et al.
    ifWrong->setValue(50);
    ifAsked->setValue(10);
    QObject::connect(dialog, &QDialog::accepted, parent, [costs, derived = std::move(derived)] { derived(costs()); });
    dialog->open();
}

void askForIntentCosts(QWidget* parent, const Schema& schema, const CostModel& model,
                       std::function<void(CostModel)> edited) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Words::tr("Costs by intent"));
    QTableWidget* table = tableOfCosts(schema, model);
    auto* search = new QLineEdit;
    search->setPlaceholderText(Words::tr("Find an intent"));
    search->setAccessibleName(search->placeholderText());
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(hintLabel(Words::tr(
        "“Incorrect” is the cost of acting on this intent by mistake, and “unknown” that of turning it down.")));
    column->addWidget(search);
    column->addWidget(table, 1);
    addDialogButtons(dialog, Words::tr("Use these costs"));
    dialog->resize(QSize(36, 30) * dialog->fontMetrics().height());
    QObject::connect(search, &QLineEdit::textChanged, table, [table](const QString& part) {
        for (int row = 0; row < table->rowCount(); ++row) {
            table->setRowHidden(row, !table->item(row, 0)->text().contains(part, Qt::CaseInsensitive));
        }
    });
    QObject::connect(dialog, &QDialog::accepted, parent, [table, usual = model.costs, edited = std::move(edited)] {
        table->setCurrentItem(nullptr); // Takes in the cell that is being typed.
        CostModel changed{.costs = usual};
        for (int row = 0; row < table->rowCount(); ++row) {
            const Costs costs{table->item(row, 1)->data(Qt::EditRole).toDouble(),
                              table->item(row, 2)->data(Qt::EditRole).toDouble()};
            if (costs != usual) {
                changed.byIntent[table->item(row, 0)->data(Qt::UserRole).toInt()] = costs;
            }
        }
        edited(std::move(changed));
    });
    dialog->open();
}

} // namespace gleaner::ui

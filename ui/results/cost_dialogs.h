#pragma once

#include "core/model/cost_model.h"
#include "core/model/schema.h"

#include <QDoubleSpinBox>

#include <functional>

namespace gleaner::ui {

/// Shows no more decimals than its value has.
QDoubleSpinBox* costField(const char* name);

/// Derives the two costs from the value of a sale.
void askForSale(QWidget* parent, std::function<void(Costs)> derived);
void askForIntentCosts(QWidget* parent, const Schema& schema, const CostModel& model,
                       std::function<void(CostModel)> edited);

} // namespace gleaner::ui

#include "ui/team/threshold_field.h"

#include "core/agree/threshold_study.h"

#include <QLineEdit>

namespace gleaner::ui {

ThresholdField::ThresholdField(const QString& accessibleName) {
    setObjectName(QStringLiteral("threshold"));
    setAccessibleName(accessibleName);
    setToolTip(tr("A share of the votes, such as 2 of 3, 3/4 or 0.67"));
    setEditable(true);
    setCompleter(nullptr);
    setInsertPolicy(NoInsert);
    setMinimumContentsLength(9);
    for (const Threshold step : ThresholdStudy::steps()) {
        addItem(inVotes(step));
    }
    connect(this, &QComboBox::editTextChanged, this, &ThresholdField::edited);
    connect(lineEdit(), &QLineEdit::editingFinished, this, [this] {
        if (const Result<Threshold> typed = threshold()) {
            setThreshold(*typed);
        }
    });
}

void ThresholdField::setThreshold(Threshold threshold) {
    const QSignalBlocker quiet(this);
    setCurrentIndex(findText(inVotes(threshold)));
    setEditText(inVotes(threshold));
}

Result<Threshold> ThresholdField::threshold() const {
    if (const int step = findText(currentText()); step >= 0) {
        return ThresholdStudy::steps().at(step);
    }
    return parseThreshold(currentText());
}

} // namespace gleaner::ui

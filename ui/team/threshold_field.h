#pragma once

#include "core/agree/threshold_text.h"

#include <QComboBox>

namespace gleaner::ui {

/// Shows a threshold as votes, offers the usual ones, and reads any that is typed.
class ThresholdField : public QComboBox {
    Q_OBJECT

public:
    explicit ThresholdField(const QString& accessibleName);

    void setThreshold(Threshold threshold);
    [[nodiscard]] Result<Threshold> threshold() const;

Q_SIGNALS:
    /// By the user.
    void edited();
};

} // namespace gleaner::ui

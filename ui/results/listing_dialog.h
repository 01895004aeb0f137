#pragma once

#include "core/report/panel.h"

#include <QDialog>

namespace gleaner::ui {

/// The utterances behind a cell. Those that the project has can go to the review page, where a wrong label is mended.
class ListingDialog : public QDialog {
    Q_OBJECT

public:
    ListingDialog(QWidget* parent, const Listing& listing);

Q_SIGNALS:
    void reviewRequested(const std::vector<UtteranceId>& rows, const QString& title);
};

} // namespace gleaner::ui

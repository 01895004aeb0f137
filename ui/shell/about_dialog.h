#pragma once

#include <QDialog>

namespace gleaner::ui {

/// The version, and the licences of Gleaner and of the libraries that it is made with.
class AboutDialog : public QDialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent);
};

} // namespace gleaner::ui

#pragma once

#include <QFileDialog>

#include <functional>

class QLineEdit;

/// Dialogs that return at once and call back later, so that there is never a nested event loop.
namespace gleaner::ui {

void showError(QWidget* parent, const QString& message);
void inform(QWidget* parent, const QString& message);

/// Calls `proceed` only if the user chooses `action`.
void confirm(QWidget* parent, const QString& question, const QString& action, std::function<void()> proceed);

/// Asks for one line, and returns the field so that it can be given a placeholder.
QLineEdit* askForText(QWidget* parent, const QString& title, const QString& question, const QString& initial,
                      const QString& action, std::function<void(const QString&)> answered);

/// Starts in the folder of the last one. Configure it further, then `open` it.
QFileDialog* fileDialog(QWidget* parent, const QString& title, const QStringList& filters,
                        std::function<void(const QStringList&)> chosen);

/// The same for a file to write, whose extension follows the filter, which ends in one such as "(*.csv)".
QFileDialog* saveDialog(QWidget* parent, const QString& title, const QStringList& filters, const QString& suggestedName,
                        std::function<void(const QString&)> chosen);
void startFileDialogsBeside(const QString& file);

/// Adds Cancel and the returned button, or only Close if `accept` is empty. The dialog is deleted when it closes.
QPushButton* addDialogButtons(QDialog* dialog, const QString& accept);

} // namespace gleaner::ui

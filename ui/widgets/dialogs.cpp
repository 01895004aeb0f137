#include "ui/widgets/dialogs.h"

#include "core/formats/input_limits.h"
#include "ui/widgets/parts.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>

namespace gleaner::ui {
namespace {

constexpr QLatin1String folderSetting("lastFolder");

QMessageBox* messageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                        QMessageBox::StandardButton close) {
    auto* box = new QMessageBox(icon, QApplication::applicationDisplayName(), {}, close, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setDefaultButton(close);
    return box;
}

} // namespace

void showError(QWidget* parent, const QString& message) {
    messageBox(parent, QMessageBox::Warning, message, QMessageBox::Ok)->open();
}

void inform(QWidget* parent, const QString& message) {
    messageBox(parent, QMessageBox::Information, message, QMessageBox::Ok)->open();
}

void confirm(QWidget* parent, const QString& question, const QString& action, std::function<void()> proceed) {
    QMessageBox* box = messageBox(parent, QMessageBox::Question, question, QMessageBox::Cancel);
    QPushButton* yes = box->addButton(action, QMessageBox::AcceptRole);
    yes->setObjectName(QStringLiteral("proceed"));
    QObject::connect(yes, &QPushButton::clicked, parent, std::move(proceed), Qt::QueuedConnection);
    box->open();
}

QLineEdit* askForText(QWidget* parent, const QString& title, const QString& question, const QString& initial,
                      const QString& action, std::function<void(const QString&)> answered) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    auto* field = new QLineEdit(initial);
    field->setObjectName(QStringLiteral("answer"));
    field->setAccessibleName(question);
    field->setMaxLength(limits::textCharacters);
    field->setMinimumWidth(28 * field->fontMetrics().height());
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(hintLabel(question));
    column->addWidget(field);
    addDialogButtons(dialog, action);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [field, answered = std::move(answered)] { answered(field->text().trimmed()); });
    dialog->open();
    return field;
}

QFileDialog* fileDialog(QWidget* parent, const QString& title, const QStringList& filters,
                        std::function<void(const QStringList&)> chosen) {
    auto* dialog = new QFileDialog(parent, title, QSettings().value(folderSetting, QDir::homePath()).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, chosen = std::move(chosen)] {
        startFileDialogsBeside(dialog->selectedFiles().front());
        chosen(dialog->selectedFiles());
    });
    return dialog;
}

QFileDialog* saveDialog(QWidget* parent, const QString& title, const QStringList& filters, const QString& suggestedName,
                        std::function<void(const QString&)> chosen) {
    const auto suffixOf = [](const QString& filter) { return filter.section(u'.', -1).chopped(1); };
    QFileDialog* dialog = fileDialog(parent, title, filters,
                                     [chosen = std::move(chosen)](const QStringList& files) { chosen(files.front()); });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffixOf(filters.front()));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [=](const QString& filter) { dialog->setDefaultSuffix(suffixOf(filter)); });
    dialog->selectFile(suggestedName + u'.' + dialog->defaultSuffix());
    return dialog;
}

void startFileDialogsBeside(const QString& file) {
    QSettings().setValue(folderSetting, QFileInfo(file).absolutePath());
}

QPushButton* addDialogButtons(QDialog* dialog, const QString& accept) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(accept.isEmpty() ? QDialogButtonBox::Close : QDialogButtonBox::Cancel);
    dialog->layout()->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    if (accept.isEmpty()) {
        return nullptr;
    }
    QPushButton* proceed = button("proceed", accept, Emphasis::primary);
    buttons->addButton(proceed, QDialogButtonBox::AcceptRole);
    proceed->setDefault(true);
    return proceed;
}

} // namespace gleaner::ui

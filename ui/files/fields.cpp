#include "ui/files/fields.h"

#include "core/formats/formats.h"
#include "core/task/tr.h"
#include "ui/widgets/mnemonics.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QDir>
#include <QLineEdit>
#include <QWheelEvent>

namespace gleaner::ui {
namespace {

class Choice : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

QFormLayout* newForm(QWidget* owner) {
    auto* form = new QFormLayout(owner);
    form->setContentsMargins({});
    form->setVerticalSpacing(gap / 2);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

QComboBox* addChoice(QFormLayout* form, const char* name, const QString& title) {
    auto* box = new Choice;
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(12);
    addField(form, name, title, box);
    return box;
}

void addField(QFormLayout* form, const char* name, const QString& title, QWidget* field) {
    field->setObjectName(QLatin1String(name));
    field->setAccessibleName(withoutMnemonic(title));
    QLabel* label = plainLabel(title);
    label->setBuddy(field);
    label->setMinimumWidth(11 * label->fontMetrics().height() / 2);
    form->addRow(label, field);
}

QComboBox* addOpenChoice(QFormLayout* form, const char* name, const QString& title, const QString& placeholder,
                         const std::string& text) {
    QComboBox* box = addChoice(form, name, title);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr); // "en" must not become "en-US".
    box->addItem(QString());
    box->setEditText(qt(text));
    box->lineEdit()->setPlaceholderText(placeholder);
    return box;
}

std::string typedIn(const QComboBox* box) {
    return box->currentText().trimmed().toStdString();
}

std::string choiceIn(const QComboBox* box) {
    return box->currentData().toString().toStdString();
}

QString titleOf(const Format& format) {
    return Tr::tr(format.title);
}

bool hasSeveralFiles(const Format& format) {
    return format.hasExtension(QStringLiteral("/"));
}

QString filterToWrite(const Format& format) {
    const QString extension =
        hasSeveralFiles(format) ? QStringLiteral("zip") : qt(format.extensions).section(u' ', 0, 0);
    return QStringLiteral("%1 (*.%2)").arg(titleOf(format), extension);
}

void addFormats(QComboBox* box, const std::function<bool(const Format&)>& isOffered) {
    std::vector sorted(formats().begin(), formats().end());
    std::ranges::sort(sorted, {}, [](const Format* format) { return titleOf(*format).toLower(); });
    for (const Format* format : sorted) {
        if (isOffered(*format)) {
            box->addItem(titleOf(*format), qt(format->name));
        }
    }
}

QString titleOf(const QStringList& files) {
    const QString first = oneLine(QFileInfo(QDir::cleanPath(files.value(0))).fileName().toStdString());
    return files.size() <= 1 ? first
                             : Tr::tr("%1 and %n more file(s)", nullptr, static_cast<int>(files.size() - 1)).arg(first);
}

} // namespace gleaner::ui

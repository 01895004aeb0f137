#include "ui/crowd/design_fields.h"

#include "core/task/tr.h"
#include "ui/team/threshold_field.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace gleaner::ui {
namespace {

/// Scrolling past a field must not edit the job.
template <class Field>
class Unscrolled : public Field {
public:
    template <class... Arguments>
    explicit Unscrolled(const Arguments&... arguments) : Field(arguments...) {
        this->setFocusPolicy(Qt::StrongFocus);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { this->hasFocus() ? Field::wheelEvent(event) : event->ignore(); }
};

class MoneyField : public Unscrolled<QDoubleSpinBox> {
protected:
    [[nodiscard]] QString textFromValue(double amount) const override { return asMoney(amount); }
};

} // namespace

template <class Value>
std::function<void(const Value&)> DesignFields::follow(QWidget* field, const char* name, const QString& title,
                                                       const Binding<Value>& binding,
                                                       const std::function<void(const Value&)>& show) const {
    // A field is left alone while its value stands, so that the caret stays, and a space that was just typed.
    struct State {
        std::optional<Value> shown;
        bool isWriting = false;
    };
    const auto state = std::make_shared<State>();
    const auto refresh = [keeper = m_keeper, field, binding, show, state] {
        const std::optional<Value> value = binding.read();
        const bool canBeReadOnly = field->property("readOnly").isValid(); // Which is easier to read than disabled.
        field->setEnabled(value && (canBeReadOnly || keeper->isEditable()));
        if (canBeReadOnly && field->property("readOnly").toBool() == keeper->isEditable()) {
            field->setProperty("readOnly", !keeper->isEditable());
        }
        if (std::exchange(state->shown, value) != value && !state->isWriting) {
            const QSignalBlocker notTyped(field);
            show(value.value_or(Value()));
        }
    };
    field->setObjectName(QLatin1String(name));
    field->setAccessibleName(title);
    QObject::connect(m_keeper, &JobKeeper::changed, field, refresh);
    refresh();
    return [binding, state, refresh, step = JobKeeper::tr("changing “%1”").arg(title)](const Value& value) {
        state->isWriting = true;
        const bool isTaken = binding.write(step, value);
        state->isWriting = false;
        if (!isTaken) {
            state->shown.reset();
            refresh();
        }
    };
}

QLineEdit* DesignFields::line(const char* name, const QString& title, const Binding<std::string>& text,
                              const Fallback& fallback) const {
    auto* field = new QLineEdit;
    const auto write = follow<std::string>(field, name, title, text, [field](const std::string& value) {
        field->setText(qt(value));
        field->setCursorPosition(0);
    });
    QObject::connect(field, &QLineEdit::textChanged, field,
                     [write](const QString& typed) { write(typed.trimmed().toStdString()); });
    if (fallback) {
        const auto hint = [=] { field->setPlaceholderText(text.read() ? qt(fallback()) : QString()); };
        QObject::connect(m_keeper, &JobKeeper::changed, field, hint);
        hint();
    }
    return field;
}

QPlainTextEdit* DesignFields::text(const char* name, const QString& title, int lines, const Binding<std::string>& text,
                                   const Fallback& fallback) const {
    auto* field = new QPlainTextEdit;
    field->setTabChangesFocus(true);
    field->setFixedHeight((lines * field->fontMetrics().lineSpacing()) + 12);
    const auto usual = [fallback] { return fallback ? fallback() : std::string(); };
    const Binding<std::string> filled{
        .read =
            [text, usual] {
                const std::optional<std::string> own = text.read();
                return own && own->empty() ? usual() : own;
            },
        .write = [text, usual](const QString& step,
                               const std::string& typed) { return text.write(step, typed == usual() ? "" : typed); }};
    const auto write = follow<std::string>(field, name, title, filled,
                                           [field](const std::string& value) { field->setPlainText(qt(value)); });
    QObject::connect(field, &QPlainTextEdit::textChanged, field, [field, write, fallback] {
        if (fallback) {
            field->setPlaceholderText(qt(fallback()));
        }
        write(field->toPlainText().trimmed().toStdString());
    });
    return field;
}

QCheckBox* DesignFields::tick(const char* name, const QString& title, const Binding<bool>& isOn) const {
    QCheckBox* box = checkBox(name, title);
    QObject::connect(box, &QCheckBox::toggled, box,
                     follow<bool>(box, name, title, isOn, [box](bool value) { box->setChecked(value); }));
    return box;
}

QSpinBox* DesignFields::number(const char* name, const QString& title, int least, int most,
                               const Binding<int>& number) const {
    auto* box = new Unscrolled<QSpinBox>;
    box->setRange(least, most);
    QObject::connect(box, &QSpinBox::valueChanged, box,
                     follow<int>(box, name, title, number, [box](int value) { box->setValue(value); }));
    return box;
}

QDoubleSpinBox* DesignFields::money(const char* name, const QString& title, const Binding<double>& amount) const {
    auto* box = new MoneyField;
    box->setDecimals(4);
    box->setRange(0, JobDesign::highestAmount);
    box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    box->setFixedWidth(5 * box->fontMetrics().height());
    QObject::connect(box, &QDoubleSpinBox::valueChanged, box,
                     follow<double>(box, name, title, amount, [box](double value) { box->setValue(value); }));
    return box;
}

ThresholdField* DesignFields::share(const char* name, const QString& title, const Binding<Threshold>& share) const {
    ThresholdField* field = new Unscrolled<ThresholdField>(title);
    const auto write =
        follow<Threshold>(field, name, title, share, [field](Threshold value) { field->setThreshold(value); });
    QObject::connect(field, &ThresholdField::edited, field, [field, write] {
        if (const Result<Threshold> typed = field->threshold()) {
            write(*typed);
        }
    });
    QObject::connect(field->lineEdit(), &QLineEdit::editingFinished, field,
                     [field, share] { field->setThreshold(share.read().value_or(Threshold())); });
    return field;
}

void addField(QFormLayout* form, QWidget* field, const QString& help) {
    if (!help.isEmpty()) {
        field->setToolTip(asTip(help));
    }
    qobject_cast<QCheckBox*>(field) != nullptr ? form->addRow(field) : form->addRow(field->accessibleName(), field);
}

} // namespace gleaner::ui

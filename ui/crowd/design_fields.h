#pragma once

#include "ui/crowd/job_keeper.h"

class QCheckBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace gleaner::ui {

class ThresholdField;

/// One value of the open job's design.
template <class Value>
struct Binding {
    /// None while no such part is chosen.
    std::function<std::optional<Value>()> read;
    std::function<bool(const QString& title, const Value&)> write;
};

/// Makes fields that show a value of the open job, edit it as they are changed, and are locked while it runs. Their
/// title names the step in the history.
class DesignFields {
public:
    /// What applies while a text is empty.
    using Fallback = std::function<std::string()>;

    explicit DesignFields(JobKeeper& keeper) : m_keeper(&keeper) {}

    template <class Part, class Get, class Set>
    [[nodiscard]] auto of(Get get, Set set) const {
        using Value = std::decay_t<std::invoke_result_t<Get, const Part&>>;
        return Binding<Value>{.read =
                                  [keeper = m_keeper, get] {
                                      const auto* part = keeper->chosen<Part>();
                                      return part != nullptr ? std::optional<Value>(get(*part)) : std::nullopt;
                                  },
                              .write =
                                  [keeper = m_keeper, set](const QString& title, const Value& value) {
                                      return keeper->edit<Part>(title, [&](Part& part) { set(part, value); });
                                  }};
    }
    template <class Part, class Value>
    [[nodiscard]] Binding<Value> of(Value Part::* member) const {
        return of<Part>([member](const Part& part) { return part.*member; },
                        [member](Part& part, const Value& value) { part.*member = value; });
    }

    /// The fallback is its placeholder.
    QLineEdit* line(const char* name, const QString& title, const Binding<std::string>& text,
                    const Fallback& fallback = {}) const;
    /// The fallback stands in it as text, to start from.
    QPlainTextEdit* text(const char* name, const QString& title, int lines, const Binding<std::string>& text,
                         const Fallback& fallback = {}) const;
    QCheckBox* tick(const char* name, const QString& title, const Binding<bool>& isOn) const;
    QSpinBox* number(const char* name, const QString& title, int least, int most, const Binding<int>& number) const;
    QDoubleSpinBox* money(const char* name, const QString& title, const Binding<double>& amount) const;
    ThresholdField* share(const char* name, const QString& title, const Binding<Threshold>& share) const;

private:
    /// Returns what the field calls when the user has changed it.
    template <class Value>
    std::function<void(const Value&)> follow(QWidget* field, const char* name, const QString& title,
                                             const Binding<Value>& binding,
                                             const std::function<void(const Value&)>& show) const;

    JobKeeper* m_keeper;
};

/// Under the title that the field was made with.
void addField(QFormLayout* form, QWidget* field, const QString& help = {});

} // namespace gleaner::ui

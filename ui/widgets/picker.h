#pragma once

#include <QColor>
#include <QHash>
#include <QWidget>

#include <optional>
#include <vector>

class QLineEdit;
class QListView;

namespace gleaner::ui {

/// What was typed into a picker.
struct PickerQuery {
    QString text{};
    /// The same keys on a US layout, if they typed another script. Labels are mostly Latin when utterances are not.
    QString asLatin{};

    /// Higher is better. None if the letters are not in the name.
    [[nodiscard]] std::optional<int> fit(const QString& name) const;
};

struct PickerLine {
    QString title;
    QString detail{};
    QColor swatch{};

    bool operator==(const PickerLine&) const = default;
};

/// A field above a list that its owner fills. The keyboard stays in the field, where ↑ ↓ and Enter work the list.
class Picker : public QWidget {
    Q_OBJECT

public:
    Picker(const char* fieldName, const char* listName, const QString& accessibleName);

    [[nodiscard]] QLineEdit* field() const { return m_field; }
    [[nodiscard]] PickerQuery query() const;
    void setPlaceholder(const QString& text);

    /// A negative `highlight` is none.
    void setLines(std::vector<PickerLine> lines, int highlight);
    [[nodiscard]] int highlighted() const;
    void moveHighlight(int lines);
    void setHighlight(int line);

Q_SIGNALS:
    void queryChanged();
    void highlightChanged();
    void chosen(int line);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Lines;

    QLineEdit* m_field;
    QListView* m_list;
    Lines* m_lines;
    QHash<QChar, QChar> m_latinKeys;
};

} // namespace gleaner::ui

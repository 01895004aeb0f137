#include "ui/widgets/picker.h"

#include "core/formats/input_limits.h"
#include "core/text/fuzzy_match.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/row_painter.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/typed_keys.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QPainter>

namespace gleaner::ui {
namespace {

constexpr int detailRole = Qt::UserRole;

/// Puts the detail at the right, in as much room as the title leaves.
class LineDelegate : public RowPainter {
public:
    using RowPainter::RowPainter;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QRect room = begin(*painter, option);
        if (const auto swatch = index.data(Qt::DecorationRole).value<QColor>(); swatch.isValid()) {
            const int side = option.fontMetrics.height() * 3 / 4;
            painter->fillRect(room.left(), room.center().y() - (side / 2) + 1, side, side, swatch);
            room.setLeft(room.left() + side + (gap / 2));
        }
        const QStaticText title = shaped(index.data().toString(), room.width());
        draw(*painter, room, title, option.palette.color(QPalette::Text));
        const QStaticText detail = shaped(index.data(detailRole).toString(), room.width() - widthOf(title) - gap);
        room.setLeft(room.right() - widthOf(detail));
        draw(*painter, room, detail, quietText(option.palette));
    }
};

} // namespace

class Picker::Lines : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void set(std::vector<PickerLine> lines) {
        if (lines != m_all) {
            beginResetModel();
            m_all = std::move(lines);
            endResetModel();
        }
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_all.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const PickerLine& line = m_all.at(index.row());
        switch (role) {
        case Qt::DisplayRole:
            return line.title;
        case Qt::DecorationRole:
            return line.swatch;
        case detailRole:
        case Qt::AccessibleDescriptionRole:
            return line.detail;
        default:
            return {};
        }
    }

private:
    std::vector<PickerLine> m_all;
};

std::optional<int> PickerQuery::fit(const QString& name) const {
    return std::max(fuzzyScore(text, name), asLatin.isEmpty() ? std::nullopt : fuzzyScore(asLatin, name));
}

Picker::Picker(const char* fieldName, const char* listName, const QString& accessibleName)
    : m_field(new QLineEdit), m_list(new QListView), m_lines(new Lines(this)) {
    m_field->setObjectName(QLatin1String(fieldName));
    m_field->setAccessibleName(tr("Find among: %1").arg(accessibleName));
    m_field->setMaxLength(limits::nameCharacters);
    m_field->setTextMargins(4, 4, 4, 4);
    m_field->installEventFilter(this);
    setFocusProxy(m_field);
    m_list->setModel(m_lines);
    m_list->setItemDelegate(new LineDelegate(this));
    makeFlat(m_list, listName, accessibleName);
    m_list->viewport()->installEventFilter(this);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_field);
    column->addWidget(m_list, 1);

    connect(m_field, &QLineEdit::textEdited, this, &Picker::queryChanged);
    connect(m_list, &QListView::clicked, this, [this](const QModelIndex& index) { Q_EMIT chosen(index.row()); });
}

PickerQuery Picker::query() const {
    const QString text = m_field->text().trimmed();
    QString latin = text;
    for (QChar& letter : latin) {
        letter = m_latinKeys.value(letter, letter);
    }
    return {.text = text, .asLatin = latin == text ? QString() : latin};
}

void Picker::setPlaceholder(const QString& text) {
    m_field->setPlaceholderText(text);
}

void Picker::setLines(std::vector<PickerLine> lines, int highlight) {
    m_lines->set(std::move(lines));
    setHighlight(highlight);
}

void Picker::setHighlight(int line) {
    m_list->setCurrentIndex(m_lines->index(line));
    if (line < 0) {
        m_list->clearSelection();
    }
    Q_EMIT highlightChanged();
}

int Picker::highlighted() const {
    return m_list->currentIndex().row();
}

void Picker::moveHighlight(int lines) {
    if (const int count = m_lines->rowCount({}); count > 0) {
        const int from = highlighted() < 0 && lines < 0 ? 0 : highlighted();
        setHighlight((from + lines + count) % count);
    }
}

bool Picker::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_field) { // The first click may change the list, so a second would land on some other line.
        return event->type() == QEvent::MouseButtonDblClick;
    }
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr) {
        return false;
    }
    if (const std::optional<QChar> latin = latinLetterOf(*key)) {
        m_latinKeys[key->text().front()] = *latin;
    }
    if (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down) {
        moveHighlight(key->key() == Qt::Key_Down ? 1 : -1);
        return true;
    }
    const bool chooses = (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) && highlighted() >= 0;
    if (chooses) {
        Q_EMIT chosen(highlighted());
    }
    return chooses;
}

} // namespace gleaner::ui

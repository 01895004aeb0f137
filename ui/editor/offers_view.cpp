#include "ui/editor/offers_view.h"

#include "core/task/tr.h"
#include "core/text/offset_map.h"
#include "ui/session/vocabulary.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/row_painter.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/verdict_names.h"

#include <QPainter>
#include <QStringListModel>

namespace gleaner::ui {
namespace {

struct Chip {
    QString value;
    QString slot;
    QColor colour;
    bool stands; ///< Out from the first offer.
};

std::vector<Chip> chipsOf(const Sheet& sheet, std::size_t offer, const Vocabulary& vocabulary) {
    const QString text = qt(sheet.text);
    const OffsetMap offsets(text);
    const auto first = sheet.offers.front().annotation.meaning.spans();
    std::vector<Chip> chips;
    for (const Span& span : sheet.offers[offer].annotation.meaning.spans()) {
        const int start = offsets.position(span.start);
        chips.push_back({.value = text.mid(start, std::min(80, offsets.position(span.end) - start)).simplified(),
                         .slot = qt(span.label),
                         .colour = vocabulary.colourOf(vocabulary.slotNamed(span.label)),
                         .stands = std::ranges::find(first, span) == first.end()});
    }
    return chips;
}

/// Draws a row's parts from left to right.
struct RowPen {
    static constexpr int padding = 4;

    const RowPainter& texts;
    QPainter& painter;
    const QPalette& palette;
    QRect room;

    void writeAtRight(const QString& text) {
        const QStaticText shown = texts.shaped(text, room.width());
        RowPainter::draw(painter, room.translated(room.width() - widthOf(shown), 0), shown, quietText(palette));
        room.setRight(room.right() - widthOf(shown) - gap);
    }

    void write(const QString& text, bool stands, int most, const QColor& tint = {}) {
        const QStaticText shown = texts.shaped(text, std::min(most, room.width()) - (2 * padding));
        const int width = widthOf(shown) + (2 * padding);
        if (tint.isValid() && !shown.text().isEmpty()) {
            painter.fillRect(room.left(), room.top() + 2, width, room.height() - 4, tint);
        }
        RowPainter::draw(painter, room.translated(padding, 0), shown,
                         stands ? palette.color(QPalette::Text) : quietText(palette));
        room.setLeft(room.left() + width);
    }

    [[nodiscard]] int need(std::span<const Chip> chips, bool namesAll, int most) const {
        const auto boxOf = [&](const QString& text) {
            return std::min(most, widthOf(texts.shaped(text, std::numeric_limits<int>::max())) + (2 * padding));
        };
        int width = 0;
        for (const Chip& chip : chips) {
            width += boxOf(chip.value) + (namesAll || chip.stands ? boxOf(chip.slot) : 0) + padding;
        }
        return width;
    }

    /// When room is short, the chips that repeat the first offer lose their names, and then all lose their middles.
    void write(std::span<const Chip> chips) {
        int most = room.width();
        const bool namesAll = need(chips, true, most) <= room.width();
        while (most > 2 * room.height() && need(chips, namesAll, most) > room.width()) {
            most = most * 7 / 8;
        }
        const QColor base = palette.color(QPalette::Base);
        for (const Chip& chip : chips) {
            write(chip.value, chip.stands, most, mixed(base, chip.colour, chip.stands ? 0.28 : 0.1));
            if (namesAll || chip.stands) {
                write(chip.slot, chip.stands, most, mixed(base, chip.colour, chip.stands ? 0.55 : 0.18));
            }
            room.setLeft(room.left() + padding);
        }
    }
};

class OfferDelegate : public RowPainter {
public:
    OfferDelegate(QObject* parent, const Sheet& sheet, const Vocabulary& vocabulary)
        : RowPainter(parent), m_sheet(sheet), m_vocabulary(vocabulary) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Offer& offer = m_sheet.offers.at(index.row());
        const bool isOtherIntent = fullNameOf(offer.annotation) != fullNameOf(m_sheet.offers.front().annotation);
        RowPen pen{*this, *painter, option.palette, begin(*painter, option)};
        pen.write(QString::number(index.row() + 1), true, option.rect.width(),
                  mixed(option.palette.color(QPalette::Base), option.palette.color(QPalette::Text), 0.1));
        if (offer.confidence) {
            pen.writeAtRight(OffersView::tr("%L1%").arg(100 * *offer.confidence, 0, 'f', 0));
        }
        pen.write(shortNameOf(offer.annotation), index.row() == 0 || isOtherIntent, option.rect.width() / 3);
        pen.write(chipsOf(m_sheet, index.row(), m_vocabulary));
    }

private:
    const Sheet& m_sheet;
    const Vocabulary& m_vocabulary;
};

} // namespace

OffersView::OffersView(const Sheet& sheet, const Vocabulary& vocabulary)
    : m_sheet(sheet), m_vocabulary(vocabulary), m_spoken(new QStringListModel(this)) {
    setModel(m_spoken);
    setItemDelegate(new OfferDelegate(this, sheet, vocabulary));
    setEditTriggers(NoEditTriggers);
    makeFlat(this, "offers", tr("Readings"));
}

void OffersView::refresh() {
    QStringList sentences;
    int current = -1;
    for (std::size_t offer = 0; offer < m_sheet.offers.size(); ++offer) {
        QStringList parts{fullNameOf(m_sheet.offers[offer].annotation)};
        for (const Chip& chip : chipsOf(m_sheet, offer, m_vocabulary)) {
            parts << chip.slot + QStringLiteral(": ") + chip.value;
        }
        sentences << parts.join(QStringLiteral(", "));
        current = looksSame(m_sheet.offers[offer].annotation, m_sheet.draft) ? static_cast<int>(offer) : current;
    }
    if (sentences != m_spoken->stringList()) {
        m_spoken->setStringList(sentences);
    }
    clearSelection();
    setCurrentIndex(m_spoken->index(current));
    selectionModel()->select(m_spoken->index(current), QItemSelectionModel::Select);
    viewport()->update();
}

} // namespace gleaner::ui

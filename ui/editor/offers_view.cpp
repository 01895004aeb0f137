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
    bool isNew; ///< The first offer lacks it.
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
                         .isNew = std::ranges::find(first, span) == first.end()});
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

    [[nodiscard]] int need(const Chip& chip, bool isNamed, int most) const {
        const auto boxOf = [&](const QString& text) {
            return std::min(most, widthOf(texts.shaped(text, std::numeric_limits<int>::max())) + (2 * padding));
        };
        return boxOf(chip.value) + (isNamed ? boxOf(chip.slot) : 0) + padding;
    }

    /// When room is short, the chips that repeat the first offer lose their names, then their middles, and only then
    /// the others lose theirs.
    void write(std::span<const Chip> chips, bool isFirst) {
        bool namesAll = true;
        std::array most{room.width(), room.width()};
        const auto fits = [&] {
            int width = 0;
            for (const Chip& chip : chips) {
                width += need(chip, namesAll || chip.isNew, most.at(chip.isNew ? 1 : 0));
            }
            return width <= room.width();
        };
        namesAll = fits();
        for (int& limit : most) {
            while (limit > 3 * room.height() / 2 && !fits()) {
                limit = limit * 7 / 8;
            }
        }
        const QColor base = palette.color(QPalette::Base);
        for (const Chip& chip : chips) {
            const bool stands = chip.isNew || isFirst;
            const int limit = most.at(chip.isNew ? 1 : 0);
            write(chip.value, stands, limit, mixed(base, chip.colour, stands ? 0.28 : 0.1));
            if (namesAll || chip.isNew) {
                write(chip.slot, stands, limit, mixed(base, chip.colour, stands ? 0.55 : 0.18));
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
        const Annotation& first = m_sheet.offers.front().annotation;
        RowPen pen{*this, *painter, option.palette, begin(*painter, option)};
        pen.write(QString::number(index.row() + 1), true, option.rect.width(),
                  mixed(option.palette.color(QPalette::Base), option.palette.color(QPalette::Text), 0.1));
        if (index.row() == 0 || fullNameOf(offer.annotation) != fullNameOf(first)) {
            const bool isOtherDomain = offer.annotation.meaning.domain != first.meaning.domain;
            pen.write(isOtherDomain ? fullNameOf(offer.annotation) : shortNameOf(offer.annotation), true,
                      option.rect.width() * 2 / 5);
        } else {
            pen.write(offer.annotation.meaning.spans().empty() ? OffersView::tr("without slots") : QString(), false,
                      option.rect.width());
        }
        pen.write(chipsOf(m_sheet, index.row(), m_vocabulary), index.row() == 0);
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

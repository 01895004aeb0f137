#include "ui/review/rivals_view.h"

#include "core/task/tr.h"
#include "ui/editor/label_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/verdict_names.h"

namespace gleaner::ui {
namespace {

/// "Accepted · by ann, bo · Yes from cy".
QString supportFor(const Rival& rival) {
    const QString comma = QStringLiteral(", ");
    QStringList authors;
    std::ranges::transform(rival.authors, std::back_inserter(authors), qt);
    std::map<QString, QStringList, std::greater<>> judges;
    for (const auto& [judge, judgment] : rival.judgments) {
        judges[nameOf(judgment)] << qt(judge);
    }
    QStringList parts;
    if (rival.isAccepted) {
        parts << RivalsView::tr("Accepted");
    }
    if (!authors.isEmpty()) {
        parts << RivalsView::tr("by %1").arg(authors.join(comma));
    }
    for (const auto& [vote, names] : judges) {
        parts << RivalsView::tr("“%1” from %2").arg(vote, names.join(comma));
    }
    return oneLine(parts.join(QStringLiteral(" · ")).toStdString());
}

} // namespace

RivalsView::RivalsView(const Vocabulary& vocabulary) : m_vocabulary(vocabulary), m_column(new QVBoxLayout(this)) {
    m_column->setContentsMargins({});
    m_column->setSpacing(gap / 2);
    m_column->addStretch(1);
}

void RivalsView::addCard() {
    const auto rival = static_cast<int>(m_cards.size());
    LabelView* card = m_cards.emplace_back(new LabelView(m_vocabulary, LabelView::compact));
    QPushButton* take = button("take", tr("Take  (%1)").arg(rival + 1));
    take->setFocusPolicy(Qt::NoFocus);
    connect(take, &QPushButton::clicked, this, [this, rival] { Q_EMIT taken(rival); });
    m_buttons.push_back(take);
    card->addLeader(take);
    m_column->insertWidget(rival, card);
}

void RivalsView::showRivals(const Review& review) {
    const std::vector<Rival>& rivals = review.rivals;
    const bool intentsDiffer = std::ranges::any_of(rivals, [&](const Rival& rival) {
        return fullNameOf(rival.annotation) != fullNameOf(rivals.front().annotation);
    });
    while (m_cards.size() < std::clamp<std::size_t>(rivals.size(), 1, mostRivals)) {
        addCard();
    }
    for (std::size_t place = 0; place < m_cards.size(); ++place) {
        const bool isRival = place < rivals.size();
        m_cards[place]->setVisible(isRival || place == 0); // A row without any label still shows its text.
        m_buttons[place]->setVisible(isRival);
        if (isRival || place == 0) {
            m_cards[place]->showLabel(review.text, isRival ? rivals[place].annotation : Annotation(),
                                      {.inIntent = intentsDiffer, .inSlots = review.differences});
            const QString without = review.isSealed ? QString() : tr("Nobody has labelled it");
            m_cards[place]->setRemark(isRival ? supportFor(rivals[place]) : without);
        }
    }
}

bool RivalsView::hasBeenSeen() const {
    return std::ranges::any_of(m_cards, [](const LabelView* card) { return card->isVisible() && card->hasBeenSeen(); });
}

} // namespace gleaner::ui

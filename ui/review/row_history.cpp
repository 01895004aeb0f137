#include "ui/review/row_history.h"

#include "core/task/tr.h"
#include "core/text/offset_map.h"
#include "ui/editor/notes_writer.h"
#include "ui/widgets/verdict_names.h"

#include <QDateTime>
#include <QLocale>

#include <ranges>

namespace gleaner::ui {
namespace {

struct History {
    Q_DECLARE_TR_FUNCTIONS(gleaner::ui::History)
};

/// "alarm / set, time: 7 am".
QString inWords(const Annotation& annotation, const QString& text) {
    const OffsetMap offsets(text);
    QStringList parts{fullNameOf(annotation)};
    for (const Span& span : annotation.meaning.spans()) {
        const int start = offsets.position(span.start);
        parts << History::tr("%1: %2").arg(qt(span.label), text.mid(start, offsets.position(span.end) - start));
    }
    return parts.join(QStringLiteral(", "));
}

QString decisionIn(const RowEvent& event, const QString& label) {
    switch (event.annotation.value_or(Annotation()).verdict) {
    case Verdict::returned:
        return History::tr("returned it to the pool");
    case Verdict::deleted:
        return History::tr("deleted it");
    case Verdict::restored:
        return History::tr("restored it");
    default:
        return History::tr("decided on %1").arg(label);
    }
}

QString deedIn(const RowEvent& event, const QString& text) {
    const QString label = event.annotation ? inWords(*event.annotation, text) : QString();
    const QString vote = nameOf(event.judgment.value_or(Judgment()));
    const QString comment = qt(event.comment);
    switch (event.kind) {
    case RowEvent::imported:
        return event.annotation ? History::tr("imported it as %1").arg(label) : History::tr("imported it");
    case RowEvent::annotated:
        return History::tr("answered %1").arg(label);
    case RowEvent::decided:
        return decisionIn(event, label);
    case RowEvent::checked:
        if (event.annotation == Annotation{.verdict = Verdict::skipped}) {
            return History::tr("gave up their vote, to see the answers");
        }
        if (event.judgment) {
            return (event.wasSpoilt ? History::tr("was checked with a wrong label, and said “%1”")
                                    : History::tr("was checked with the right label, and said “%1”"))
                .arg(vote);
        }
        return History::tr("was checked, and answered %1").arg(label);
    case RowEvent::judged:
        return History::tr("said “%1” to %2").arg(vote, label);
    case RowEvent::flagged:
        return comment.isEmpty() ? History::tr("flagged it") : History::tr("flagged it: %1").arg(comment);
    case RowEvent::unflagged:
        return History::tr("took their flag down");
    case RowEvent::answered:
        return comment.isEmpty() ? History::tr("took the flags down") : History::tr("replied: %1").arg(comment);
    case RowEvent::madeGold:
        return History::tr("marked it as gold");
    case RowEvent::unmadeGold:
        return History::tr("unmarked it as gold");
    }
    return {};
}

} // namespace

void writeHistory(NotesWriter& notes, const std::string& text, std::span<const RowEvent> events) {
    constexpr std::size_t mostShown = 200;
    notes.heading(History::tr("History"));
    const std::span<const RowEvent> shown = events.last(std::min(events.size(), mostShown));
    for (const RowEvent& event : shown | std::views::reverse) {
        QStringList facts{QLocale().toString(QDateTime::fromMSecsSinceEpoch(event.at), QLocale::ShortFormat)};
        if (event.batch != 0) {
            facts << History::tr("batch %1").arg(event.batch);
        }
        if (event.isUndone || event.isSetAside) {
            facts << (event.isUndone ? History::tr("undone") : History::tr("set aside"));
        }
        notes.entry(qt(event.person), deedIn(event, qt(text)), facts.join(QStringLiteral(" · ")));
    }
}

} // namespace gleaner::ui

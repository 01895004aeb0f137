#include "core/project/conflicts.h"

#include "core/task/error.h"
#include "core/task/tr.h"

namespace gleaner {

QString inWords(const Answer& answer, std::string_view text, const Schema& schema) {
    switch (answer.verdict) {
    case Verdict::labelled:
        break;
    case Verdict::unsupported:
        return Tr::tr("unsupported");
    case Verdict::junk:
        return Tr::tr("junk");
    case Verdict::skipped:
        return Tr::tr("skipped");
    default:
        return Tr::tr("without a label");
    }
    return inWords(schema.named(answer.label), text);
}

QString inWords(const Meaning& meaning, std::string_view text) {
    const QList<uint> characters = qt(text).toUcs4();
    QStringList slots;
    for (const Span& span : meaning.spans()) {
        const std::u32string value(characters.begin() + codePoints(span.start),
                                   characters.begin() + codePoints(span.end));
        slots << Tr::tr("%1: “%2”").arg(qt(span.label), QString::fromStdU32String(value));
    }
    const QString intent = qt(meaning.domain + '/' + meaning.intent);
    return slots.isEmpty() ? intent : Tr::tr("%1 (%2)").arg(intent, slots.join(u", "));
}

void failAsConflict(const QString& sentence) {
    fail({.message = sentence + u' ' + Tr::tr("Nothing was saved. To replace that, do it once more."),
          .kind = Error::Kind::conflict});
}

} // namespace gleaner

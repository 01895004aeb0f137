#include "ui/widgets/verdict_names.h"

#include "core/task/tr.h"

#include <QStringList>

namespace gleaner::ui {
namespace {

struct Verdicts {
    Q_DECLARE_TR_FUNCTIONS(gleaner::ui::Verdicts)
};

} // namespace

QString shortNameOf(const Annotation& annotation) {
    switch (annotation.verdict) {
    case Verdict::unsupported:
        return Verdicts::tr("Unsupported");
    case Verdict::junk:
        return Verdicts::tr("Junk");
    case Verdict::skipped:
        return QStringList{Verdicts::tr("Skipped"), Verdicts::tr("Skipped: needs context"),
                           Verdicts::tr("Skipped: several intents"), Verdicts::tr("Skipped: other language")}
            .value(static_cast<int>(annotation.reason));
    default:
        return qt(annotation.meaning.intent.empty() ? annotation.meaning.domain : annotation.meaning.intent);
    }
}

QString fullNameOf(const Annotation& annotation) {
    const Meaning& meaning = annotation.meaning;
    return annotation.verdict == Verdict::labelled && !meaning.intent.empty()
               ? qt(meaning.domain + " / " + meaning.intent)
               : shortNameOf(annotation);
}

QString nameOf(Judgment judgment) {
    if (judgment.opinion != Opinion::no) {
        return judgment.opinion == Opinion::yes ? Verdicts::tr("Yes") : Verdicts::tr("Unsure");
    }
    return QStringList{Verdicts::tr("No"), Verdicts::tr("No: intent"), Verdicts::tr("No: slots"),
                       Verdicts::tr("No: language")}
        .value(static_cast<int>(judgment.reason));
}

} // namespace gleaner::ui

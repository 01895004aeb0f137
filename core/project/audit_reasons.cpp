#include "core/project/audit_reasons.h"

#include "core/formats/span_text.h"
#include "core/task/tr.h"
#include "core/text/counted.h"

namespace gleaner {
namespace {

using audit::Fault;

QString intentIn(const Label& label, const Schema& schema) {
    const Meaning meaning = annotationOf(label, schema).meaning;
    return meaning.intent.empty() ? qt(meaning.domain) : Tr::tr("%1 / %2").arg(qt(meaning.domain), qt(meaning.intent));
}

/// The first span that the other label lacks.
Span spanOnlyIn(const Label& label, const Label& other, const Schema& schema) {
    const Meaning own = annotationOf(label, schema).meaning;
    const Meaning others = annotationOf(other, schema).meaning;
    for (const Span& span : own.spans()) {
        if (std::ranges::find(others.spans(), span) == others.spans().end()) {
            return span;
        }
    }
    return {};
}

QString doubtIn(const AuditFinding& finding, const Schema& schema) {
    const Label& given = finding.given.label;
    const Label& fix = finding.suspicion.fix;
    const Span before = spanOnlyIn(given, fix, schema);
    const Span after = spanOnlyIn(fix, given, schema);
    const auto wordsOf = [&](const Span& span) { return qt(textOf(finding.given.text, span.start, span.end)); };
    switch (finding.suspicion.fault) {
    case Fault::intent:
        return fix.domain == noId ? Tr::tr("It reads like the requests that are unsupported.")
                                  : Tr::tr("Going by the other rows, it is %1 and not %2.")
                                        .arg(intentIn(fix, schema), intentIn(given, schema));
    case Fault::slotName:
        return Tr::tr("“%1” looks like %2 and not %3.").arg(wordsOf(after), qt(after.label), qt(before.label));
    case Fault::boundary:
        return Tr::tr("The span of %1 looks like “%2” and not “%3”.")
            .arg(qt(after.label), wordsOf(after), wordsOf(before));
    case Fault::missingSpan:
        return Tr::tr("“%1” looks like %2, and has no span.").arg(wordsOf(after), qt(after.label));
    case Fault::needlessSpan:
        return Tr::tr("“%1” is tagged as %2, and looks like no slot.").arg(wordsOf(before), qt(before.label));
    case Fault::twin:
        break;
    }
    return fix.domain == noId ? Tr::tr("The same text is also among the negatives.")
                              : Tr::tr("The same text has the proposed label in %Ln other row(s).", nullptr,
                                       static_cast<int>(finding.suspicion.evidence.likeFix));
}

bool isInconsistentPhrase(const audit::Suspicion& suspicion) {
    return suspicion.fault != Fault::twin && suspicion.evidence.likeFix > suspicion.evidence.likeGiven;
}

} // namespace

QString titleOf(const AuditFinding& finding) {
    if (isInconsistentPhrase(finding.suspicion)) {
        return Tr::tr("This phrase is tagged differently elsewhere");
    }
    switch (finding.suspicion.fault) {
    case Fault::intent:
        return Tr::tr("The intent may be wrong");
    case Fault::slotName:
        return Tr::tr("A span may have the wrong slot");
    case Fault::boundary:
        return Tr::tr("A span may be too long or too short");
    case Fault::missingSpan:
        return Tr::tr("A span may be missing");
    case Fault::needlessSpan:
        return Tr::tr("A span may be needless");
    case Fault::twin:
        break;
    }
    return Tr::tr("The same text has another label");
}

QString reasonFor(const AuditFinding& finding, const Schema& schema) {
    QString reason = doubtIn(finding, schema);
    if (const auto& [fault, score, fix, evidence] = finding.suspicion; fault != Fault::twin && evidence.likeFix > 0) {
        const QString phrase = qt(textOf(finding.given.text, evidence.phrase.start, evidence.phrase.end));
        reason += u' ' + Tr::tr("The domain’s other rows with “%1” are %2 to %3 for the fix.")
                             .arg(phrase, counted(evidence.likeFix), counted(evidence.likeGiven));
    }
    return reason;
}

} // namespace gleaner

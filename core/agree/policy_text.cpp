#include "core/agree/policy_text.h"

#include "core/agree/threshold_text.h"
#include "core/task/tr.h"

#include <QLocale>
#include <QStringList>

namespace gleaner {
namespace {

QString explainWork(const Policy& policy) {
    const QString annotations = Tr::tr("%n annotation(s)", nullptr, policy.annotations);
    const QString judgments = Tr::tr("%n judgment(s)", nullptr, policy.judgments);
    if (policy.annotations == 0) {
        return Tr::tr("Each row's label gets %1.").arg(judgments);
    }
    if (policy.judgments > 0) {
        return Tr::tr("Each row gets %1, and then %2 from other people.").arg(annotations, judgments);
    }
    return Tr::tr("Each row gets %1.").arg(annotations);
}

} // namespace

QString explain(Rule rule) {
    const Threshold threshold = rule.threshold;
    if (threshold.denominator == 1) {
        return inVotes(threshold);
    }
    return rule.isWeighted ? Tr::tr("%L1% confidence from weighted votes").arg(qRound(100 * threshold.share()))
                           : Tr::tr("%1 votes").arg(inVotes(threshold));
}

QString explainPolicy(const Batch& batch, std::span<const Person> people) {
    const Policy& policy = batch.policy;
    if (batch.isQualifying()) {
        return Tr::tr("It takes %L1% of right answers to pass.").arg(qRound(100 * policy.rule.threshold.share()));
    }
    if (!policy.isShared()) {
        return {};
    }
    QStringList sentences{explainWork(policy)};
    if (policy.doubledPercent > 0) {
        sentences << Tr::tr("%L1% of the rows get a second annotation.").arg(policy.doubledPercent);
    }
    sentences << Tr::tr("A label needs %1.").arg(explain(policy.rule));
    if (policy.stopsEarly) {
        sentences << Tr::tr("No vote is asked for once it cannot matter.");
    }
    if (policy.checksPercent > 0) {
        sentences << Tr::tr("Hidden checks: %L1 for every 100 rows.").arg(policy.checksPercent);
    }
    if (!policy.people.empty()) {
        QStringList names;
        for (const PersonId person : policy.people) {
            names << qt(nameAmong(people, person));
        }
        sentences << Tr::tr("It is for %1.").arg(QLocale().createSeparatedList(names));
    }
    if (policy.needsQualifying) {
        sentences << Tr::tr("People must pass a qualifying round first.");
    }
    return sentences.join(u' ');
}

QString refusalFor(Access access, const std::string& person, BatchId batch) {
    QString cause = Tr::tr("“%1” has finished the qualifying round %2, and those answers are final");
    if (access == Access::notAsked) {
        cause = Tr::tr("“%1” is not among the people of batch %2");
    } else if (access == Access::unqualified) {
        cause = Tr::tr("“%1” has not passed a qualifying round, as batch %2 requires");
    } else if (access == Access::setAside) {
        cause = Tr::tr("“%1” is set aside, and gets no work from batch %2");
    }
    return cause.arg(qt(person), QString::number(batch));
}

QString aboutLackOfGold(const Batch& batch, std::int64_t gold) {
    return batch.policy.checksFor(batch.size) > gold
               ? Tr::tr("With only %Ln gold row(s), there will be fewer checks than that.", nullptr,
                        static_cast<int>(gold))
               : QString();
}

QString explain(Access access) {
    switch (access) {
    case Access::notAsked:
        return Tr::tr("This batch is for other people.");
    case Access::setAside:
        return Tr::tr("Your votes are set aside, so there is no work for you. Ask the lead.");
    case Access::unqualified:
        return Tr::tr("This batch opens once you have passed a qualifying round.");
    case Access::passed:
        return Tr::tr("You have passed this qualifying round, and your answers are final.");
    case Access::failed:
        return Tr::tr("You have not passed this qualifying round. Your inbox shows what you missed.");
    case Access::open:
        break;
    }
    return {};
}

} // namespace gleaner

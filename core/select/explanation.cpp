#include "core/select/explanation.h"

#include "core/select/strategies.h"
#include "core/task/tr.h"
#include "core/text/figures.h"

#include <QStringList>

namespace gleaner {
namespace {

/// The picks that had not passed the filter.
int toppedUp(const Batch& batch) {
    return static_cast<int>(batch.size - batch.facts.offeredAgain - batch.facts.passed);
}

QString explainStrategy(const Batch& batch) {
    const Strategy* strategy = findStrategy(batch.strategy);
    const QString title = strategyTitle(batch);
    if (isByOwnStrategy(batch)) {
        return Tr::tr("%1 searched the open utterances (%2), and weighed those that may be in the target (%3). Each "
                      "pick should prevent the most errors, given the picks before it.")
            .arg(title, counted(batch.facts.open), counted(batch.facts.passed));
    }
    if (strategy != nullptr && strategy->filter.needs == Source::nothing) {
        return Tr::tr("%1 drew at random from the open utterances (%2).").arg(title, counted(batch.facts.open));
    }
    return Tr::tr("%1 scored every open utterance (%2), and its filter kept %3.")
        .arg(title, counted(batch.facts.open), counted(batch.facts.passed));
}

QString explainCommittee(const CommitteeScores& y) {
    return Tr::tr(
               "%1 of the 3 classifiers put it in the target (logistic %2, squared %3, hinge %4; 0 is the boundary).")
        .arg(QString::number(y.votes()), asCoefficient(y.logistic), asCoefficient(y.squared), asCoefficient(y.hinge));
}

QString explainGain(PickReason reason) {
    switch (reason) {
    case PickReason::turnedAway:
        return Tr::tr("It is probably in the target, but a model trained on the labels so far would turn it away, or "
                      "nearly. Its label should bring in others with the same words.");
    case PickReason::doubtfulIntent:
        return Tr::tr("The model is unsure of its intent, as it is of others with the same words.");
    case PickReason::doubtfulSlots:
        return Tr::tr("The tagger is unsure of its slots, as it is of others with the same words.");
    default:
        return Tr::tr("Of the rows that were left, it has the most to teach the model.");
    }
}

QString explainChoice(const Batch& batch, const PickScores& scores) {
    if (scores.reason == PickReason::offeredAgain) {
        return Tr::tr("It was marked unsupported before the target was added, and now looks like the target.");
    }
    if (scores.reason == PickReason::toppedUp) {
        return Tr::tr("Too few rows passed the filter, and this one was among the nearest to passing.");
    }
    if (isByOwnStrategy(batch)) {
        return explainGain(scores.reason);
    }
    const Strategy* strategy = findStrategy(batch.strategy);
    switch (batch.facts.approach) {
    case Approach::keywords:
        return Tr::tr("It has a keyword, and words that the picks before it lack.");
    case Approach::spread:
        return Tr::tr("It has common words that the picks before it lack.");
    case Approach::intentDoubt:
        return Tr::tr("The model can hardly choose between two intents for it: its score is %1.")
            .arg(asAmount(scores.score));
    default:
        if (strategy != nullptr && strategy->score.needs == Source::chance) {
            return Tr::tr("It was drawn at random from the %1 that passed the filter.")
                .arg(counted(batch.facts.passed));
        }
        return Tr::tr("Its score of %1 is among the %2 lowest of the %3 that passed the filter.")
            .arg(asAmount(scores.score), counted(std::min(batch.size, batch.facts.passed)),
                 counted(batch.facts.passed));
    }
}

QString quotedKeywords(const Batch& batch) {
    QStringList keywords;
    for (const std::string& keyword : batch.keywords) {
        keywords << Tr::tr("“%1”").arg(qt(keyword));
    }
    return keywords.join(QStringLiteral(", "));
}

QStringList explainKeywords(const Batch& batch) {
    const QString list = quotedKeywords(batch);
    if (batch.facts.passed == 0) {
        return {Tr::tr("No open utterance contains %1, so this is a varied sample of the pool.").arg(list)};
    }
    QStringList sentences{Tr::tr("Chosen for variety among the utterances with %1 (%2 of %3).")
                              .arg(list, counted(batch.facts.passed), counted(batch.facts.open))};
    if (toppedUp(batch) > 0) {
        sentences << Tr::tr("The %Ln most like those filled the batch.", nullptr, toppedUp(batch));
    }
    return sentences;
}

} // namespace

QString explain(const Batch& batch) {
    const SelectionFacts& facts = batch.facts;
    QStringList sentences;
    if (!batch.limits.empty()) {
        sentences << Tr::tr("The pool was limited to: %1.").arg(qt(batch.limits));
    }
    switch (facts.approach) {
    case Approach::byHand:
        return Tr::tr("These rows were sent from the data browser.");
    case Approach::split:
        return Tr::tr(
            "These are the rows of an intent that is being split. Each keeps its label until it is answered.");
    case Approach::sample:
        return Tr::tr("This is a stratified sample of all traffic, in random order. Weighted back, it estimates how "
                      "the model does on live requests.");
    case Approach::crowd:
        return Tr::tr(
            "These are the phrasings of a crowd job. Each joins the training data once its judges accept it.");
    case Approach::cluster:
        return Tr::tr("These are varied rows of a cluster of about %Ln utterance(s) that fitted no known intent. Its "
                      "typical phrases are %1.",
                      nullptr, static_cast<int>(facts.passed))
            .arg(quotedKeywords(batch));
    case Approach::received:
        return Tr::tr("These rows were sent to you. When you are done, close this file and send it back.");
    case Approach::qualifying:
        return Tr::tr("This is a qualifying round: the labels of its rows are known, and the answers change none.");
    case Approach::strategy:
        sentences << explainStrategy(batch);
        break;
    case Approach::poolAsOthers:
        sentences << Tr::tr(
                         "There are hardly any labels outside the target, so a sample of the pool stood in for them.")
                  << explainStrategy(batch);
        break;
    case Approach::intentDoubt:
        if (isByOwnStrategy(batch)) {
            sentences << Tr::tr("With hardly any labels outside the target there is no boundary to learn, so what is "
                                "worded like the labels counted as inside.")
                      << explainStrategy(batch);
            break;
        }
        sentences << Tr::tr("With hardly any labels outside the target there is no boundary to learn, so these are the "
                            "utterances that are hardest to place among its intents.")
                  << (facts.passed == 0 ? Tr::tr("None of the %1 is worded like the labels.").arg(counted(facts.open))
                                        : Tr::tr("Only those worded like the labels were considered (%1 of %2).")
                                              .arg(counted(facts.passed), counted(facts.open)));
        break;
    case Approach::keywords:
        sentences << explainKeywords(batch);
        break;
    case Approach::spread:
        sentences << Tr::tr(
            "The target has no labels yet, so this is a varied sample of the pool. Keywords would narrow it.");
        break;
    }
    if (facts.lackedSlots) {
        sentences << Tr::tr("The target has no slots, so the CRF played no part.");
    }
    if (facts.approach != Approach::keywords && toppedUp(batch) > 0) {
        sentences << Tr::tr("The %Ln nearest to passing filled the batch.", nullptr, toppedUp(batch));
    }
    if (facts.offeredAgain > 0) {
        sentences << Tr::tr("It opens with %Ln request(s) marked unsupported before the target was added.", nullptr,
                            static_cast<int>(facts.offeredAgain));
    }
    if (batch.size < batch.requested && facts.open < batch.requested) {
        sentences << (batch.limits.empty() ? Tr::tr("The pool had no more to give.")
                                           : Tr::tr("No more were within the limits."));
    }
    return sentences.join(u' ');
}

QString explain(const Batch& batch, const PickScores& scores) {
    if (!batch.wasSelected()) {
        return explain(batch);
    }
    QStringList sentences{explainChoice(batch, scores)};
    if (scores.committee) {
        sentences << explainCommittee(*scores.committee);
    }
    if (scores.crfConfidence) {
        sentences << Tr::tr("The tagger is %1 sure of its slots.").arg(asPercent(scores.crfConfidence));
    }
    return sentences.join(u' ');
}

bool isByOwnStrategy(const Batch& batch) {
    const Strategy* strategy = findStrategy(batch.strategy);
    const Approach approach = batch.facts.approach;
    return strategy != nullptr && strategy->isOwn() && approach != Approach::keywords && approach != Approach::spread;
}

QString targetTitle(const Batch& batch) {
    QStringList intents;
    std::ranges::transform(batch.intents, std::back_inserter(intents), qt);
    return intents.isEmpty() ? qt(batch.domain)
                             : qt(batch.domain) + QStringLiteral(": ") + intents.join(QStringLiteral(", "));
}

QString strategyTitle(const Batch& batch) {
    const Strategy* strategy = findStrategy(batch.strategy);
    return strategy != nullptr ? QString::fromUtf8(strategy->title) : qt(batch.strategy);
}

} // namespace gleaner

#include "core/report/result_words.h"

#include "core/task/tr.h"

namespace gleaner {
namespace {

QString aboutRows(const Results& results) {
    const QString rows = counted(std::ssize(results.rows));
    switch (results.basis) {
    case Basis::traffic:
        return Tr::tr("a sample of the traffic (%1 rows)").arg(rows);
    case Basis::testRows:
        return Tr::tr("the test rows (%1)").arg(rows);
    case Basis::crossValidation:
        return Tr::tr("the training rows (%1), by cross-validation").arg(rows);
    default:
        return results.model.empty() ? Tr::tr("the same rows") : Tr::tr("the rows of its predictions (%1)").arg(rows);
    }
}

QStringList caveatListOf(const Results& results) {
    QStringList names;
    for (const IntentId intent : results.outOfScope) {
        names << Tr::tr("“%1”").arg(qt(results.schema.intents.at(intent).name));
    }
    QStringList sentences = QStringList(aboutBasis(results.basis)) + results.notes;
    sentences << aboutFewRows(std::ssize(results.rows));
    if (!names.isEmpty()) {
        sentences << Tr::tr("Taken to mean out of scope: %1.").arg(names.join(QStringLiteral(", ")));
    }
    return sentences;
}

QString described(const Label& label, const Outcome& row, const Results& results, const IntentNames& names) {
    QStringList parts{Results::statesIntent(label) ? names(label.intent)
                                                   : qt(results.schema.domains.at(label.domain).name)};
    const std::u32string text = row.truth.slots ? qt(row.text).toStdU32String() : std::u32string();
    for (const SlotSpan& span : text.empty() ? std::span<const SlotSpan>() : label.spans()) {
        const auto start = std::min<std::size_t>(codePoints(span.start), text.size());
        parts << qt(results.schema.slots.at(span.slot).name) + QStringLiteral(": ") +
                     QString::fromStdU32String(text.substr(start, codePoints(span.end) - start));
    }
    return parts.join(QStringLiteral(" · "));
}

} // namespace

QString modelName(const Results& results) {
    return results.model.empty() ? Tr::tr("Gleaner’s model") : Tr::tr("“%1”").arg(qt(results.model));
}

QString modelTitle(const Results& results) {
    return results.model.empty() ? QStringLiteral("Gleaner") : qt(results.model);
}

QString aboutBasis(Basis basis) {
    switch (basis) {
    case Basis::traffic:
        return Tr::tr("The rows are weighted back, so the figures estimate live traffic.");
    case Basis::crossValidation:
        return Tr::tr("These figures do not estimate live traffic, as a test set does: any selected rows are the hard "
                      "ones, which biases them.");
    default:
        return {};
    }
}

QString aboutFewRows(std::int64_t rows) {
    constexpr std::int64_t enough = 100;
    return rows > 0 && rows < enough
               ? Tr::tr("So few rows give only a first impression: do not ship on fewer than %1.").arg(enough)
               : QString();
}

QString caveatsOf(const Results& results) {
    return caveatListOf(results).join(u' ').trimmed();
}

QString noteOn(const Comparison& comparison) {
    QStringList sentences;
    for (const auto& measured : comparison) {
        const Results& results = measured->results;
        sentences << (results.model.empty()
                          ? Tr::tr("Gleaner’s model is trained on %1 rows, and measured on %2.")
                                .arg(counted(results.trainedOn), aboutRows(results))
                          : Tr::tr("%1 is measured on %2.").arg(modelName(results), aboutRows(results)))
                  << caveatListOf(results);
    }
    sentences.removeAll(QString());
    sentences.removeDuplicates();
    return sentences.join(u' ');
}

QString withInterval(const Estimate& share) {
    const auto end = [](double value) { return std::abs(value) < 0.0005 ? 0.0 : 100 * value; };
    return Tr::tr("%1 (%L2 to %L3)")
        .arg(asPercent(share.value))
        .arg(end(share.interval.low), 0, 'f', 1)
        .arg(end(share.interval.high), 0, 'f', 1);
}

IntentNames::IntentNames(const Schema& schema) : m_names{{noId, Tr::tr("(out of scope)")}} {
    std::map<std::string_view, int> uses;
    for (const auto& [id, intent] : schema.intents) {
        ++uses[intent.name];
    }
    for (const auto& [id, intent] : schema.intents) {
        m_names[id] =
            qt(uses[intent.name] > 1 ? schema.domains.at(intent.domain).name + '/' + intent.name : intent.name);
    }
}

Listing listingOf(const Results& results, const QString& title, const RowTest& passes) {
    constexpr std::size_t mostListed = 1000;
    std::vector<std::tuple<bool, double, const Outcome*>> found;
    for (const Outcome& row : results.rows) {
        if (passes(row)) {
            Scores scores;
            scores.add(row.truth, row.guess);
            const bool isRight =
                results.isOutOfScope(row.truth) ? results.isOutOfScope(row.guess) : scores.errors() == 0;
            found.emplace_back(isRight, -row.confidence, &row);
        }
    }
    const std::size_t listed = std::min(mostListed, found.size());
    std::ranges::partial_sort(found, found.begin() + static_cast<std::ptrdiff_t>(listed));
    Listing listing{.title = title,
                    .note =
                        (listed < found.size()
                             ? Tr::tr("The first %1 of %2 rows for %3, with the errors first.").arg(counted(mostListed))
                             : Tr::tr("Rows: %2, for %3, with the errors first."))
                            .arg(counted(std::ssize(found)), modelName(results)),
                    .table = {{Tr::tr("Utterance"), Tr::tr("True"), Tr::tr("Predicted"), Tr::tr("Confidence")}}};
    const IntentNames names(results.schema);
    for (const auto& [isRight, order, row] : std::span(found).first(listed)) {
        listing.table.push_back({row->text.empty() ? dash() : qt(row->text),
                                 described(row->truth, *row, results, names),
                                 described(row->guess, *row, results, names), asCoefficient(row->confidence)});
        listing.utterances.push_back(row->utterance);
    }
    return listing;
}

} // namespace gleaner

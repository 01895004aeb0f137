#include "core/formats/prediction_sink.h"

#include "core/formats/confidence.h"
#include "core/formats/input_limits.h"
#include "core/formats/json_lines.h"
#include "core/formats/row_check.h"
#include "core/task/tr.h"
#include "core/text/hash.h"
#include "core/text/utf8.h"

#include <QFileInfo>

#include <algorithm>

namespace gleaner {
namespace {

QString readConfidence(std::string_view cell, PredictedRow& row) {
    if (const std::optional<double> confidence = confidenceIn(cell)) {
        row.confidence = *confidence;
        return {};
    }
    if (isBlank(cell)) {
        row.confidence = 0;
        return row.guess.intent.empty() ? QString() : Tr::tr("the prediction has no confidence");
    }
    const std::optional<double> value = typedNumberIn(cell);
    const QString shown = qt(trimmed(cell)).left(40);
    return value > 1 && value <= 100
               ? Tr::tr("the confidence “%1” is more than 1; a percentage needs its % sign").arg(shown)
               : Tr::tr("the confidence “%1” is not a number from 0 to 1").arg(shown);
}

bool isSameName(std::string_view first, std::string_view second) {
    return first.size() == second.size() &&
           (first == second || QAnyStringView::compare(first, second, Qt::CaseInsensitive) == 0);
}

bool isWrong(const Meaning& truth, const Meaning& guess) {
    return !isSameName(truth.intent, guess.intent) ||
           (!truth.domain.empty() && !guess.domain.empty() && !isSameName(truth.domain, guess.domain));
}

} // namespace

void PredictionSink::begin(const LineReader& lines) {
    m_lines = &lines;
    m_count = {};
    m_progress.begin(Tr::tr("Reading %1").arg(QFileInfo(lines.name()).fileName()));
}

QString PredictionSink::read(const PredictionCells::Side& cells, Meaning& meaning) {
    meaning.intent = cells.intent;
    meaning.domain = cells.domain;
    meaning.slots.reset();
    if (!isBlank(cells.slots)) {
        auto spans = parseSpans(cells.slots);
        if (!spans) {
            return spans.error();
        }
        meaning.slots = std::move(*spans);
    }
    // Without the text, a span may lie anywhere in the longest one.
    static const std::string longest(limits::textCharacters, '?');
    const std::string_view standIn = std::string_view(longest).substr(0, meaning.spans().empty() ? 1 : longest.size());
    QString fault = tidyAndCheck(m_row.text.empty() ? standIn : m_row.text, meaning);
    if (fault.isEmpty() && !meaning.intent.empty() &&
        m_intents.insert(hashOf(meaning.intent)).first == limits::intentsInImport) {
        m_lines->refuse(Tr::tr("there are more than %L1 intents").arg(limits::intentsInImport));
    }
    return fault;
}

QString PredictionSink::accept(const PredictionCells& cells) {
    if (++m_seen % 4096 == 0) {
        m_progress.advance(m_lines->fraction());
    }
    if (m_seen > limits::rowsInImport) {
        m_lines->refuse(Tr::tr("there are more than %L1 predictions").arg(limits::rowsInImport));
    }
    m_row.text = isBlank(cells.text) ? std::string_view() : cells.text;
    if (!cells.truth) {
        m_row.truth.reset();
    } else if (QString fault = read(*cells.truth, m_row.truth ? *m_row.truth : m_row.truth.emplace());
               !fault.isEmpty()) {
        return fault;
    }
    if (QString fault = read(cells.guess, m_row.guess); !fault.isEmpty()) {
        return fault;
    }
    if (QString fault = readConfidence(cells.confidence, m_row); !fault.isEmpty()) {
        return fault;
    }
    ++m_count.rows;
    m_count.wrong += m_row.truth && isWrong(*m_row.truth, m_row.guess) ? 1 : 0;
    if (m_badRows.count == 0) {
        m_take(m_row);
    }
    return {};
}

void PredictionSink::reject(const QString& cause, std::int64_t line) {
    if (!cause.isEmpty()) {
        m_progress.checkCancelled();
        m_badRows.add({.file = m_lines->name(), .line = line, .cause = cause});
    }
}

} // namespace gleaner

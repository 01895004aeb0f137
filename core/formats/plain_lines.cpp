#include "core/formats/plain_lines.h"

#include "core/formats/known_formats.h"

#include <algorithm>

namespace gleaner {
namespace {

/// Rotated logs end in a number.
Fit fit(Input& input) {
    const QString extension = input.extension();
    const bool namesAnother = std::ranges::any_of(extension, [](QChar letter) { return letter.isLetter(); });
    return !input.isBundle() && (!namesAnother || plainLinesFormat.hasExtension(extension)) ? Fit::byName : Fit::no;
}

void read(Input& input, RowSink& sink) {
    LineReader& lines = input.lines();
    Record record;
    forEachTextLine(lines, sink, [&](std::string_view line) {
        record.text = line;
        sink.accept(record, lines.number());
    });
}

} // namespace

const Format plainLinesFormat{.name = "lines",
                              .title = QT_TRANSLATE_NOOP("Tr", "An utterance on each line"),
                              .extensions = "txt text log",
                              .fit = fit,
                              .read = read};

} // namespace gleaner

#pragma once

#include "core/formats/input.h"
#include "core/formats/labelled/span_marks.h"

namespace gleaner {

/// Data sets in JSON call the parts of a row by other names, as the columns of tables do.
class JsonKeys {
public:
    /// From the file's first records, and the columns that the user named.
    JsonKeys(TreeValue records, const ReadOptions& options, RowSink& sink);

    /// Whether the file is simply Gleaner's own rows.
    [[nodiscard]] bool areOwn() const { return m_text.empty() && m_intent.empty() && m_spans.empty(); }
    [[nodiscard]] Parsed<Row> rowOf(std::string_view json, std::int64_t line);

private:
    // Each is empty where Gleaner's own name holds.
    std::string m_text;
    std::string m_intent;
    std::string m_spans;
    RowSink& m_sink;
    SpanPlacer m_placer;
};

/// An object's first keys, for a message.
QString keysOf(TreeValue object);
/// The cause of a bad row that gave no text, with the way out.
QString whyTextless(TreeValue record);

} // namespace gleaner

#pragma once

#include "core/formats/line_reader.h"
#include "core/formats/prediction_file.h"
#include "core/pool/key_index.h"
#include "core/task/error.h"

namespace gleaner {

/// A prediction as a file spells it.
struct PredictionCells {
    struct Side {
        std::string_view intent{};
        std::string_view domain{};
        std::string_view slots{}; ///< A JSON list, or blank.
    };

    std::string_view text{};
    std::optional<Side> truth{};
    Side guess{};
    std::string_view confidence{};
};

struct PredictionCount {
    std::int64_t rows = 0;
    std::int64_t wrong = 0;
};

/// Checks and tidies what the readers of predictions find, and hands it on until a row is bad.
class PredictionSink {
public:
    PredictionSink(const std::function<void(PredictedRow&)>& take, Progress& progress)
        : m_take(take), m_progress(progress) {}

    /// The rows that follow are this file's.
    void begin(const LineReader& lines);
    /// Returns what is wrong with the row, or an empty string.
    [[nodiscard]] QString accept(const PredictionCells& cells);
    /// Passes over an empty cause.
    void reject(const QString& cause, std::int64_t line);

    /// Of the present file's good rows.
    [[nodiscard]] PredictionCount count() const { return m_count; }
    [[nodiscard]] const BadRows& badRows() const { return m_badRows; }

private:
    QString read(const PredictionCells::Side& cells, Meaning& meaning);

    const std::function<void(PredictedRow&)>& m_take;
    Progress& m_progress;
    const LineReader* m_lines = nullptr;
    PredictedRow m_row;
    PredictionCount m_count;
    BadRows m_badRows;
    KeyIndex<std::uint64_t> m_intents;
    std::int64_t m_seen = 0;
};

} // namespace gleaner

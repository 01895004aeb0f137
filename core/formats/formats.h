#pragma once

#include "core/formats/line_reader.h"
#include "core/formats/output_file.h"
#include "core/model/row.h"
#include "core/task/error.h"
#include "core/task/progress.h"

#include <functional>
#include <span>
#include <string_view>

namespace gleaner {

/// Takes what a reader finds, while the reader's current line is still the row's first.
class RowSink {
public:
    using Consumer = std::function<void(Row&, const LineReader&)>;

    RowSink(const LineReader& lines, BadRows& badRows, const Consumer& consumer, Progress& progress);

    /// Checks and tidies the row in the ways that all formats share.
    void accept(Row& row);
    void reject(const QString& cause);

private:
    void count();

    const LineReader& m_lines;
    BadRows& m_badRows;
    const Consumer& m_consumer;
    Progress& m_progress;
    std::uint32_t m_seen = 0;
};

/// Hands every row to the visitor. A writer may call it more than once.
using RowSource = std::function<void(const std::function<void(const Row&)>&)>;

struct Format {
    std::string_view name;
    std::string_view extensions; ///< Between spaces.
    void (*read)(LineReader&, RowSink&);
    void (*write)(const RowSource&, OutputFile&); ///< Null if it cannot hold labels.
};

std::span<const Format> formats();

/// Reads a file in the named format, or else the one that its name and first lines imply.
void readRows(const QString& path, std::string_view format, BadRows& badRows, const RowSink::Consumer& consumer,
              Progress& progress);

/// The same for a file that is of no use unless all its rows are.
void readAllRows(const QString& path, std::string_view format, const std::function<void(Row&)>& consume,
                 Progress& progress);

/// Writes a file in the named format, or else the one that its name implies.
void writeRows(const QString& path, std::string_view format, const RowSource& rows);

} // namespace gleaner

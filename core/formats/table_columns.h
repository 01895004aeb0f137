#pragma once

#include "core/formats/losses.h"
#include "core/formats/marks.h"
#include "core/formats/read_options.h"
#include "core/formats/table_header.h"

#include <set>

/// Which column of a table of utterances is what.
namespace gleaner {

/// The columns that Gleaner understands. All others are metadata.
struct Columns {
    using Column = std::optional<std::size_t>;

    Column text{};
    Column domain{};
    Column intent{};
    Column slots{};             ///< With lists of spans.
    Column marks{};             ///< With the text once more and its spans in it, or the same column as the text.
    bool hasOtherSpans = false; ///< Those in `slots` are tags, or another tool's lists.
    MarkSpelling spelling = MarkSpelling::exact;
    std::map<std::string, Column> ofLog{}; ///< Those that the user named for the reader of transcripts.
    QString fault{};                       ///< Why the table cannot be read with these.
};

/// The header that has the columns which the options or Gleaner name. A table that shows none gets one without names,
/// if the text is given by number or the rows are plainly texts and intents.
std::optional<TableHeader> findRowHeader(TableText table, const ReadOptions& options);

/// Looks at the first rows too, for marks.
Columns mapColumns(const TableHeader& header, LineReader& lines, const ReadOptions& options);

/// As `ReadOptions::columns` can name it: by its number where its name would not do.
std::string nameOfColumn(const TableHeader& header, std::size_t column);
/// The other way round. None if the table has no such column.
Columns::Column columnCalled(const TableHeader& header, const std::string& name);

/// Whether a column or key of this name might hold the intent, though Gleaner would not take it unasked.
bool mayNameIntent(std::string_view name);

namespace loss {
inline constexpr Loss unreadLabels{
    "unread_labels",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln file(s) have a column or key that may hold labels, and it stayed metadata. "
                              "To read it as the intent, name it, as in --column intent=topic.")};
} // namespace loss

/// "original_text" for "text", and so on, since metadata cannot have a key of the row itself.
std::string asMetadataKey(std::string name);
/// Adds the column's number to a key that is empty or taken, and takes the result.
std::string unusedKey(std::string key, std::size_t column, std::set<std::string>& taken);

} // namespace gleaner

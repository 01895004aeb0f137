#include "core/formats/logs/transcript_shape.h"

#include "core/formats/logs/transcript_layout.h"
#include "core/formats/table_file.h"

namespace gleaner {

TableShape transcriptShapeOf(Input& input) {
    const TableFile file(input, isTranscript(input.options()), TableFile::Purpose::header);
    const std::optional<TranscriptLayout> found = TranscriptLayout::of(file.text(), input.options());
    TableShape shape{.sheets = file.sheets()};
    if (!found) {
        return shape;
    }
    const TranscriptLayout& layout = *found;
    shape.columns.reserve(layout.header.names.size());
    for (std::size_t column = 0; column < layout.header.names.size(); ++column) {
        shape.columns.push_back(nameOfColumn(layout.header, column));
    }
    for (const auto& [key, column] : {std::pair<const char*, Columns::Column>("text", layout.columns.text),
                                      {"domain", layout.columns.domain},
                                      {"intent", layout.columns.intent ? layout.columns.intent : layout[Fact::guess]},
                                      {"slots", layout.columns.slots},
                                      {"speaker", layout[Fact::speaker]},
                                      {"conversation", layout[Fact::conversation]},
                                      {"time", layout[Fact::time] ? layout[Fact::time] : layout[Fact::date]},
                                      {"channel", layout[Fact::channel]},
                                      {"confidence", layout[Fact::confidence]}}) {
        shape.taken[key] = column ? nameOfColumn(layout.header, *column) : std::string();
    }
    return shape;
}

} // namespace gleaner

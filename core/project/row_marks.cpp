#include "core/project/row_marks.h"

#include "core/formats/json_lines.h"
#include "core/formats/record.h"

namespace gleaner {

RowMarks::RowMarks(std::string_view metadata) {
    // Gleaner's own key wins wherever it stands, since "dataset" may just name the corpus.
    for (const JsonField& field : fieldsOf(metadata)) {
        if (field.text.empty()) {
            continue;
        }
        const std::string key = plainKey(field.name);
        if (key == rowKey::language || (language.empty() && (key == "locale" || key == "lang"))) {
            language = field.text;
        } else if (key == rowKey::split || (split.empty() && (key == "partition" || key == "dataset"))) {
            split = plainKey(field.text);
        }
    }
}

bool RowMarks::isSameLanguage(std::string_view first, std::string_view second) {
    const std::string one = plainKey(first) + '_';
    const std::string other = plainKey(second) + '_';
    return one.starts_with(other) || other.starts_with(one);
}

} // namespace gleaner

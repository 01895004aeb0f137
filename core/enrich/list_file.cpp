#include "core/enrich/list_file.h"

#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <algorithm>

namespace gleaner {

void forEachListLine(LineReader& lines, const std::function<void(std::string_view)>& take) {
    for (; const auto line = lines.peek(); lines.advance()) {
        if (const QString fault = faultInBytes(line->text); !fault.isEmpty()) {
            lines.refuse(fault);
        }
        if (const std::string_view text = trimmed(line->text); !text.empty() && !text.starts_with("# ")) {
            take(text);
        }
    }
}

std::string checkedEntry(std::string_view entry, const LineReader& lines) {
    entry = trimmed(entry);
    if (countCodePoints(entry) > mostEntryCharacters) {
        lines.refuse(Tr::tr("an entry is longer than %1 characters").arg(mostEntryCharacters));
    }
    if (std::ranges::any_of(entry, [](char byte) { return static_cast<unsigned char>(byte) < ' '; })) {
        lines.refuse(Tr::tr("an entry holds a tab, a line break or another control character"));
    }
    return std::string(entry);
}

} // namespace gleaner

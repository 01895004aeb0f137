#include "core/store/label_columns.h"

#include "core/task/error.h"
#include "core/task/tr.h"

#include <algorithm>
#include <charconv>

namespace gleaner::store {
namespace {

std::int32_t takeNumber(std::string_view& line) {
    std::int32_t number = 0;
    const auto [end, error] = std::from_chars(line.data(), line.data() + line.size(), number);
    if (error != std::errc() || end == line.data() + line.size()) {
        fail(Tr::tr("The project holds a damaged span."));
    }
    line.remove_prefix(static_cast<std::size_t>(end - line.data()) + 1);
    return number;
}

} // namespace

LabelColumns::LabelColumns(const Label& label) : m_domain(label.domain), m_intent(label.intent) {
    if (!label.slots) {
        return;
    }
    std::string& lines = m_spans.emplace();
    for (const SlotSpan& span : *label.slots) {
        for (const std::int32_t number : {codePoints(span.start), codePoints(span.end), span.slot}) {
            lines.append(std::to_string(number)).push_back(' ');
        }
        lines.append(span.details).push_back('\n');
    }
}

Label LabelColumns::read(const Statement& row, int firstColumn) {
    Label label{.domain = row.integer<DomainId>(firstColumn), .intent = row.integer<IntentId>(firstColumn + 1)};
    if (!row.isNull(firstColumn + 2)) {
        label.slots = spansIn(row.text(firstColumn + 2));
    }
    return label;
}

std::vector<SlotSpan> LabelColumns::spansIn(std::string_view lines) {
    std::vector<SlotSpan> spans;
    spans.reserve(static_cast<std::size_t>(std::ranges::count(lines, '\n')));
    while (!lines.empty()) {
        std::string_view line = lines.substr(0, lines.find('\n'));
        lines.remove_prefix(std::min(lines.size(), line.size() + 1));
        SlotSpan& span = spans.emplace_back();
        span.start = Offset{takeNumber(line)};
        span.end = Offset{takeNumber(line)};
        span.slot = takeNumber(line);
        span.details = line;
    }
    return spans;
}

} // namespace gleaner::store

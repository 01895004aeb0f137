#include "core/formats/prediction_objects.h"

#include "core/formats/input_limits.h"
#include "core/task/error.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <utility>

namespace gleaner {
namespace {

using Visit = std::function<void(std::string_view, JsonPlace)>;

std::string_view currentLine(LineReader& lines) {
    return lines.peek().value_or(LineReader::Line{}).text;
}

/// Finds where objects end by counting their braces, so that each keeps its line and the file need not fit in memory.
class Splitter {
public:
    Splitter(LineReader& lines, const Visit& visit) : m_lines(lines), m_visit(visit) {}

    void split(std::string_view line) {
        if (const QString fault = faultInBytes(line); !fault.isEmpty()) {
            m_lines.refuse(fault);
        }
        for (const char byte : line) {
            m_depth > 0 ? inside(byte) : between(byte);
        }
        if (m_isInString) {
            m_lines.refuse(Tr::tr("broken JSON: a string is never closed"));
        }
        m_object += '\n';
        if (m_object.size() > limits::lineBytes) {
            m_lines.refuse(Tr::tr("the object is longer than %1 MiB").arg(limits::lineBytes >> 20U));
        }
    }

    void finish() const {
        if (m_depth > 0 || m_isInList) {
            fail(describe({.file = m_lines.name(),
                           .line = m_depth > 0 ? m_place.line : m_lines.number() - 1,
                           .cause = Tr::tr("broken JSON: a bracket is never closed, so the file may be cut short")}));
        }
    }

private:
    void between(char byte) {
        if (byte == '{') {
            ++m_items;
            m_place = {.line = m_lines.number(), .item = m_place.line == m_lines.number() ? m_items : 0};
            m_object = byte;
            m_depth = 1;
        } else if (byte == (m_isInList ? ']' : '[')) {
            m_isInList = !m_isInList;
            m_place.line = m_lines.number();
        } else if (byte != ',' && byte != ' ' && byte != '\t') {
            m_lines.refuse(Tr::tr("expected a JSON object, in { }"));
        }
    }

    void inside(char byte) {
        m_object += byte;
        if (std::exchange(m_isEscaped, false)) {
            return;
        }
        if (byte == '"') {
            m_isInString = !m_isInString;
        } else if (m_isInString) {
            m_isEscaped = byte == '\\';
        } else if (byte == '{') {
            ++m_depth;
        } else if (byte == '}' && --m_depth == 0) {
            m_visit(m_object, m_place);
        }
    }

    LineReader& m_lines;
    const Visit& m_visit;
    std::string m_object;
    JsonPlace m_place;
    std::int64_t m_items = 0;
    std::int64_t m_depth = 0;
    bool m_isInList = false;
    bool m_isInString = false;
    bool m_isEscaped = false;
};

} // namespace

bool startsWithJson(LineReader& lines) {
    const std::string_view line = trimmed(currentLine(lines));
    if (!line.starts_with('[')) {
        return line.starts_with('{');
    }
    const std::string_view rest = trimmed(line.substr(1)); // A table's title may be in brackets too.
    return rest.empty() || rest.starts_with('{') || rest == "]";
}

void forEachJsonObject(LineReader& lines, const Visit& visit) {
    const std::string_view first = trimmed(currentLine(lines));
    const bool isRows = first.starts_with('{') && first != "{"; // There, a broken line spoils no other.
    Splitter splitter(lines, visit);
    for (; lines.peek(); lines.advance()) {
        if (const std::string_view line = currentLine(lines); !isRows) {
            splitter.split(line);
        } else if (!isBlank(line)) {
            visit(line, {.line = lines.number()});
        }
    }
    splitter.finish();
}

} // namespace gleaner

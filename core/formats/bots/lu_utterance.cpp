#include "core/formats/bots/lu_utterance.h"

#include "core/formats/json_writer.h"
#include "core/formats/record.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <re2/re2.h>

namespace gleaner {
namespace {

/// It has an [optional] part, or (one | another).
bool hasChoices(std::string_view marked) {
    static const RE2 choice(R"re(\[(?:.*[^\\])?\]|\(.*\|(?:.*[^\\])?\))re");
    return marked.find_first_of("[|") != std::string_view::npos && RE2::PartialMatch(std::string(marked), choice);
}

/// Exports name only the role, and leave its entity to the definitions.
Span spanNamed(std::string_view name, const LuRoles& roles) {
    name = trimmed(name);
    name.remove_prefix(name.starts_with('@') ? 1 : 0);
    const std::size_t colon = name.find(':');
    std::string_view entity = trimmed(name.substr(0, colon));
    std::string_view role = colon == std::string_view::npos ? std::string_view() : trimmed(name.substr(colon + 1));
    if (const auto owner = roles.find(entity); role.empty() && owner != roles.end()) {
        role = entity;
        entity = owner->second;
    }
    return {.label = std::string(entity), .details = role.empty() ? "" : JsonObject().text(spanKey::role, role).json()};
}

class Parser {
public:
    Parser(std::string_view marked, const LuRoles& roles) : m_marked(marked), m_roles(roles) {}

    Parsed<std::optional<Row>> parse() && {
        while (m_at < m_marked.size()) {
            if (m_marked[m_at] == '{') {
                const std::size_t end = m_marked.find_first_of("={}", m_at + 1);
                if (end == std::string_view::npos || m_marked[end] == '{') {
                    return unpaired();
                }
                if (m_marked[end] == '}') {
                    return std::optional<Row>();
                }
                open(end);
            } else if (m_marked[m_at] != '}') {
                copyCharacter();
            } else if (!close()) {
                return unpaired();
            }
        }
        if (!m_open.empty()) {
            return unpaired();
        }
        if (m_spans.empty() && hasChoices(m_marked)) {
            return std::optional<Row>();
        }
        return std::optional(Row{.text = std::move(m_text), .meaning = {.slots = std::move(m_spans)}});
    }

private:
    static tl::unexpected<QString> unpaired() {
        return tl::make_unexpected(
            Tr::tr("a brace has no partner; write {@entity=words} for a span, and \\{ or \\} for a brace in the text"));
    }

    void open(std::size_t equals) {
        m_open.push_back(m_spans.size());
        m_spans.push_back(spanNamed(m_marked.substr(m_at + 1, equals - m_at - 1), m_roles));
        m_spans.back().start = Offset{m_length};
        m_at = m_marked.find_first_not_of(' ', equals + 1);
    }

    bool close() {
        if (m_open.empty()) {
            return false;
        }
        m_spans[m_open.back()].end = Offset{m_wordsEnd};
        m_open.pop_back();
        ++m_at;
        return true;
    }

    void copyCharacter() {
        static constexpr std::string_view escapable = "{}[]()";
        const std::string_view rest = m_marked.substr(m_at);
        const bool isEscape = rest.size() > 1 && rest[0] == '\\' && escapable.find(rest[1]) != std::string_view::npos;
        m_at += isEscape || rest.starts_with(R"(\\{)") || rest.starts_with(R"(\\})") ? 1 : 0;
        const std::size_t first = m_at;
        const bool isSpace = nextCodePoint(m_marked, m_at) == U' ';
        m_text += m_marked.substr(first, m_at - first);
        ++m_length;
        m_wordsEnd = isSpace ? m_wordsEnd : m_length;
    }

    std::string_view m_marked;
    const LuRoles& m_roles;
    std::size_t m_at = 0;
    std::string m_text;
    std::int32_t m_length = 0;
    std::int32_t m_wordsEnd = 0; ///< Without the spaces after the last.
    std::vector<Span> m_spans;
    std::vector<std::size_t> m_open;
};

} // namespace

Parsed<std::optional<Row>> parseLuUtterance(std::string_view marked, const LuRoles& roles) {
    return Parser(marked, roles).parse();
}

} // namespace gleaner

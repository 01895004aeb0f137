#include "core/formats/yaml_writer.h"

#include "core/text/ascii.h"
#include "core/text/utf8.h"

#include <QByteArray>

#include <algorithm>
#include <array>

namespace gleaner {
namespace {

constexpr std::size_t longestKey = 1000; ///< Parsers look no further for the colon.

bool needsEscape(char32_t point) {
    return point < ' ' || (point >= 0x7F && point < 0xA0) || point == 0x2028 || point == 0x2029 || point == 0xFEFF ||
           point == 0xFFFE || point == 0xFFFF;
}

std::string escapeOf(char32_t point) {
    static constexpr auto named = std::to_array<std::pair<char32_t, const char*>>({{U'"', "\\\""},
                                                                                   {U'\\', "\\\\"},
                                                                                   {U'\n', "\\n"},
                                                                                   {U'\r', "\\r"},
                                                                                   {U'\t', "\\t"},
                                                                                   {0x2028, "\\L"},
                                                                                   {0x2029, "\\P"}});
    if (const auto* found = std::ranges::find(named, point, &std::pair<char32_t, const char*>::first);
        found != named.end()) {
        return found->second;
    }
    const QByteArray digits = QByteArray::number(static_cast<uint>(point), 16).rightJustified(2, '0');
    return digits.toStdString().insert(0, point > 0xFF ? "\\u" : "\\x");
}

bool isWord(std::string_view text) {
    static constexpr auto reserved =
        std::to_array<QByteArrayView>({"y", "n", "yes", "no", "on", "off", "true", "false", "null"});
    const auto isLetter = [](char byte) { return mayBeLetter(byte) || byte == '_'; };
    const auto isPart = [&](char byte) { return isLetter(byte) || (byte >= '-' && byte <= '9'); };
    const auto isThat = [&](QByteArrayView word) { return word.compare(text, Qt::CaseInsensitive) == 0; };
    return !text.empty() && isLetter(text.front()) && std::ranges::all_of(text, isPart) && fitsYamlLine(text) &&
           std::ranges::none_of(reserved, isThat);
}

} // namespace

bool fitsYamlLine(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        if (const char32_t point = nextCodePoint(text, at); point != '\t' && needsEscape(point)) {
            return false;
        }
    }
    return true;
}

std::string yamlQuoted(std::string_view text) {
    std::string quoted = "\"";
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t first = at;
        if (const char32_t point = nextCodePoint(text, at); point == '"' || point == '\\' || needsEscape(point)) {
            quoted += escapeOf(point);
        } else {
            quoted += text.substr(first, at - first);
        }
    }
    return quoted + '"';
}

std::string yamlString(std::string_view text) {
    return isWord(text) ? std::string(text) : yamlQuoted(text);
}

// NOLINTNEXTLINE(misc-no-recursion): parsers bound the depth
std::string yamlOf(TreeValue value) {
    if (!value.isList() && !value.isObject()) {
        return value.isString() ? yamlString(value.text()) : value.json();
    }
    std::string yaml(1, value.isList() ? '[' : '{');
    for (const TreeValue member : value) {
        yaml += yaml.size() > 1 ? ", " : "";
        if (value.isObject()) {
            const std::string key = yamlString(member.key());
            yaml.append(key.size() > longestKey ? "? " : "").append(key).append(": ");
        }
        yaml += yamlOf(member);
    }
    return yaml + (value.isList() ? ']' : '}');
}

void appendYamlMember(std::string& yaml, std::size_t indent, std::string_view key, TreeValue value) {
    constexpr std::size_t longestEscape = 4;
    const auto hasLongKey = [](TreeValue member) { return member.key().size() > longestKey / longestEscape; };
    yaml.append(indent, ' ').append(key).append(":");
    if (!value.isObject() || value.size() == 0 || std::ranges::any_of(value, hasLongKey)) {
        yaml.append(" ").append(yamlOf(value)).append("\n");
        return;
    }
    yaml += '\n';
    for (const TreeValue member : value) {
        yaml.append(indent + 2, ' ').append(yamlString(member.key())).append(": ").append(yamlOf(member)).append("\n");
    }
}

} // namespace gleaner

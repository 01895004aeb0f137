#include "core/project/purged_texts.h"

#include "core/formats/json_reader.h"
#include "core/formats/json_writer.h"
#include "core/text/utf8.h"

namespace gleaner {
namespace {

constexpr std::size_t shortestQuote = 12; // Bytes of the normalised text.
constexpr std::string_view standIn = "[purged]";

std::size_t byteAt(std::string_view text, Offset offset) {
    std::size_t at = 0;
    for (std::int32_t passed = 0; passed < codePoints(offset); ++passed) {
        nextCodePoint(text, at);
    }
    return at;
}

} // namespace

bool PurgedTexts::contains(std::string_view text) {
    if (m_twins.size() == 0) {
        return false;
    }
    m_tokenizer.split(text);
    return m_twins.contains(m_tokenizer.twin());
}

std::optional<std::string> PurgedTexts::scrubbedJson(std::string_view json) {
    std::string scrubbed;
    std::size_t copied = 0;
    for (std::size_t open = json.find('"'); m_twins.size() > 0 && open != std::string_view::npos;) {
        std::size_t close = open + 1;
        while (json[close] != '"') {
            close += json[close] == '\\' ? 2 : 1;
        }
        const std::string_view inside = json.substr(open + 1, close - open - 1);
        const bool isKey = json[json.find_first_not_of(' ', close + 1)] == ':';
        const auto isPurged = [&] {
            return inside.find('\\') == std::string_view::npos
                       ? contains(inside)
                       : contains(
                             fieldsOf(JsonObject().raw("", json.substr(open, inside.size() + 2)).json()).front().text);
        };
        if (!isKey && inside.size() >= shortestQuote && isPurged() && m_tokenizer.folded().size() >= shortestQuote) {
            scrubbed.append(json.substr(copied, open + 1 - copied)).append(standIn);
            copied = close;
        }
        open = json.find('"', close + 1);
    }
    return copied == 0 ? std::nullopt : std::optional(scrubbed.append(json.substr(copied)));
}

std::optional<std::string> PurgedTexts::scrubbedProse(std::string_view prose) {
    const std::span<const Token> tokens = m_tokenizer.split(prose);
    std::string scrubbed;
    std::size_t copied = 0;
    for (std::size_t first = 0; first < tokens.size(); ++first) {
        for (std::size_t last = tokens.size();
             last-- > first && tokens[last].foldedEnd - tokens[first].foldedStart >= shortestQuote;) {
            if (m_twins.contains(m_tokenizer.twin(tokens[first], tokens[last]))) {
                scrubbed.append(prose.substr(copied, byteAt(prose, tokens[first].start) - copied)).append(standIn);
                copied = byteAt(prose, tokens[last].end);
                first = last;
            }
        }
    }
    return copied == 0 ? std::nullopt : std::optional(scrubbed.append(prose.substr(copied)));
}

} // namespace gleaner

#include "core/project/purged_texts.h"

#include "core/formats/json_reader.h"
#include "core/formats/json_writer.h"
#include "core/text/utf8.h"

namespace gleaner {
namespace {

constexpr std::uint32_t shortestQuote = 12; // Bytes of the normalised text.

/// Just past the string or number that starts there.
std::size_t endOfValue(std::string_view json, std::size_t start) {
    if (json[start] != '"') {
        return std::min(json.size(), json.find_first_not_of("0123456789+-.eE", start + 1));
    }
    std::size_t at = start + 1;
    while (at < json.size() && json[at] != '"') {
        at += json[at] == '\\' ? 2 : 1;
    }
    return std::min(json.size(), at + 1);
}

} // namespace

PurgedTexts::PurgedTexts(std::span<const store::PurgedKey> keys) {
    for (const store::PurgedKey key : keys) {
        add(key);
    }
}

void PurgedTexts::add(std::string_view text) {
    m_tokenizer.split(text);
    add({.twin = m_tokenizer.twin(), .length = static_cast<std::uint32_t>(m_tokenizer.folded().size())});
}

void PurgedTexts::add(store::PurgedKey key) {
    if (m_twins.insert(key.twin).second) {
        m_keys.push_back(key);
    }
    if (key.length >= shortestQuote) {
        m_quoteLengths.insert(key.length);
    }
}

bool PurgedTexts::contains(std::string_view text) {
    if (m_keys.empty()) {
        return false;
    }
    m_tokenizer.split(text);
    return m_twins.contains(m_tokenizer.twin());
}

std::optional<std::string> PurgedTexts::scrubbedProse(std::string_view prose) {
    const std::span<const Token> tokens = m_tokenizer.split(prose);
    std::string scrubbed;
    std::size_t copied = 0;
    std::size_t at = 0;
    std::int32_t passed = 0;
    const auto byteAt = [&](Offset offset) {
        for (; passed < codePoints(offset); ++passed) {
            nextCodePoint(prose, at);
        }
        return at;
    };
    for (auto first = tokens.begin(); first != tokens.end(); ++first) {
        const auto room = static_cast<std::uint32_t>(m_tokenizer.folded().size()) - first->foldedStart;
        for (auto length = m_quoteLengths.lower_bound(room); length != m_quoteLengths.end(); ++length) {
            const auto last =
                std::ranges::lower_bound(first, tokens.end(), first->foldedStart + *length, {}, &Token::foldedEnd);
            if (last->foldedEnd - first->foldedStart == *length && m_twins.contains(m_tokenizer.twin(*first, *last))) {
                scrubbed.append(prose.substr(copied, byteAt(first->start) - copied)).append("[purged]");
                copied = byteAt(last->end);
                first = last;
                break;
            }
        }
    }
    return copied == 0 ? std::nullopt : std::optional(scrubbed.append(prose.substr(copied)));
}

std::optional<std::string> PurgedTexts::scrubbedValue(std::string_view json) {
    const std::optional<std::string> scrubbed =
        json.find('\\') == std::string_view::npos
            ? scrubbedProse(json.front() == '"' ? json.substr(1, json.size() - 2) : json)
            : scrubbedProse(fieldsOf(JsonObject().raw("value", json).json()).front().text);
    std::string quoted;
    if (scrubbed) {
        appendJsonString(quoted, *scrubbed);
    }
    return scrubbed ? std::optional(quoted) : std::nullopt;
}

std::optional<std::string> PurgedTexts::scrubbedJson(std::string_view json) {
    constexpr std::string_view starts = "\"-0123456789";
    std::string scrubbed;
    std::size_t copied = 0;
    for (std::size_t start = json.find_first_of(starts); !m_quoteLengths.empty() && start != std::string_view::npos;) {
        const std::size_t end = endOfValue(json, start);
        const bool isKey = json.substr(end).starts_with(':');
        if (const auto value = !isKey && end - start >= shortestQuote ? scrubbedValue(json.substr(start, end - start))
                                                                      : std::nullopt) {
            scrubbed.append(json.substr(copied, start - copied)).append(*value);
            copied = end;
        }
        start = json.find_first_of(starts, end);
    }
    return copied == 0 ? std::nullopt : std::optional(scrubbed.append(json.substr(copied)));
}

void PurgedTexts::scrub(Row& row) {
    const auto scrubIn = [&](std::string& json) {
        if (std::optional<std::string> scrubbed = scrubbedJson(json)) {
            json = std::move(*scrubbed);
        }
    };
    scrubIn(row.metadata);
    for (Span& span : row.meaning.slots ? std::span(*row.meaning.slots) : std::span<Span>()) {
        scrubIn(span.details);
    }
}

} // namespace gleaner

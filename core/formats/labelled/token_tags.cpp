#include "core/formats/labelled/token_tags.h"

#include "core/formats/json_writer.h"
#include "core/text/utf8.h"

#include <algorithm>
#include <utility>

namespace gleaner {
namespace {

constexpr Loss splitToken{
    "split_tokens", QT_TRANSLATE_N_NOOP("Tr", "%Ln span(s) begin or end inside a token. The token was split there.")};

constexpr std::string_view prefixes = "BIMLEUS";

/// All that Python's `split` cuts at, and the other control characters.
bool separatesTokens(char32_t codePoint) {
    return codePoint <= ' ' || QChar::isSpace(codePoint);
}

bool hasPrefix(std::string_view tag) {
    return !tag.empty() && prefixes.find(tag.front()) != std::string_view::npos &&
           (tag.size() == 1 || (tag.size() > 2 && (tag[1] == '-' || tag[1] == '_')));
}

bool hasSuffix(std::string_view tag) {
    return tag.size() > 2 && (tag.ends_with("-B") || tag.ends_with("-I") || tag.ends_with("_B") || tag.ends_with("_I"));
}

/// A bare label is an inside tag.
char placeIn(std::string_view tag) {
    if (hasPrefix(tag)) {
        return tag.front();
    }
    return hasSuffix(tag) ? tag.back() : 'I';
}

/// Corpora with one kind of span leave its name out.
std::string_view labelIn(std::string_view tag) {
    if (!hasPrefix(tag)) {
        return tag.substr(0, tag.size() - (hasSuffix(tag) ? 2 : 0));
    }
    return tag.size() > 1 ? tag.substr(2) : "entity";
}

} // namespace

std::vector<TextToken> tokensOf(const Row& row, std::span<const Token> words) {
    const std::string_view text = row.text;
    std::span<const Span> spans = row.meaning.spans();
    std::vector<TextToken> tokens;
    const Span* opened = nullptr;
    for (std::int32_t place = 0, byte = 0; std::cmp_less(byte, text.size()); ++place) {
        const auto first = static_cast<std::size_t>(byte);
        std::size_t next = first;
        const bool isSpace = separatesTokens(nextCodePoint(text, next));
        byte = static_cast<std::int32_t>(next);
        const Offset here{place};
        spans = {std::ranges::find_if(spans, [&](const Span& span) { return span.end > here; }), spans.end()};
        words = {std::ranges::find_if(words, [&](const Token& word) { return word.start >= here; }), words.end()};
        if (isSpace) {
            continue;
        }
        const Span* span = !spans.empty() && spans.front().start <= here ? spans.data() : nullptr;
        const bool startsWord = !words.empty() && words.front().start == here;
        if (tokens.empty() || tokens.back().end != here || tokens.back().span != span || startsWord) {
            tokens.push_back({.text = text.substr(first, 0),
                              .start = here,
                              .span = span,
                              .opensSpan = span != nullptr && span != opened});
            opened = span;
        }
        TextToken& token = tokens.back();
        token.text = text.substr(first - token.text.size(), token.text.size() + next - first);
        token.end = Offset{place + 1};
    }
    return tokens;
}

std::span<const TextToken> tokensIn(const Span& span, std::span<const TextToken> tokens) {
    return {std::ranges::lower_bound(tokens, span.start, {}, &TextToken::start),
            std::ranges::upper_bound(tokens, span.end, {}, &TextToken::end)};
}

std::string joined(std::span<const TextToken> tokens) {
    std::string text;
    for (const TextToken& token : tokens) {
        text.append(text.empty() ? "" : " ").append(token.text);
    }
    return text;
}

/// By hand, since a corpus has millions of them.
std::string jsonOf(std::span<const TextToken> tokens, TokenKeys keys) {
    std::string json = "[";
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const TextToken& token = tokens[index];
        json.append(index == 0 ? R"({"id": )" : R"(, {"id": )").append(std::to_string(index));
        json.append(R"(, "start": )").append(std::to_string(codePoints(token.start)));
        json.append(R"(, "end": )").append(std::to_string(codePoints(token.end)));
        if (keys == TokenKeys::withText) {
            const bool hasSpace = index + 1 < tokens.size() && tokens[index + 1].start != token.end;
            appendJsonString(json.append(R"(, "text": )"), token.text);
            json += hasSpace ? R"(, "ws": true)" : R"(, "ws": false)";
        }
        json += '}';
    }
    return json + ']';
}

std::string tagOf(const TextToken& token) {
    if (token.span == nullptr) {
        return "O";
    }
    std::string tag = token.opensSpan ? "B-" : "I-";
    const std::string_view label = token.span->label;
    for (std::size_t at = 0; at < label.size();) {
        const std::size_t first = at;
        const bool isSpace = separatesTokens(nextCodePoint(label, at));
        tag += isSpace ? "_" : label.substr(first, at - first);
    }
    return tag;
}

void noteSplitTokens(std::span<const TextToken> tokens, Losses& losses) {
    const Span* counted = nullptr;
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        if (tokens[index - 1].end != tokens[index].start) {
            continue;
        }
        for (const Span* span : {tokens[index - 1].span, tokens[index].span}) {
            if (span != nullptr && span != counted) {
                losses.note(splitToken);
                counted = span;
            }
        }
    }
}

std::vector<std::string_view> wordsOf(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> words;
    for (std::size_t at = 0; (at = text.find_first_not_of(separators, at)) != std::string_view::npos;) {
        at += words.emplace_back(text.substr(at, text.find_first_of(separators, at) - at)).size();
    }
    return words;
}

bool isOutside(std::string_view tag) {
    return tag == "O" || tag == "NoLabel";
}

bool isTag(std::string_view cell) {
    return isOutside(cell) || hasSuffix(cell) || (hasPrefix(cell) && (cell.size() > 1 || cell == "B" || cell == "I"));
}

void addTaggedSpans(std::span<const TextToken> tokens, std::span<const std::string_view> tags,
                    std::vector<Span>& spans) {
    bool isOpen = false;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const std::string_view tag = tags[index];
        if (tag.empty() || isOutside(tag) || tag == "o" || tag == "0" || tag == "_" || tag == "-") {
            isOpen = false;
            continue;
        }
        const char prefix = placeIn(tag);
        const bool isAlone = prefix == 'U' || prefix == 'S';
        if (!isOpen || isAlone || prefix == 'B' || spans.back().label != labelIn(tag)) {
            spans.push_back({.start = tokens[index].start, .label = std::string(labelIn(tag))});
        }
        spans.back().end = tokens[index].end;
        isOpen = !isAlone && prefix != 'L' && prefix != 'E';
    }
}

std::string layOut(std::span<TextToken> tokens) {
    for (std::int32_t place = 0; TextToken & token : tokens) {
        token.start = Offset{place};
        token.end = Offset{place + countCodePoints(token.text)};
        place = codePoints(token.end) + 1;
    }
    return joined(tokens);
}

bool align(std::span<TextToken> tokens, std::string_view text) {
    std::int32_t place = 0;
    for (TextToken& token : tokens) {
        for (; !text.starts_with(token.text); ++place) {
            std::size_t size = 0;
            if (text.empty() || QChar::isLetterOrNumber(nextCodePoint(text, size))) {
                return false;
            }
            text.remove_prefix(size);
        }
        token.start = Offset{place};
        place += countCodePoints(token.text);
        token.end = Offset{place};
        text.remove_prefix(token.text.size());
    }
    return true;
}

} // namespace gleaner

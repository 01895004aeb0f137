#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace gleaner {

/// A position in a text, counted in code points. Qt counts UTF-16 units in plain integers, so the two cannot mix.
enum class Offset : std::int32_t {};

constexpr std::int32_t codePoints(Offset offset) {
    return static_cast<std::int32_t>(offset);
}

struct Span {
    Offset start{};
    Offset end{}; ///< Exclusive.
    std::string label;
    std::string details{}; ///< The span's other keys as a JSON object, or empty.

    bool operator==(const Span&) const = default;
};

/// In text order. No value means that nobody looked; an empty list, that the text has no slots.
using Spans = std::optional<std::vector<Span>>;

/// What a text means, by name. Any part may be missing.
struct Meaning {
    std::string domain{};
    std::string intent{};
    Spans slots{};

    [[nodiscard]] std::span<const Span> spans() const { return slots ? std::span(*slots) : std::span<const Span>(); }
    [[nodiscard]] bool isLabelled() const { return !intent.empty() || !spans().empty(); }
    bool operator==(const Meaning&) const = default;
};

/// An utterance as it enters and leaves Gleaner.
struct Row {
    std::string text;
    Meaning meaning{};
    std::string metadata{}; ///< The user's other keys as a JSON object, or empty.

    bool operator==(const Row&) const = default;
};

} // namespace gleaner

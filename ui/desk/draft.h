#pragma once

#include "core/model/row.h"
#include "core/text/tokenizer.h"

#include <optional>
#include <vector>

namespace gleaner::ui {

/// An annotation in the making, with the tokens that are selected in it.
class Draft {
public:
    struct Range {
        Offset start{};
        Offset end{};

        bool operator==(const Range&) const = default;
    };

    Draft() = default;
    Draft(std::string text, const Meaning& meaning);

    [[nodiscard]] const std::string& text() const { return m_text; }
    [[nodiscard]] std::span<const Token> tokens() const { return m_tokens; }
    [[nodiscard]] std::span<const Span> spans() const { return m_spans; }
    [[nodiscard]] Meaning meaning() const { return {.domain = m_domain, .intent = m_intent, .slots = m_spans}; }
    [[nodiscard]] std::optional<Range> selection() const;
    /// The first span that the selection touches, or null.
    [[nodiscard]] const Span* selectedSpan() const;

    /// Selects a token, or the whole span that it is in.
    void select(int token);
    /// Moves the selection's free end.
    void extendTo(int token);
    /// `direction` is 1 for onwards in the text, and −1 for back.
    void step(int direction);
    void extend(int direction);
    void clearSelection() { m_isSelecting = false; }

    void setIntent(std::string domain, std::string intent);
    /// Both replace the spans that the selection touches, and end the selection.
    void tagSelection(const std::string& slot);
    void untagSelection();

private:
    [[nodiscard]] int lastToken() const { return static_cast<int>(m_tokens.size()) - 1; }

    std::string m_text;
    std::vector<Token> m_tokens;
    std::string m_domain;
    std::string m_intent;
    std::vector<Span> m_spans;
    // The selection's two ends. They outlast it, so that the next step goes on from there.
    int m_anchor = -1;
    int m_cursor = -1;
    bool m_isSelecting = false;
};

} // namespace gleaner::ui

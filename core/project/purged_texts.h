#pragma once

#include "core/pool/key_index.h"
#include "core/text/tokenizer.h"

#include <optional>

namespace gleaner {

/// Recognises purged texts, and takes them out of what quotes them. A text as short as "yes" or "web" is no quote,
/// since it is as likely somebody else's value.
class PurgedTexts {
public:
    explicit PurgedTexts(std::span<const TwinKey> twins) : m_twins(twins) {}

    [[nodiscard]] std::span<const TwinKey> twins() const { return m_twins.view().keys; }
    bool contains(std::string_view text);

    // Both give nothing if there is no quote.

    /// Replaces each string, at any depth, that is a purged text. Logs often repeat the turn before.
    std::optional<std::string> scrubbedJson(std::string_view json);
    /// Replaces each run of words that is one.
    std::optional<std::string> scrubbedProse(std::string_view prose);

private:
    KeyIndex<TwinKey> m_twins;
    Tokenizer m_tokenizer;
};

} // namespace gleaner

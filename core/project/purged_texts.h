#pragma once

#include "core/pool/key_index.h"
#include "core/store/purge_store.h"
#include "core/text/tokenizer.h"

#include <optional>
#include <set>

namespace gleaner {

/// Recognises purged texts, and takes them out of what quotes them. A text as short as "yes" or "web" is no quote,
/// since it is as likely somebody else's value.
class PurgedTexts {
public:
    PurgedTexts() = default;
    explicit PurgedTexts(std::span<const store::PurgedKey> keys);

    void add(std::string_view text);
    [[nodiscard]] std::span<const store::PurgedKey> keys() const { return m_keys; }
    bool contains(std::string_view text);

    // Both give nothing if there is no quote.

    /// Replaces each run of words that is a purged text.
    std::optional<std::string> scrubbedProse(std::string_view prose);
    /// The same in every value, at any depth, of JSON that Gleaner has written. Logs often repeat the turns before.
    std::optional<std::string> scrubbedJson(std::string_view json);

    /// In its metadata and the details of its spans.
    void scrub(Row& row);

private:
    void add(store::PurgedKey key);
    std::optional<std::string> scrubbedValue(std::string_view json);

    KeyIndex<TwinKey> m_twins;
    std::vector<store::PurgedKey> m_keys;
    std::set<std::uint32_t, std::greater<>> m_quoteLengths;
    Tokenizer m_tokenizer;
};

} // namespace gleaner

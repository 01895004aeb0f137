#include "core/select/keywords.h"

namespace gleaner {

Keywords::Keywords(std::span<const std::string> keywords) {
    Tokenizer tokenizer;
    for (const std::string& keyword : keywords) {
        std::vector<Part> parts;
        std::optional<Offset> previousEnd;
        for (const Token& token : tokenizer.split(keyword)) {
            if (token.start != previousEnd) {
                parts.emplace_back();
            }
            parts.back().push_back(token.word);
            previousEnd = token.end;
        }
        if (!parts.empty()) {
            m_keywords.push_back(std::move(parts));
        }
    }
}

bool Keywords::operator()(Words words) const {
    const auto occurs = [&](const Part& part) { return !std::ranges::search(words, part).empty(); };
    return std::ranges::any_of(m_keywords, [&](const auto& parts) { return std::ranges::all_of(parts, occurs); });
}

} // namespace gleaner

#pragma once

#include "core/pool/corpus.h"

#include <string>

namespace gleaner {

/// Tells whether a row contains any of some keywords. It contains one if it has each of its parts between spaces, in
/// any order.
class Keywords {
public:
    explicit Keywords(std::span<const std::string> keywords);

    bool operator()(Words words) const;

private:
    using Part = std::vector<WordId>;
    std::vector<std::vector<Part>> m_keywords;
};

} // namespace gleaner

#pragma once

#include "core/pool/corpus.h"
#include "core/task/progress.h"

namespace gleaner {

/// What someone typed to find texts. Each word must occur, even inside a longer one; what stands in quotes must occur
/// as whole words in that order. Case, white space and Unicode forms do not matter.
class TextSearch {
public:
    explicit TextSearch(std::string_view query);

    /// Then every row matches.
    [[nodiscard]] bool isEmpty() const { return m_terms.empty(); }

    /// The matching rows in order, found on all threads.
    [[nodiscard]] std::vector<std::uint32_t> rowsIn(const CorpusView& corpus, const Progress& progress) const;

    /// Tokens that follow each other.
    struct Term {
        std::vector<std::string> spellings;
        bool isWhole = false;
    };

private:
    std::vector<Term> m_terms;
};

} // namespace gleaner

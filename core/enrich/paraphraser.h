#pragma once

#include "core/enrich/phrasebook.h"
#include "core/enrich/wording.h"
#include "core/model/random.h"

#include <unordered_map>

namespace gleaner {

/// Says the same in other words, and leaves the values as they are. Each way returns whether it found something to do.
class Paraphraser {
public:
    /// It learns from the rows, which must outlive it.
    Paraphraser(const Phrasebook& book, std::span<const Wording> rows);

    bool addOpening(Wording& wording, Random& random) const;
    bool addEnding(Wording& wording, Random& random) const;
    bool useSynonym(Wording& wording, Random& random) const;
    /// Swaps two neighbouring phrases such as "from Oslo" and "to Lima", or brings the last to the front.
    bool reorder(Wording& wording, Random& random) const;
    /// Where another row of the intent has the same slot or the same two words, goes on as that one does. Returns it.
    std::optional<std::uint32_t> swapPhrase(Wording& wording, Random& random) const;

private:
    struct Synonym {
        std::size_t group;
        std::size_t member;
    };
    struct Place {
        std::uint32_t row;
        std::size_t after; ///< The piece that follows the meeting point.
    };

    void learnLinks();
    /// Where the longest link before a value starts.
    [[nodiscard]] std::optional<std::size_t> linkBefore(const Wording& wording, std::size_t value) const;

    std::span<const Wording> m_rows;
    std::vector<Pieces> m_openings;
    std::vector<Pieces> m_endings;
    std::vector<Pieces> m_links;
    std::vector<std::vector<Pieces>> m_groups;
    std::unordered_map<WordId, std::vector<Synonym>> m_synonyms; ///< By their first word.
    std::unordered_map<std::uint64_t, std::vector<Place>> m_meetings;
};

} // namespace gleaner

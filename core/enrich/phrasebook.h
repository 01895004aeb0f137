#pragma once

#include <QStringList>

#include <string>
#include <vector>

namespace gleaner {

using Phrases = std::vector<std::string>;

/// What enrichment knows of a language.
struct Phrasebook {
    static constexpr std::size_t mostLines = 100'000;

    Phrases openings{};
    Phrases endings{};
    std::vector<Phrases> synonyms{}; ///< Each may stand for the others of its group.
    Phrases links{};                 ///< Words such as "from the", with which a value can move.
    QStringList keyboard{};          ///< Its rows of letters, from the top.

    /// From `resources/enrichment`, for a code such as "de-CH". Another language has only a keyboard.
    static Phrasebook builtIn(std::string_view language);
};

/// One to a line.
Phrases readPhrases(const QString& path);
/// A group to a line, between commas, semicolons, tabs or bars.
std::vector<Phrases> readSynonyms(const QString& path);

} // namespace gleaner

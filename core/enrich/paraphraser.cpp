#include "core/enrich/paraphraser.h"

#include <set>

namespace gleaner {
namespace {

std::vector<Pieces> piecesOfAll(const Phrases& phrases, Tokenizer& tokenizer) {
    std::vector<Pieces> all;
    for (const std::string& phrase : phrases) {
        if (Pieces pieces = piecesOf(phrase, tokenizer); !pieces.empty()) {
            all.push_back(std::move(pieces));
        }
    }
    return all;
}

Pieces copyOf(const Wording& wording, std::size_t begin, std::size_t end) {
    const std::span<const Piece> part = wording.pieces().subspan(begin, end - begin);
    return {part.begin(), part.end()};
}

/// Nobody says "please" twice.
bool insertOneOf(std::span<const Pieces> phrases, Wording& wording, std::size_t at, Random& random) {
    if (phrases.empty()) {
        return false;
    }
    const Pieces& phrase = phrases[random.below(phrases.size())];
    if (!std::ranges::search(wording.pieces(), phrase, &Piece::isLike).empty()) {
        return false;
    }
    wording.splice(at, at, phrase);
    return true;
}

/// The same for rows of one intent that have the same slot, or the same two words, just before that piece.
std::optional<std::uint64_t> meetingBefore(const Wording& wording, std::size_t piece) {
    const std::span<const Piece> pieces = wording.pieces();
    const Label& label = wording.label();
    const std::uint64_t kind = combine(combine(label.domain, label.intent), label.slots ? 1 : 0);
    const Piece& last = pieces[piece - 1];
    if (last.isValue()) {
        return combine(kind, last.slot);
    }
    const bool isPair = piece > 1 && !pieces[piece - 2].isValue() && !pieces[piece - 2].isPunctuation();
    return isPair && !last.isPunctuation() ? std::optional(combine(combine(kind, pieces[piece - 2].word), last.word))
                                           : std::nullopt;
}

bool shareASlot(std::span<const Piece> first, std::span<const Piece> second) {
    return std::ranges::any_of(first, [&](const Piece& piece) {
        return piece.isValue() && std::ranges::count(second, piece.slot, &Piece::slot) > 0;
    });
}

} // namespace

Paraphraser::Paraphraser(const Phrasebook& book, std::span<const Wording> rows) : m_rows(rows) {
    Tokenizer tokenizer;
    m_openings = piecesOfAll(book.openings, tokenizer);
    m_endings = piecesOfAll(book.endings, tokenizer);
    m_links = piecesOfAll(book.links, tokenizer);
    if (m_links.empty()) {
        learnLinks();
    }
    for (const Phrases& phrases : book.synonyms) {
        const std::vector<Pieces>& group = m_groups.emplace_back(piecesOfAll(phrases, tokenizer));
        for (std::size_t member = 0; member < group.size() && group.size() > 1; ++member) {
            m_synonyms[group[member].front().word].push_back({.group = m_groups.size() - 1, .member = member});
        }
    }
    for (std::uint32_t row = 0; row < rows.size(); ++row) {
        for (std::size_t piece = 1; piece <= rows[row].size(); ++piece) {
            if (const auto meeting = meetingBefore(rows[row], piece)) {
                m_meetings[*meeting].push_back({.row = row, .after = piece});
            }
        }
    }
}

/// A lone word between two values is mostly a preposition.
void Paraphraser::learnLinks() {
    std::set<WordId> seen;
    for (const Wording& row : m_rows) {
        const std::span<const Piece> pieces = row.pieces();
        for (std::size_t at = 1; at + 1 < pieces.size(); ++at) {
            if (pieces[at - 1].isValue() && pieces[at + 1].isValue() && !pieces[at].isValue() &&
                !pieces[at].isPunctuation() && seen.insert(pieces[at].word).second) {
                m_links.push_back({pieces[at]});
            }
        }
    }
}

bool Paraphraser::addOpening(Wording& wording, Random& random) const {
    return insertOneOf(m_openings, wording, 0, random);
}

bool Paraphraser::addEnding(Wording& wording, Random& random) const {
    return insertOneOf(m_endings, wording, wording.bodySize(), random);
}

bool Paraphraser::useSynonym(Wording& wording, Random& random) const {
    struct Found {
        std::size_t begin;
        std::size_t end;
        Synonym synonym;
    };
    std::vector<Found> found;
    for (std::size_t at = 0; at < wording.size();) {
        // The longest at each place, so that "search for" does not become "find for".
        Found longest{.begin = at, .end = at, .synonym = {}};
        const auto starting = m_synonyms.find(wording.pieces()[at].word);
        for (const Synonym& synonym : starting == m_synonyms.end() ? std::span<const Synonym>() : starting->second) {
            const Pieces& words = m_groups[synonym.group][synonym.member];
            if (at + words.size() > longest.end && wording.has(words, at)) {
                longest = {.begin = at, .end = at + words.size(), .synonym = synonym};
            }
        }
        if (longest.end > at) {
            found.push_back(longest);
        }
        at = std::max(longest.end, at + 1);
    }
    if (found.empty()) {
        return false;
    }
    const auto [begin, end, synonym] = found[random.below(found.size())];
    const std::vector<Pieces>& group = m_groups[synonym.group];
    wording.splice(begin, end, group[(synonym.member + 1 + random.below(group.size() - 1)) % group.size()]);
    return true;
}

std::optional<std::size_t> Paraphraser::linkBefore(const Wording& wording, std::size_t value) const {
    std::size_t longest = 0;
    for (const Pieces& link : m_links) {
        if (link.size() > longest && link.size() <= value && wording.has(link, value - link.size())) {
            longest = link.size();
        }
    }
    return longest > 0 && wording.pieces()[value].isValue() ? std::optional(value - longest) : std::nullopt;
}

bool Paraphraser::reorder(Wording& wording, Random& random) const {
    // Only the run of such phrases that ends the request: elsewhere, the next word may belong to the value.
    std::vector<std::size_t> edges{wording.bodySize()};
    while (edges.back() > 0) {
        const std::optional<std::size_t> start = linkBefore(wording, edges.back() - 1);
        if (!start || *start == 0) {
            break;
        }
        edges.push_back(*start);
    }
    if (edges.size() < 2) {
        return false;
    }
    const std::size_t phrase = random.below(edges.size() - 1);
    const bool goesToFront = phrase + 2 == edges.size();
    const std::size_t place = goesToFront ? 0 : edges[phrase + 2];
    Pieces moved = copyOf(wording, edges[phrase + 1], edges[phrase]);
    wording.splice(edges[phrase + 1], edges[phrase], {});
    wording.splice(place, place, std::move(moved));
    return true;
}

std::optional<std::uint32_t> Paraphraser::swapPhrase(Wording& wording, Random& random) const {
    std::vector<std::pair<std::size_t, const std::vector<Place>*>> meetings;
    for (std::size_t piece = 1; piece <= wording.size(); ++piece) {
        const auto meeting = meetingBefore(wording, piece);
        if (const auto found = meeting ? m_meetings.find(*meeting) : m_meetings.end(); found != m_meetings.end()) {
            meetings.emplace_back(piece, &found->second);
        }
    }
    constexpr int tries = 8;
    for (int attempt = 0; attempt < tries && !meetings.empty(); ++attempt) {
        const auto [cut, places] = meetings[random.below(meetings.size())];
        const Place other = (*places)[random.below(places->size())];
        const std::span<const Piece> tail = m_rows[other.row].pieces().subspan(other.after);
        // A short start with a short end would leave out what the request is about.
        const bool isWhole = cut + tail.size() >= std::min(wording.size(), m_rows[other.row].size());
        if (isWhole && !shareASlot(wording.pieces().first(cut), tail) &&
            !std::ranges::equal(wording.pieces().subspan(cut), tail, &Piece::isLike)) {
            wording.splice(cut, wording.size(), {tail.begin(), tail.end()});
            return other.row;
        }
    }
    return std::nullopt;
}

} // namespace gleaner

#include "core/formats/logs/masker.h"

#include "core/formats/logs/mask_fields.h"
#include "core/formats/logs/mask_stand_ins.h"
#include "core/task/error.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <re2/re2.h>

#include <algorithm>

namespace gleaner {
namespace {

using Kind = MaskFinding::Kind;
using Move = MaskMove;

/// Bytes of a text that are to be replaced.
struct Match {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t finding = 0; ///< A kind's number, and further on for each further pattern.
    PersonalNumber number{};
};

struct Pattern {
    std::unique_ptr<RE2> expression;
    std::string prefix; ///< That all its matches have, so it tells nothing about a person.
};

constexpr std::size_t placeOf(Kind kind) {
    return static_cast<std::size_t>(kind);
}

Pattern compiled(const std::string& pattern) {
    auto expression = std::make_unique<RE2>(pattern, RE2::Quiet);
    if (!expression->ok()) {
        fail(Tr::tr("Cannot mask by the pattern “%1”: %2.").arg(qt(pattern), qt(expression->error())));
    }
    constexpr int longestPrefix = 32;
    std::string lowest;
    std::string highest;
    if (!expression->PossibleMatchRange(&lowest, &highest, longestPrefix)) {
        lowest.clear();
    }
    lowest.erase(std::ranges::mismatch(lowest, highest).in1, lowest.end());
    lowest.erase(std::ranges::find_if(lowest, [](unsigned char byte) { return byte >= 0x80; }), lowest.end());
    return {.expression = std::move(expression), .prefix = std::move(lowest)};
}

/// Only in scripts with spaces, or an address would take in the sentence around it.
const RE2& addressExpression() {
    static const std::string letter = R"(\p{Latin}\p{Cyrillic}\p{Greek})";
    static const RE2 expression("[0-9_" + letter + "][-0-9_.%+'\\pM" + letter + "]*[@＠](?:[-0-9" + letter +
                                "]+\\.)+[" + letter + "]{2,}");
    return expression;
}

void addMatches(std::string_view text, const RE2& expression, std::size_t finding, std::vector<Match>& matches) {
    const re2::StringPiece whole(text.data(), text.size());
    re2::StringPiece found;
    for (std::size_t at = 0;
         at < text.size() && expression.Match(whole, at, text.size(), RE2::UNANCHORED, &found, 1);) {
        const auto begin = static_cast<std::size_t>(found.data() - text.data());
        at = begin + found.size();
        if (!found.empty() && QByteArrayView(text.substr(begin, found.size())).isValidUtf8()) {
            matches.push_back({.begin = begin, .end = at, .finding = finding});
        } else if (found.empty() && at < text.size()) {
            nextCodePoint(text, at);
        }
    }
}

/// An edge inside a replacement of another length goes outwards.
Offset moved(Offset offset, std::span<const Move> moves, bool isEnd) {
    const std::int32_t at = codePoints(offset);
    const auto next = std::ranges::lower_bound(moves, at, {}, &Move::start);
    if (next == moves.begin()) {
        return offset;
    }
    const Move& last = *std::prev(next);
    if (at >= last.end || last.end - last.start == last.newEnd - last.newStart) {
        return Offset{at + last.newEnd - last.end};
    }
    return Offset{isEnd ? last.newEnd : last.newStart};
}

bool touches(const Span& span, std::span<const Move> moves) {
    return std::ranges::any_of(moves, [&](const Move& move) {
        return move.start < codePoints(span.end) && move.end > codePoints(span.start);
    });
}

void moveSpans(std::vector<Span>& spans, std::span<const Move> moves) {
    Offset reached{};
    for (Span& span : spans) {
        span.start = std::max(reached, moved(span.start, moves, false));
        span.end = reached = moved(span.end, moves, true);
    }
    std::erase_if(spans, [](const Span& span) { return span.end <= span.start; });
}

} // namespace

/// Masks one text after another, and keeps count.
class Masker::Texts {
public:
    struct Masked {
        std::string text;
        std::vector<Move> moves;
    };

    Texts(MaskRequest request, std::string_view secret)
        : m_request(std::move(request)), m_standIns(secret),
          m_findings{{.kind = Kind::email}, {.kind = Kind::phone}, {.kind = Kind::card}} {
        for (const std::string& pattern : m_request.patterns) {
            m_patterns.push_back(compiled(pattern));
            m_findings.push_back({.kind = Kind::pattern, .pattern = pattern});
        }
    }

    [[nodiscard]] const std::vector<MaskFinding>& findings() const { return m_findings; }

    /// None if the text holds nothing.
    std::optional<Masked> masked(std::string_view text, NumberSetting setting) {
        Masked result;
        Move move;
        std::size_t copied = 0;
        for (const Match& match : matchesIn(text, setting)) {
            if (match.end <= copied) {
                continue;
            }
            const std::size_t begin = std::max(copied, match.begin);
            const std::string_view found = text.substr(begin, match.end - begin);
            // What is left of a match that another has cut into is no address or number any more.
            const std::string standIn =
                begin == match.begin ? standInFor(match, found, setting) : m_standIns.forCode(found);
            if (standIn == found) {
                continue;
            }
            const std::string_view between = text.substr(copied, begin - copied);
            move.start = move.end + countCodePoints(between);
            move.newStart = move.newEnd + countCodePoints(between);
            move.end = move.start + countCodePoints(found);
            move.newEnd = move.newStart + countCodePoints(standIn);
            result.moves.push_back(move);
            result.text.append(between).append(standIn);
            copied = match.end;
            count(m_findings[match.finding], found, standIn);
        }
        if (result.moves.empty()) {
            return std::nullopt;
        }
        result.text += text.substr(copied);
        return result;
    }

    FieldMask fieldMask() {
        return [this](std::string_view text, NumberSetting setting) {
            std::optional<Masked> field = masked(text, setting);
            return field ? std::optional(std::move(field->text)) : std::nullopt;
        };
    }

private:
    /// In order, and of those that start together the longest first.
    [[nodiscard]] std::vector<Match> matchesIn(std::string_view text, NumberSetting setting) const {
        std::vector<Match> matches;
        if (m_request.emails &&
            (text.find('@') != std::string_view::npos || text.find("＠") != std::string_view::npos)) {
            addMatches(text, addressExpression(), placeOf(Kind::email), matches);
        }
        for (const PersonalNumber& number : personalNumbersIn(text, setting)) {
            const bool isCard = number.kind == PersonalNumber::Kind::card;
            if (isCard ? m_request.cards : m_request.phones) {
                matches.push_back({.begin = number.begin,
                                   .end = number.end,
                                   .finding = placeOf(isCard ? Kind::card : Kind::phone),
                                   .number = number});
            }
        }
        for (std::size_t index = 0; index < m_patterns.size(); ++index) {
            addMatches(text, *m_patterns[index].expression, placeOf(Kind::pattern) + index, matches);
        }
        std::ranges::sort(matches, {}, [&](const Match& match) {
            return std::tuple(match.begin, text.size() - match.end, match.finding);
        });
        return matches;
    }

    std::string standInFor(const Match& match, std::string_view found, NumberSetting setting) {
        if (match.finding == placeOf(Kind::email)) {
            return m_standIns.forAddress(found);
        }
        if (match.finding < placeOf(Kind::pattern)) {
            return m_standIns.forNumber(match.number, found, setting == NumberSetting::person);
        }
        // A pattern without digits may spell out the very name that is to be hidden.
        const std::string& prefix = m_patterns[match.finding - placeOf(Kind::pattern)].prefix;
        const bool keepsPrefix =
            found.starts_with(prefix) && found.find_first_of("0123456789", prefix.size()) != std::string_view::npos;
        return keepsPrefix ? prefix + m_standIns.forCode(found.substr(prefix.size())) : m_standIns.forCode(found);
    }

    static void count(MaskFinding& finding, std::string_view found, const std::string& standIn) {
        constexpr std::size_t mostExamples = 5;
        ++finding.count;
        if (finding.examples.size() < mostExamples &&
            std::ranges::count(finding.examples, found, &MaskFinding::Example::found) == 0) {
            finding.examples.push_back({.found = std::string(found), .standIn = standIn});
        }
    }

    MaskRequest m_request;
    StandIns m_standIns;
    std::vector<Pattern> m_patterns;
    std::vector<MaskFinding> m_findings;
};

Masker::Masker(const MaskRequest& request, std::string_view secret)
    : m_texts(std::make_unique<Texts>(request, secret)) {}
Masker::~Masker() = default;
Masker::Masker(Masker&&) noexcept = default;
Masker& Masker::operator=(Masker&&) noexcept = default;

std::vector<MaskMove> Masker::mask(Row& row) {
    const FieldMask inField = m_texts->fieldMask();
    maskFields(row.metadata, NumberSetting::prose, inField);
    std::optional<Texts::Masked> masked = m_texts->masked(row.text, NumberSetting::prose);
    if (row.meaning.slots) {
        for (Span& span : *row.meaning.slots) {
            // The canonical value of a masked number lacks the words that gave the number away.
            const bool isMasked = masked && touches(span, masked->moves);
            maskFields(span.details, isMasked ? NumberSetting::phone : NumberSetting::prose, inField);
        }
        if (masked) {
            moveSpans(*row.meaning.slots, masked->moves);
        }
    }
    if (!masked) {
        return {};
    }
    row.text = std::move(masked->text);
    return std::move(masked->moves);
}

void Masker::mask(EntityList& list) {
    if (list.kind == EntityList::Kind::regex) {
        return;
    }
    const FieldMask inField = m_texts->fieldMask();
    const bool isSynonym = list.kind == EntityList::Kind::synonym;
    const std::string& entity = isSynonym ? list.entity : list.name;
    bool hasMasked = false;
    for (std::string& entry : list.entries) {
        const std::string before = entry;
        maskField(entity, entry, inField);
        hasMasked = hasMasked || entry != before;
    }
    if (isSynonym) { // As for a span, the canonical value may lack what gave the number away.
        maskField(hasMasked ? "phone" : entity, list.name, inField);
    }
}

std::vector<MaskFinding> Masker::findings() const {
    std::vector<MaskFinding> found = m_texts->findings();
    std::erase_if(found, [](const MaskFinding& finding) { return finding.count == 0; });
    return found;
}

std::optional<Row> unmasked(Row relabelled, const Row& masked, const Row& original, std::span<const MaskMove> moves) {
    const std::span<const Span> asMasked = masked.meaning.spans();
    if (relabelled.text != masked.text || asMasked.size() != original.meaning.spans().size()) {
        return std::nullopt;
    }
    std::vector<Move> back(moves.size());
    std::ranges::transform(moves, back.begin(), [](const Move& move) {
        return Move{.start = move.newStart, .end = move.newEnd, .newStart = move.start, .newEnd = move.end};
    });
    Offset reached{};
    for (Span& span : relabelled.meaning.slots ? std::span(*relabelled.meaning.slots) : std::span<Span>()) {
        const auto old = std::ranges::find_if(asMasked, [&](const Span& one) {
            return one.start == span.start && one.end == span.end && one.details == span.details;
        });
        if (old != asMasked.end()) {
            const Span& own = original.meaning.spans()[static_cast<std::size_t>(old - asMasked.begin())];
            span = {.start = own.start, .end = own.end, .label = span.label, .details = own.details};
        } else if (!span.details.empty() && touches(span, back)) {
            return std::nullopt;
        } else {
            span.start = moved(span.start, back, false);
            span.end = moved(span.end, back, true);
        }
        if (span.start < std::exchange(reached, span.end)) {
            return std::nullopt;
        }
    }
    return Row{.text = original.text, .meaning = std::move(relabelled.meaning), .metadata = original.metadata};
}

} // namespace gleaner

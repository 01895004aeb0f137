#include "core/formats/bots/azure_utterances.h"
#include "core/formats/bots/entity_values.h"
#include "core/formats/bots/lu_file.h"
#include "core/formats/bots/service_rules.h"
#include "core/formats/json_arrays.h"
#include "core/formats/json_tree.h"
#include "core/formats/known_formats.h"
#include "core/formats/span_text.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <algorithm>

namespace gleaner {
namespace {

constexpr Loss countedInWords{
    "token_offsets",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln span(s) are counted in words and punctuation marks, as LUIS did before "
                              "schema 2. Check a few, since LUIS may have cut words differently.")};
constexpr Loss pastTheEnd{
    "shortened_spans",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln span(s) ended just past their text, and were shortened. In LUIS a span's "
                              "end is its last character, so check the others.")};

using Range = std::pair<Offset, Offset>;

/// Words, punctuation marks and Chinese characters.
std::vector<Range> tokensOf(std::string_view text) {
    std::vector<Range> tokens;
    std::int32_t at = 0;
    bool isInWord = false;
    for (const char32_t character : toCodePoints(text)) {
        const bool isOfWord = (QChar::isLetterOrNumber(character) || QChar::isMark(character)) &&
                              QChar::script(character) != QChar::Script_Han;
        if (isOfWord && isInWord) {
            tokens.back().second = Offset{at + 1};
        } else if (!QChar::isSpace(character)) {
            tokens.emplace_back(Offset{at}, Offset{at + 1});
        }
        isInWord = isOfWord;
        ++at;
    }
    return tokens;
}

/// Where the words that LUIS cut a text into stand in it. None if one is missing.
std::vector<Range> placesOf(TreeValue words, std::string_view text) {
    const auto lowered = [](std::string_view utf8) {
        std::u32string letters;
        for (const char32_t character : toCodePoints(utf8)) {
            letters += QChar::toLower(character);
        }
        return letters;
    };
    const std::u32string whole = lowered(text);
    std::vector<Range> tokens;
    tokens.reserve(words.size());
    std::size_t at = 0;
    for (const TreeValue word : words) {
        const std::u32string letters = lowered(word.text());
        for (; at < whole.size() && QChar::isSpace(whole[at]); ++at) {
        }
        if (whole.compare(at, letters.size(), letters) != 0) {
            return {};
        }
        tokens.emplace_back(Offset{static_cast<std::int32_t>(at)},
                            Offset{static_cast<std::int32_t>(at + letters.size())});
        at += letters.size();
    }
    return tokens;
}

TreeValue firstOf(TreeValue label) {
    return label.firstOf({"startPos", "startCharIndex", "startTokenIndex"});
}

TreeValue lastOf(TreeValue label) {
    return label.firstOf({"endPos", "endCharIndex", "endTokenIndex"});
}

/// Reads the labels of one text.
class Labels {
public:
    Labels(std::string_view text, TreeValue words, bool countsTokens, RowSink& sink)
        : m_units(text, UnitMap::Unit::utf16), m_length(m_units.position(Offset{countCodePoints(text)})),
          m_tokens(countsTokens ? tokensOf(text) : placesOf(words, text)), m_guessesTokens(countsTokens),
          m_sink(&sink) {}

    // NOLINTNEXTLINE(misc-no-recursion): the parser bounds the depth
    Parsed<void> operator()(TreeValue label, std::vector<Span>& spans) const {
        const Parsed<Range> range = rangeOf(label);
        if (!range) {
            return tl::make_unexpected(range.error());
        }
        JsonObject details;
        if (const std::string_view role = label["role"].text(); !role.empty()) {
            details.text(spanKey::role, role);
        }
        label.addTo(details, {"entity", "entityName", "childName", "startPos", "endPos", "startCharIndex",
                              "endCharIndex", "startTokenIndex", "endTokenIndex", "role", "children"});
        spans.push_back({.start = range->first,
                         .end = range->second,
                         .label = label.firstOf({"entity", "entityName", "childName"}).string(),
                         .details = details.jsonOrEmpty()});
        for (const TreeValue child : label["children"]) {
            if (Parsed<void> outcome = (*this)(child, spans); !outcome) {
                return outcome;
            }
        }
        return {};
    }

private:
    [[nodiscard]] Parsed<Range> rangeOf(TreeValue label) const {
        const std::optional<std::int32_t> first = firstOf(label).integer();
        const std::optional<std::int32_t> last = lastOf(label).integer();
        if (!first || !last) {
            return tl::make_unexpected(Tr::tr("an entity needs whole numbers as “startPos” and “endPos”"));
        }
        const bool isInTokens = m_guessesTokens || label["startTokenIndex"];
        if (isInTokens && m_tokens.empty()) {
            return tl::make_unexpected(Tr::tr("the entity counts tokens, but “tokenizedText” does not spell the text"));
        }
        const auto limit = isInTokens ? static_cast<std::int32_t>(m_tokens.size()) - 1 : m_length;
        if (*first < 0 || *last < *first || *last > limit) {
            return tl::make_unexpected(Tr::tr("the entity from %1 to %2 is out of range").arg(*first).arg(*last));
        }
        if (isInTokens) {
            m_sink->note(countedInWords, label.line(), m_guessesTokens ? 1 : 0);
            return Range(m_tokens[static_cast<std::size_t>(*first)].first,
                         m_tokens[static_cast<std::size_t>(*last)].second);
        }
        m_sink->note(pastTheEnd, label.line(), *last == m_length ? 1 : 0);
        const Parsed<Offset> start = m_units.offset(*first);
        const Parsed<Offset> end = m_units.offset(std::min(*last + 1, m_length));
        if (!start || !end) {
            return tl::make_unexpected(start ? end.error() : start.error());
        }
        return Range(*start, *end);
    }

    UnitMap m_units;
    std::int32_t m_length;
    std::vector<Range> m_tokens;
    bool m_guessesTokens;
    RowSink* m_sink;
};

void readDefinitions(TreeValue app, RowSink& sink) {
    for (const TreeValue list : app["closedLists"]) {
        EntityValues values;
        for (const TreeValue value : list["subLists"]) {
            values.add(value["canonicalForm"].text(), textsIn(value["list"]));
        }
        values.keepIn(sink, list["name"].string());
    }
    for (const TreeValue regex : app.firstOf({"regex_entities", "regexEntities"})) {
        sink.keep({.kind = EntityList::Kind::regex,
                   .name = regex["name"].string(),
                   .entries = {regex["regexPattern"].string()}});
    }
    const auto count = [&](const Loss& loss, TreeValue list) {
        sink.note(loss, list.line(), static_cast<std::int64_t>(list.size()));
    };
    count(loss::pattern, app["patterns"]);
    for (const char* key : {"prebuiltEntities", "bing_entities", "phraselists", "model_features", "regex_features"}) {
        count(loss::definition, app[key]);
    }
}

TreeValue utterancesOf(TreeValue app) {
    return app.firstOf({"utterances", "LabeledTestSetUtterances"});
}

/// Without a language, which would make it CLU's.
bool hasLuisKeys(TreeValue utterance) {
    return utterance.firstOf({"intentName", "intentLabel"}) ? utterance["entityLabels"].line() > 0
                                                            : utterance["entities"] && utterance.size() == 3;
}

Fit fit(Input& input) {
    if (isLuFile(input)) {
        return Fit::certain;
    }
    const TreeValue app = input.firstRecords().at(0);
    if (!app["text"] &&
        (app["luis_schema_version"] || app["closedLists"].isList() || app["LabeledTestSetUtterances"].isList())) {
        return Fit::certain;
    }
    const TreeValue utterances = looseUtterancesIn(input);
    if (!utterances) {
        return Fit::no;
    }
    const Tree labels = firstLabelsIn(input);
    if (const TreeValue label = labels.root().at(0)) {
        return firstOf(label) || lastOf(label) ? Fit::certain : Fit::no;
    }
    return areWithoutLabels(utterances) && std::ranges::all_of(utterances, hasLuisKeys) ? Fit::likely : Fit::no;
}

void read(Input& input, RowSink& sink) {
    if (isLuFile(input) || input.head().find_first_of("#>") == input.head().find_first_not_of(" \t\r\n")) {
        readLuFile(input.lines(), sink);
        return;
    }
    const Tree tree = readJsonDocument(input.lines());
    const TreeValue app = tree.root();
    const TreeValue utterances = app.isList() ? app : utterancesOf(app);
    if (!utterances.isList()) {
        sink.refuse(Tr::tr("expected a LUIS app with a list of “utterances”, or such a list"), app.line());
    }
    const std::string_view version = app["luis_schema_version"].text();
    const bool countsTokens = version.starts_with("1.") || version.starts_with("0.");
    for (const TreeValue utterance : utterances) {
        readAzureUtterance(utterance, sink, [&](std::string_view text) {
            return LabelReader(Labels(text, utterance["tokenizedText"], countsTokens, sink));
        });
    }
    readDefinitions(app, sink);
    noteUnusedIntents(app["intents"], utterances, sink);
}

} // namespace

const Format luisFormat{
    .name = "luis", .title = "LUIS", .extensions = "json lu", .kind = Format::Kind::bot, .fit = fit, .read = read};

} // namespace gleaner

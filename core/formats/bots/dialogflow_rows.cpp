#include "core/formats/bots/dialogflow_rows.h"

#include "core/formats/bots/dialogflow_names.h"
#include "core/text/utf8.h"

namespace gleaner::dialogflow {
namespace {

constexpr std::int32_t phraseLength = 768;
constexpr Loss longPhrase{
    "long_phrases",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln text(s) are longer than Dialogflow allows. They were written whole.")};

} // namespace

Marks::Marks(const Edition& edition, const Row& row) : count(edition.usualCount) {
    for (const JsonField& field : fieldsOf(row.metadata)) {
        if (field.name == rowKey::id && isUuid(field.text)) {
            id = field.text;
        } else if (field.name == rowKey::language) {
            language = languageCode(field.text);
            hasMore = hasMore || language.empty();
        } else if (const std::int32_t times = wholeNumberIn(field.display()).value_or(0);
                   field.name == edition.countKey && times > edition.usualCount) {
            count = times;
        } else {
            hasMore = true;
        }
    }
}

Details::Details(const Span& span) {
    for (const JsonField& field : fieldsOf(span.details)) {
        if (field.name == spanKey::type && !field.text.empty()) {
            type = field.text.substr(field.text.starts_with('@') ? 1 : 0);
        } else {
            value = field.name == spanKey::value ? std::string(trimmed(field.text)) : value;
            hasMore = true;
        }
    }
}

Phrase phraseFor(const Row& row, const Marks& marks, std::string_view intent, const std::string& language,
                 std::set<std::string>& ids, Losses& losses) {
    Phrase phrase{.id = marks.id.empty() ? stableId({intent, language, row.text}) : marks.id,
                  .language = language,
                  .count = marks.count};
    if (marks.id.empty() && !ids.insert(phrase.id).second) {
        phrase.id.clear(); // Dialogflow gives it one.
    }
    if (marks.hasMore) {
        losses.note(loss::metadata);
    }
    if (countCodePoints(row.text) > phraseLength) {
        losses.note(longPhrase);
    }
    return phrase;
}

} // namespace gleaner::dialogflow

#include "core/text/language.h"

#include "core/text/tokenizer.h"
#include "core/text/utf8.h"

#include <unicode/uchar.h>
#include <unicode/uloc.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <array>
#include <cstdio> // CLD2's header needs it.
#include <span>
#include <string>
#include <vector>

#include <cld2/internal/cld2tablesummary.h>
#include <cld2/public/compact_lang_det.h>
#include <cld2/public/encodings.h>

namespace CLD2 {
// The table of letter groups. CLD2 has names for many more languages than this was trained on.
extern const CLD2TableSummary kQuad_obj; // NOLINT(readability-identifier-naming)
} // namespace CLD2

// A text is foreign if it is in another script, or if CLD2, told what to expect, finds another language however one
// takes away what could be a name.

namespace gleaner {
namespace {

constexpr std::size_t fewestWords = 3;
constexpr std::size_t mostWords = 60; ///< That are looked at.
constexpr int shortestName = 5;       ///< Shorter words are mostly articles, pronouns and the like.

struct Expected {
    CLD2::Language language = CLD2::UNKNOWN_LANGUAGE;
    std::vector<UScriptCode> scripts;
};

struct Word {
    std::string_view text;
    UScriptCode script = USCRIPT_COMMON;
    int letters = 0;
    bool isCapitalised = false;
};

/// Those of the tag, or else the usual ones of its language.
std::vector<UScriptCode> scriptsOf(const std::string& tag) {
    std::array<char, ULOC_FULLNAME_CAPACITY> locale{};
    std::array<UScriptCode, 4> scripts{};
    UErrorCode status = U_ZERO_ERROR;
    uloc_addLikelySubtags(tag.c_str(), locale.data(), locale.size() - 1, &status);
    const int count = uscript_getCode(locale.data(), scripts.data(), scripts.size(), &status);
    return {scripts.begin(), scripts.begin() + (U_SUCCESS(status) != 0 ? count : 0)};
}

Expected expectedFor(std::string_view tag) {
    const std::string code = foldedForm(tag.substr(0, tag.find_first_of("-_")));
    Expected expected{.language = CLD2::GetLanguageFromName(code == "fil" ? "tl" : code.c_str()),
                      .scripts = scriptsOf(std::string(tag))};
    // Serbian, for one, is written in two.
    for (int place = 0; place < 2 && expected.language != CLD2::UNKNOWN_LANGUAGE; ++place) {
        const char* name = CLD2::ULScriptCode(CLD2::LanguageRecognizedScript(expected.language, place));
        expected.scripts.push_back(static_cast<UScriptCode>(u_getPropertyValueEnum(UCHAR_SCRIPT, name)));
    }
    return expected;
}

bool isEastAsian(UScriptCode script) {
    return script == USCRIPT_HAN || script == USCRIPT_HIRAGANA || script == USCRIPT_KATAKANA;
}

/// In scripts written without spaces, as many letters as a word usually has count as one.
bool isFull(const Word& word) {
    const bool hasSpaces = uscript_breaksBetweenLetters(word.script) == 0;
    return !hasSpaces && word.letters >= (isEastAsian(word.script) ? 2 : 4);
}

/// The runs of letters of one script.
std::vector<Word> wordsOf(std::string_view text) {
    std::vector<Word> words;
    bool isInWord = false;
    for (std::size_t at = 0; at < text.size() && words.size() < mostWords;) {
        const std::size_t start = at;
        const auto letter = static_cast<UChar32>(nextCodePoint(text, at));
        UErrorCode status = U_ZERO_ERROR;
        const UScriptCode script = uscript_getScript(letter, &status);
        const bool isMark = (U_GET_GC_MASK(letter) & (U_GC_M_MASK | U_GC_LM_MASK)) != 0;
        if (!isMark && u_isalpha(letter) != 0 && script != USCRIPT_COMMON) {
            if (!isInWord || words.back().script != script || isFull(words.back())) {
                words.push_back({text.substr(start, 0), script, 0, u_isupper(letter) != 0});
            }
            ++words.back().letters;
            isInWord = true;
        } else {
            isInWord = isInWord && isMark;
        }
        if (isInWord) {
            words.back().text = {words.back().text.data(), text.data() + at};
        }
    }
    return words;
}

bool isTrainedOn(CLD2::Language language, UScriptCode script) {
    if (isEastAsian(script) || script == USCRIPT_HANGUL) {
        return language == CLD2::JAPANESE || language == CLD2::KOREAN;
    }
    static const std::string trained = std::string(" ") + CLD2::kQuad_obj.kRecognizedLangScripts;
    const std::string entry = std::string(" ") + CLD2::LanguageCode(language) + '-' + uscript_getShortName(script);
    return trained.find(entry) != std::string::npos;
}

/// Without the words that `isLeftOut` picks by their places.
template <class Choice>
bool readsAsAnother(std::span<const Word> words, CLD2::Language language, const Choice& isLeftOut) {
    std::string text;
    for (std::size_t place = 0; place < words.size(); ++place) {
        if (!isLeftOut(place)) {
            text.append(words[place].text).append(isEastAsian(words[place].script) ? "" : " ");
        }
    }
    const CLD2::CLDHints hints{CLD2::LanguageCode(language), nullptr, CLD2::UNKNOWN_ENCODING, CLD2::UNKNOWN_LANGUAGE};
    std::array<CLD2::Language, 3> found{};
    std::array<int, 3> percents{};
    std::array<double, 3> scores{};
    int bytes = 0;
    bool isReliable = false;
    CLD2::ExtDetectLanguageSummary(text.c_str(), static_cast<int>(text.size()), true, &hints, CLD2::kCLDFlagBestEffort,
                                   found.data(), percents.data(), scores.data(), nullptr, &bytes, &isReliable);
    // A sentence is too little to tell Danish from Norwegian, or Malay from Indonesian.
    const int family = CLD2::LanguageCloseSet(language);
    const auto isOwn = [&](CLD2::Language other) {
        return other == language || (family != 0 && CLD2::LanguageCloseSet(other) == family);
    };
    return found[0] != CLD2::UNKNOWN_LANGUAGE && std::ranges::none_of(found, isOwn);
}

bool isInAnotherLanguage(std::span<const Word> words, CLD2::Language language) {
    const auto isProperName = [&](std::size_t place) { return place > 0 && words[place].isCapitalised; };
    if (words.size() < fewestWords || !readsAsAnother(words, language, [](std::size_t) { return false; }) ||
        !readsAsAnother(words, language, isProperName)) {
        return false;
    }
    for (std::size_t name = 0; name < words.size(); ++name) {
        const bool mayBeName = words[name].letters >= shortestName || isEastAsian(words[name].script);
        if (mayBeName && !readsAsAnother(words, language, [&](std::size_t place) { return place == name; })) {
            return false;
        }
    }
    return true;
}

} // namespace

bool isForeign(std::string_view text, std::string_view language) {
    const Expected expected = expectedFor(language);
    if (expected.language == CLD2::UNKNOWN_LANGUAGE) {
        return false;
    }
    std::vector<Word> words = wordsOf(text);
    const auto isInOtherScript = [&](const Word& word) {
        return std::ranges::count(expected.scripts, word.script) == 0;
    };
    const auto notLatin = static_cast<std::size_t>(std::ranges::count_if(
        words, [&](const Word& word) { return word.script != USCRIPT_LATIN && isInOtherScript(word); }));
    const std::size_t others = std::erase_if(words, isInOtherScript);
    // Every language takes in names and titles in Latin letters, however long.
    if (words.empty() ? notLatin > 0 || others >= fewestWords : notLatin >= fewestWords && notLatin > words.size()) {
        return true;
    }
    std::erase_if(words, [&](const Word& word) { return !isTrainedOn(expected.language, word.script); });
    return isInAnotherLanguage(words, expected.language);
}

} // namespace gleaner

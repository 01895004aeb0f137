#include "core/formats/logs/mask_fields.h"

#include "core/formats/json_tree.h"
#include "core/formats/json_writer.h"
#include "core/text/ascii.h"
#include "core/text/name_words.h"

#include <algorithm>
#include <map>

namespace gleaner {
namespace {

/// None for a time or a measure, whose digits stay.
using Setting = std::optional<NumberSetting>;

Setting settingOf(std::string_view key) {
    const std::string words = ' ' + inWords(key) + ' ';
    const auto has = [&](std::initializer_list<std::string_view> parts) {
        return std::ranges::any_of(parts, [&](std::string_view part) { return words.find(part) != std::string::npos; });
    };
    if (has({"timestamp", " time ", " date ", " datetime ", " ts ", " created ", " updated ", "confidence",
             " score "}) ||
        words.ends_with(" at ")) {
        return std::nullopt;
    }
    if (has({"phone", " mobile ", " tel ", "telefon", " msisdn ", " caller ", " ani ", " fax ", " cell "})) {
        return NumberSetting::phone;
    }
    if (has({" conversation", " conv ", " sender", " session", " user", " chat ", " contact", " wa ", " from ", " to ",
             " recipient", " author", " thread "})) {
        return NumberSetting::person;
    }
    return has({" id ", " ids ", "uid ", " order", " invoice", " ticket", " version "}) && !has({" card "})
               ? NumberSetting::id
               : NumberSetting::prose;
}

/// A log has the same few keys in every row.
Setting rememberedSettingOf(std::string_view key) {
    constexpr std::size_t mostKeys = 1000;
    thread_local std::map<std::string, Setting, std::less<>> known;
    if (const auto found = known.find(key); found != known.end()) {
        return found->second;
    }
    return known.size() < mostKeys ? known.emplace(key, settingOf(key)).first->second : settingOf(key);
}

/// An ISO 8601 time, or a decimal.
bool isMeasure(std::string_view text) {
    constexpr std::size_t longest = 40;
    const bool isDate = text.size() >= 10 && text[4] == '-' && text[7] == '-';
    return text.size() <= longest && !text.empty() && isDigit(text.front()) &&
           (isDate
                ? text.find_first_not_of("0123456789-:.,+TZ ") == std::string_view::npos
                : std::ranges::count_if(text, std::not_fn(isDigit)) == 1 && text.find('.') != std::string_view::npos);
}

std::optional<std::string> maskedValue(std::string_view text, Setting byKey, NumberSetting usual,
                                       const FieldMask& mask) {
    if (isMeasure(text) || (!byKey && std::ranges::all_of(text, isDigit))) {
        return std::nullopt;
    }
    // Several words are prose under any key, such as "user_message". A user's id may be a number with spaces.
    const bool isNumber = text.find_first_not_of("0123456789+-./() ") == std::string_view::npos;
    const bool isOneWord = text.find(' ') == std::string_view::npos || (isNumber && byKey == NumberSetting::person);
    const NumberSetting setting = byKey.value_or(NumberSetting::id);
    return mask(text,
                setting == NumberSetting::prose || (!isOneWord && setting != NumberSetting::phone) ? usual : setting);
}

/// Gathers the masked JSON, which stays empty until a value changes.
struct Rewriting {
    std::string_view source;
    NumberSetting usual;
    const FieldMask* mask;
    std::string masked{};
    std::size_t copied = 0;

    // NOLINTNEXTLINE(misc-no-recursion): the parser bounds the depth
    void visit(TreeValue value, Setting outer) {
        for (const TreeValue member : value) {
            Setting setting = value.isObject() ? rememberedSettingOf(member.key()) : outer;
            if (value.isObject() && setting == NumberSetting::id && outer == NumberSetting::person) {
                setting = outer; // "sender": {"id": …}
            }
            member.isObject() || member.isList() ? visit(member, setting) : replace(member, setting);
        }
    }

    void replace(TreeValue value, Setting byKey) {
        const std::string_view text = value.text();
        if (!value.isString() && (text.empty() || !std::ranges::all_of(text, isDigit))) {
            return;
        }
        if (const std::optional<std::string> changed = maskedValue(text, byKey, usual, *mask)) {
            masked += source.substr(copied, value.firstByte() - copied);
            masked += value.isString() || changed->starts_with('0') ? jsonString(*changed) : *changed;
            copied = value.endByte();
        }
    }
};

} // namespace

void maskField(std::string_view key, std::string& value, const FieldMask& mask) {
    if (auto masked = maskedValue(value, rememberedSettingOf(key), NumberSetting::prose, mask)) {
        value = std::move(*masked);
    }
}

void maskFields(std::string& json, NumberSetting usual, const FieldMask& mask) {
    if (json.empty()) {
        return;
    }
    const Parsed<Tree> tree = parseJsonTree(json);
    Rewriting rewriting{.source = json, .usual = usual, .mask = &mask};
    rewriting.visit(tree ? tree->root() : TreeValue(), NumberSetting::prose);
    if (rewriting.copied > 0) {
        json = rewriting.masked + json.substr(rewriting.copied);
    }
}

} // namespace gleaner

#include "core/formats/bots/service_rules.h"

#include "core/text/tokenizer.h"

#include <algorithm>

namespace gleaner {

const std::string& ServiceNames::of(const std::string& name, const std::string& variant) {
    const auto [entry, isNew] = m_given.try_emplace({name, variant});
    std::string& given = entry->second;
    if (isNew) {
        given = m_respell(name, 1);
        const auto [first, isFree] = m_taken.try_emplace(twinKeyOf(given), 1);
        for (bool isFound = isFree; !isFound; isFound = m_taken.try_emplace(twinKeyOf(given), 1).second) {
            given = m_respell(name, ++first->second);
        }
        m_losses->note(loss::respeltName, given != name ? 1 : 0);
    }
    return given;
}

std::vector<IntentRows> rowsForService(const Outgoing& outgoing, const std::string& fallback, ServiceNames& names,
                                       Losses& losses) {
    std::vector<IntentRows> intents;
    IntentRows negatives{.name = names.of(fallback), .isNegative = true};
    for (IntentRows& intent : rowsByIntent(outgoing, losses)) {
        const bool hasItsName = intent.rows.front().meaning.intent == fallback;
        if (intent.isNegative || intent.name == fallback) {
            losses.note(loss::renamedNegative, hasItsName ? 0 : std::ssize(intent.rows));
            std::ranges::move(intent.rows, std::back_inserter(negatives.rows));
        } else {
            intent.name = names.of(intent.name);
            intents.push_back(std::move(intent));
        }
    }
    if (!negatives.rows.empty()) {
        intents.push_back(std::move(negatives));
    }
    return intents;
}

void writeListInLines(std::span<const std::string> items, std::size_t indent,
                      const std::function<void(std::string_view)>& write) {
    const std::string between = std::string(",\n").append(indent + 2, ' ');
    write("[");
    for (const std::string& item : items) {
        write(std::string_view(between).substr(&item == items.data() ? 1 : 0));
        write(item);
    }
    write(std::string_view(between).substr(1, items.empty() ? 0 : indent + 1));
    write("]");
}

std::string jsonListInLines(std::span<const std::string> items, std::size_t indent) {
    std::string json;
    writeListInLines(items, indent, [&](std::string_view piece) { json += piece; });
    return json;
}

} // namespace gleaner

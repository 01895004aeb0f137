#include "core/learn/background.h"

#include "core/model/random.h"
#include "core/pool/key_index.h"
#include "core/text/tokenizer.h"

namespace gleaner {

Background Background::without(std::span<const TwinKey> twins) const {
    const KeyIndex<TwinKey> dropped(twins);
    Background rest{.lists = lists};
    Tokenizer tokenizer;
    for (const std::string& text : texts) {
        tokenizer.split(text);
        if (!dropped.contains(tokenizer.twin())) {
            rest.texts.push_back(text);
        }
    }
    return rest;
}

std::uint64_t Background::hash() const {
    std::uint64_t sum = 0;
    const auto add = [&](const std::vector<std::string>& strings) {
        sum = combine(sum, strings.size());
        for (const std::string& next : strings) {
            sum = combine(sum, std::hash<std::string>()(next));
        }
    };
    add(texts);
    std::ranges::for_each(lists, add);
    return sum;
}

} // namespace gleaner

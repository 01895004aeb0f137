#include "core/model/schema.h"

#include <algorithm>
#include <array>

namespace gleaner {
namespace {

constexpr std::array entriesOfKind{&Schema::domains, &Schema::intents, &Schema::slots};

} // namespace

const Schema::Entries& Schema::entries(NameKind kind) const {
    return this->*entriesOfKind.at(static_cast<std::size_t>(kind));
}

Schema::Entries& Schema::entries(NameKind kind) {
    return this->*entriesOfKind.at(static_cast<std::size_t>(kind));
}

const Schema::Entry* Schema::find(NameId name) const {
    const auto found = entries(name.kind).find(name.id);
    return found == entries(name.kind).end() ? nullptr : &found->second;
}

std::int32_t Schema::current(NameId name) const {
    for (auto merged = successors.find(name); merged != successors.end(); merged = successors.find(name)) {
        name.id = merged->second;
    }
    return find(name) != nullptr ? name.id : noId;
}

Label Schema::current(Label label) const {
    if (label.slots) {
        for (SlotSpan& span : *label.slots) {
            span.slot = current({NameKind::slot, span.slot});
        }
        std::erase_if(*label.slots, [](const SlotSpan& span) { return span.slot == noId; });
    }
    if (label.intent != noId) {
        label.intent = current({NameKind::intent, label.intent});
        label.domain = label.intent == noId ? noId : intents.at(label.intent).domain;
    } else {
        label.domain = label.slots && !label.slots->empty() ? current({NameKind::domain, label.domain}) : noId;
    }
    return label.domain == noId ? Label() : label;
}

Meaning Schema::named(const Label& label) const {
    Meaning meaning;
    if (label.domain != noId) {
        meaning.domain = domains.at(label.domain).name;
    }
    if (label.intent != noId) {
        meaning.intent = intents.at(label.intent).name;
    }
    if (label.slots) {
        auto& spans = meaning.slots.emplace();
        for (const SlotSpan& span : *label.slots) {
            spans.push_back(
                {.start = span.start, .end = span.end, .label = slots.at(span.slot).name, .details = span.details});
        }
    }
    return meaning;
}

std::vector<NameId> namesIn(const Label& label) {
    std::vector<NameId> names;
    const auto add = [&](NameId name) {
        if (name.id != noId && std::ranges::find(names, name) == names.end()) {
            names.push_back(name);
        }
    };
    add({NameKind::domain, label.domain});
    add({NameKind::intent, label.intent});
    for (const SlotSpan& span : label.spans()) {
        add({NameKind::slot, span.slot});
    }
    return names;
}

} // namespace gleaner

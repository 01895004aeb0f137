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
    // Bounded, so that a ring of merges can be noticed and refused.
    for (std::size_t merges = 0; merges < successors.size() && successors.contains(name); ++merges) {
        name.id = successors.at(name);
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

bool Schema::keepsNamesOf(const Schema& earlier) const {
    return std::ranges::all_of(allNameKinds, [&](NameKind kind) {
        return std::ranges::all_of(earlier.entries(kind), [&](const auto& old) {
            const Entry* now = find({kind, old.first});
            return now != nullptr && now->name == old.second.name && now->domain == old.second.domain;
        });
    });
}

std::optional<Label> Schema::numbered(const Meaning& meaning) const {
    bool isComplete = true;
    const auto idOf = [&](const Entries& among, const std::string& name, DomainId domain = noId) {
        const auto found = std::ranges::find_if(
            among, [&](const auto& entry) { return entry.second.domain == domain && entry.second.name == name; });
        isComplete &= found != among.end() || name.empty();
        return found != among.end() ? found->first : noId;
    };
    Label label{.domain = idOf(domains, meaning.domain)};
    label.intent = idOf(intents, meaning.intent, label.domain);
    if (meaning.slots) {
        auto& spans = label.slots.emplace();
        for (const Span& span : *meaning.slots) {
            spans.push_back(
                {.start = span.start, .end = span.end, .slot = idOf(slots, span.label), .details = span.details});
        }
    }
    return isComplete ? std::optional(std::move(label)) : std::nullopt;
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

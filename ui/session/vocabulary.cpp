#include "ui/session/vocabulary.h"

#include "core/task/tr.h"
#include "ui/widgets/theme.h"

#include <array>

namespace gleaner::ui {
namespace {

/// Each slot takes the colour that its domains have used least, so slots that meet in one utterance seldom share one.
std::map<SlotId, int> spreadColours(const Schema& schema) {
    using Uses = std::array<int, slotColourCount>;
    std::map<SlotId, std::vector<DomainId>> domainsOf;
    for (const auto& [id, domain] : schema.domains) {
        for (const SlotId slot : domain.slots) {
            domainsOf[slot].push_back(id);
        }
    }
    std::map<DomainId, Uses> used;
    std::map<SlotId, int> colours;
    for (const auto& [slot, domains] : domainsOf) {
        Uses uses{};
        for (const DomainId domain : domains) {
            std::ranges::transform(uses, used[domain], uses.begin(), std::plus());
        }
        const int colour = colours[slot] = static_cast<int>(std::ranges::min_element(uses) - uses.begin());
        for (const DomainId domain : domains) {
            ++used[domain].at(colour);
        }
    }
    return colours;
}

} // namespace

Vocabulary::Vocabulary(Schema schema)
    : m_schema(std::move(schema)), m_ids(m_schema), m_slotColours(spreadColours(m_schema)) {
    for (const NameKind kind : allNameKinds) {
        for (const auto& [id, entry] : m_schema.entries(kind)) {
            if (!entry.notes.hotkey.empty()) {
                m_hotkeys.emplace(QKeySequence::fromString(qt(entry.notes.hotkey)), NameId{kind, id});
            }
        }
    }
}

NameId Vocabulary::intentOf(const Meaning& meaning) const {
    return {NameKind::intent, m_ids.intent(m_ids.domain(meaning.domain), meaning.intent)};
}

bool Vocabulary::knows(const Meaning& meaning) const {
    const std::optional<Label> label = m_schema.numbered(meaning);
    return label && std::ranges::all_of(label->spans(), [&](const SlotSpan& span) {
               return m_schema.domains.at(label->domain).slots.contains(span.slot);
           });
}

QString Vocabulary::fullName(NameId name) const {
    const Schema::Entry* entry = m_schema.find(name);
    if (entry == nullptr || name.kind != NameKind::intent) {
        return entry == nullptr ? QString() : qt(entry->name);
    }
    return qt(m_schema.domains.at(entry->domain).name + " / " + entry->name);
}

QColor Vocabulary::colourOf(NameId name) const {
    if (const Schema::Entry* entry = m_schema.find(name); entry != nullptr && !entry->notes.colour.empty()) {
        return QColor::fromString(qt(entry->notes.colour));
    }
    if (name.kind != NameKind::slot) {
        return {};
    }
    const auto spread = m_slotColours.find(name.id);
    return slotColour(spread != m_slotColours.end() ? spread->second : slotColourCount - 1);
}

void Vocabulary::carryOver(Meaning& meaning, const Vocabulary& earlier) const {
    // Returns the name's present entry, and leaves the spelling alone if it had no id.
    const auto follow = [&](NameId name, std::string& spelling) {
        const Schema::Entry* entry = m_schema.find({name.kind, m_schema.current(name)});
        if (name.id != noId) {
            spelling = entry != nullptr ? entry->name : std::string();
        }
        return entry;
    };
    const NameId domain{NameKind::domain, earlier.m_ids.domain(meaning.domain)};
    if (const Schema::Entry* intent = follow(earlier.intentOf(meaning), meaning.intent)) {
        meaning.domain = m_schema.domains.at(intent->domain).name;
    } else if (follow(domain, meaning.domain); meaning.domain.empty()) {
        meaning.intent.clear();
    }
    if (meaning.slots) {
        for (Span& span : *meaning.slots) {
            follow(earlier.slotNamed(span.label), span.label);
        }
        std::erase_if(*meaning.slots, [](const Span& span) { return span.label.empty(); });
    }
}

} // namespace gleaner::ui

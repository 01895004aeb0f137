#include "core/evaluate/foreign_names.h"

#include "core/task/error.h"
#include "core/task/tr.h"
#include "core/text/tokenizer.h"

#include <QRegularExpression>

namespace gleaner {
namespace {

/// The same for "WhisperMode", "whisper mode" and "whisper_mode".
TwinKey looseKeyOf(const std::string& name) {
    static const QRegularExpression gaps(QStringLiteral(R"((?<=\p{L})[\s_-]+(?=\p{L}))"));
    return twinKeyOf(qt(name).remove(gaps).toStdString());
}

} // namespace

ForeignNames::ForeignNames(Schema schema) : m_schema(std::move(schema)) {
    for (const NameKind kind : allNameKinds) {
        std::unordered_map<TwinKey, TwinKey> spellings;
        for (const auto& [id, entry] : m_schema.entries(kind)) {
            const TwinKey exact = twinKeyOf(entry.name);
            if (const auto known = spellings.try_emplace(looseKeyOf(entry.name), exact).first; known->second != exact) {
                m_isStrict = true;
            }
        }
    }
    for (const auto& [id, entry] : m_schema.domains) {
        m_domains[keyOf(entry.name)] = id;
    }
    for (const auto& [id, entry] : m_schema.slots) {
        m_slots[keyOf(entry.name)] = id;
    }
    for (const auto& [id, entry] : m_schema.intents) {
        index(id);
    }
}

Label ForeignNames::label(const Meaning& meaning, DomainId likely) {
    Label label;
    if (!meaning.intent.empty() && meaning.domain.empty()) {
        label.intent = intentAlone(meaning.intent, likely);
        label.domain = m_schema.intents.at(label.intent).domain;
    } else if (!meaning.intent.empty()) {
        label.domain = domain(meaning.domain);
        label.intent = intent(label.domain, meaning.intent);
    } else if (!meaning.domain.empty() && meaning.isLabelled()) {
        label.domain = domain(meaning.domain);
    }
    if (meaning.slots) {
        for (auto& spans = label.slots.emplace(); const Span& span : *meaning.slots) {
            spans.push_back({.start = span.start, .end = span.end, .slot = slot(span.label)});
        }
    }
    return label;
}

std::vector<IntentId> ForeignNames::intentsNamed(const std::string& name) {
    std::vector<IntentId> found;
    for (const auto& [home, id] : m_intents[keyOf(name)]) {
        found.push_back(id);
    }
    return found;
}

DomainId ForeignNames::domain(const std::string& name) {
    DomainId& id = m_domains[keyOf(name)];
    return id != noId ? id : id = add(NameKind::domain, {.name = name});
}

IntentId ForeignNames::intent(DomainId domain, const std::string& name) {
    for (const auto& [home, id] : m_intents[keyOf(name)]) {
        if (home == domain) {
            return id;
        }
    }
    const IntentId id = add(NameKind::intent, {.name = name, .domain = domain});
    index(id);
    return id;
}

IntentId ForeignNames::intentAlone(const std::string& name, DomainId likely) {
    const auto& candidates = m_intents[keyOf(name)];
    if (candidates.empty()) {
        return intent(domain(defaultDomain), name);
    }
    const auto found = std::ranges::find(candidates, likely, &std::pair<DomainId, IntentId>::first);
    return (found != candidates.end() ? *found : candidates.front()).second;
}

SlotId ForeignNames::slot(const std::string& name) {
    SlotId& id = m_slots[keyOf(name)];
    return id != noId ? id : id = add(NameKind::slot, {.name = name});
}

std::int32_t ForeignNames::add(NameKind kind, Schema::Entry entry) {
    constexpr std::int32_t mostAdded = 20'000;
    if (++m_added > mostAdded) {
        fail(Tr::tr("The predictions have more than %L1 different names. Do those columns hold intents?")
                 .arg(mostAdded));
    }
    m_schema.entries(kind)[-m_added] = std::move(entry);
    return -m_added;
}

void ForeignNames::index(IntentId id) {
    const Schema::Entry& entry = m_schema.intents.at(id);
    const std::string& home = m_schema.domains.at(entry.domain).name;
    for (const std::string& spelling : {entry.name, home + '/' + entry.name, home + '.' + entry.name}) {
        m_intents[keyOf(spelling)].emplace_back(entry.domain, id);
    }
}

TwinKey ForeignNames::keyOf(const std::string& name) {
    const auto [known, isNew] = m_keys.try_emplace(name);
    return isNew ? known->second = (m_isStrict ? twinKeyOf(name) : looseKeyOf(name)) : known->second;
}

} // namespace gleaner

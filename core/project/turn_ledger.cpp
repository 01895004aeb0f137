#include "core/project/turn_ledger.h"

#include "core/task/parallel.h"
#include "core/task/tr.h"
#include "core/text/tokenizer.h"

#include <xxhash.h>

namespace gleaner {
namespace {

std::uint64_t hashOf(std::string_view text, std::uint64_t seed = 0) {
    return XXH3_64bits_withSeed(text.data(), text.size(), seed);
}

/// None where nothing tells the turn from another user's. Keys are stored, so a change to them is a migration.
std::optional<store::TurnKey> keyOf(const Record& turn, const TurnFacts& facts) {
    const std::string& conversation = facts[Fact::conversation];
    const std::uint64_t saying = hashOf(conversation, static_cast<std::uint64_t>(twinKeyOf(turn.text)));
    if (const std::optional<Moment> time = timeIn(facts[Fact::time]).in(DayOrder::unknown)) {
        return store::TurnKey{.period = *time / 60'000,
                              .hash = hashOf(turn.place, hashOf(std::to_string(*time), saying))};
    }
    const std::string& id = facts[Fact::messageId];
    if (conversation.empty() && id.empty()) {
        return {};
    }
    constexpr std::uint64_t periodsWithoutTime = 1U << 20U;
    const std::string& number = id.empty() ? facts[Fact::position] : id;
    return store::TurnKey{
        .period = -1 - static_cast<std::int64_t>(hashOf(conversation.empty() ? id : conversation) % periodsWithoutTime),
        .hash = hashOf(number.empty() ? turn.place : number, saying)};
}

} // namespace

bool TurnLedger::admit(const Record& turn, std::int64_t ordinal) {
    m_facts.read(turn.metadata);
    std::optional<store::TurnKey> key = keyOf(turn, m_facts);
    if (!key) {
        return true;
    }
    if (!m_own.insert(key->hash).second) {
        return false;
    }
    key->ordinal = ordinal;
    m_keys.push_back(*key);
    recall(key->period);
    return !m_known.contains(key->hash);
}

void TurnLedger::write(ImportId import) {
    std::ranges::sort(m_keys, {}, &store::TurnKey::period);
    const Database& database = m_project.database();
    const Chunks chunks{.total = m_keys.size(), .size = 1U << 16U};
    for (std::size_t chunk = 0; chunk < chunks.count(); ++chunk) {
        const auto keys = std::span(m_keys).first(chunks.end(chunk)).subspan(chunks.begin(chunk));
        store::continueImport(database, import, [&] { store::addTurnKeys(database, import, keys); });
    }
}

void TurnLedger::requireUnchanged(const store::Change& change) const {
    if (!hasTurns() || change.actionsSince(m_begunAt).empty()) {
        return;
    }
    store::StoredTurns stored(change.database());
    KeyIndex<std::uint64_t> known;
    for (const std::int64_t period : m_periods.view().keys) {
        for (const std::uint64_t hash : stored.hashesIn(period)) {
            known.insert(hash);
        }
    }
    if (std::ranges::any_of(m_own.view().keys,
                            [&](auto hash) { return known.contains(hash) != m_known.contains(hash); })) {
        fail(Tr::tr("A log with the same turns was imported or undone while this import ran. Try again."));
    }
}

void TurnLedger::recall(std::int64_t period) {
    if (!m_periods.insert(period).second) {
        return;
    }
    store::StoredTurns& stored =
        m_stored ? *m_stored : m_stored.emplace(m_reading.emplace(required(m_project.again())).database());
    for (const std::uint64_t hash : stored.hashesIn(period)) {
        m_known.insert(hash);
    }
}

} // namespace gleaner

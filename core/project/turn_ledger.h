#pragma once

#include "core/formats/logs/turn_facts.h"
#include "core/formats/record.h"
#include "core/pool/key_index.h"
#include "core/project/project.h"
#include "core/store/turn_store.h"

namespace gleaner {

/// Knows which turns of logs a project has, so that overlapping exports count once. A turn is its conversation, its
/// time and its text.
class TurnLedger {
public:
    explicit TurnLedger(const Project& project)
        : m_project(project), m_begunAt(store::latestRevision(project.database())) {}

    /// For each turn of an import, already masked, with its place in that import. False if the project or this import
    /// has it. Another thread is using the project's connection meanwhile.
    bool admit(const Record& turn, std::int64_t ordinal);
    /// Even turns that the project had are worth an import, which keeps them if the earlier one is undone.
    [[nodiscard]] bool hasTurns() const { return !m_keys.empty(); }
    /// Before the import is published, in transactions of `store::continueImport`.
    void write(ImportId import);
    /// For the change that publishes it. Fails if the project has gained or lost one of its turns meanwhile.
    void requireUnchanged(const store::Change& change) const;

private:
    void recall(std::int64_t period);

    const Project& m_project;
    std::optional<Project> m_reading;
    std::optional<store::StoredTurns> m_stored;
    TurnFacts m_facts;
    KeyIndex<std::int64_t> m_periods; ///< Whose stored turns are among the known.
    KeyIndex<std::uint64_t> m_known;
    KeyIndex<std::uint64_t> m_own;
    std::vector<store::TurnKey> m_keys;
    Revision m_begunAt;
};

} // namespace gleaner

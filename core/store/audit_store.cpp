#include "core/store/audit_store.h"

#include "core/store/label_columns.h"

namespace gleaner::store {

KeptLabels::KeptLabels(const Database& database, const Schema& schema) {
    Statement row = database.query("SELECT utterance, domain, intent, spans FROM live_annotation "
                                   "WHERE revision IN (SELECT id FROM history WHERE action = ?)",
                                   auditAction);
    while (row.next()) {
        m_labels.emplace(row.integer(0), schema.current(LabelColumns::read(row, 1)));
    }
}

bool KeptLabels::contain(UtteranceId row, const Label& label) const {
    const auto [first, end] = m_labels.equal_range(row);
    return std::any_of(first, end, [&](const auto& kept) { return kept.second == label; });
}

std::optional<Label> auditableLabelOf(const Database& database, UtteranceId row) {
    Statement found =
        database.query("SELECT domain, intent, spans FROM accepted_label WHERE utterance = ?1 AND role = ?2 "
                       "AND NOT EXISTS (SELECT 1 FROM undecided WHERE utterance = ?1 AND has_votes = 1)",
                       row, Role::train);
    return found.next() ? std::optional(LabelColumns::read(found, 0)) : std::nullopt;
}

} // namespace gleaner::store

#pragma once

#include "core/model/schema.h"
#include "core/store/database.h"

/// A lead's word on a suspect of the audit is an ordinary decision, under its own entry in the history.
namespace gleaner::store {

constexpr std::string_view auditAction = "audit";

/// The labels that were decided in this way and have not been undone, as they read in the present schema.
class KeptLabels {
public:
    KeptLabels(const Database& database, const Schema& schema);

    [[nodiscard]] bool contain(UtteranceId row, const Label& label) const;

private:
    std::multimap<UtteranceId, Label> m_labels;
};

/// None unless it is a training row on which no votes are open.
std::optional<Label> auditableLabelOf(const Database& database, UtteranceId row);

} // namespace gleaner::store

#pragma once

#include "core/model/row.h"
#include "core/model/schema.h"

#include <QString>

#include <span>
#include <vector>

namespace gleaner::ui {

/// One line of the picker: an intent with its domain, or a slot.
struct LabelChoice {
    std::string domain{};
    std::string name{};
    bool isNew = false;
};

// Both put the best fit first, prefer the given domain, and end with the query as a new name where it is one.

/// A query of the form "domain/intent" makes the new intent in that domain.
std::vector<LabelChoice> intentChoices(const Schema& schema, const std::string& domain, const QString& query);
/// `unsaved` are the draft's spans, whose slots the schema may not have yet.
std::vector<LabelChoice> slotChoices(const Schema& schema, const std::string& domain, std::span<const Span> unsaved,
                                     const QString& query);

} // namespace gleaner::ui

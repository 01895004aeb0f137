#pragma once

#include "core/model/label.h"
#include "core/store/database.h"

namespace gleaner::store {

/// A label as the three columns domain, intent and spans. Each span is a line: its start, end and slot id with a
/// space after each, then its details. Null spans mean that nobody looked.
class LabelColumns {
public:
    explicit LabelColumns(const Label& label);

    /// This object must last until the statement has run.
    void bindTo(Statement& statement) const { statement.bind(orNull(m_domain), orNull(m_intent), m_spans); }

    static Label read(const Statement& row, int firstColumn);

private:
    DomainId m_domain;
    IntentId m_intent;
    std::optional<std::string> m_spans;
};

} // namespace gleaner::store

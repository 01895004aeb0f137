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
    void bindTo(auto& statement) const { statement.bind(orNull(m_domain), orNull(m_intent), m_spans); }

    static Label read(const Statement& row, int firstColumn);

    [[nodiscard]] const std::optional<std::string>& spans() const { return m_spans; }
    static std::vector<SlotSpan> spansIn(std::string_view lines);

private:
    DomainId m_domain;
    IntentId m_intent;
    std::optional<std::string> m_spans;
};

} // namespace gleaner::store

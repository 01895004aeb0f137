#pragma once

#include "core/model/batch.h"
#include "core/text/schema_names.h"

#include <QColor>
#include <QKeySequence>

namespace gleaner::ui {

/// The schema as the window uses it: by name, with colours and hotkeys.
class Vocabulary {
public:
    explicit Vocabulary(Schema schema = {});

    [[nodiscard]] const Schema& schema() const { return m_schema; }
    [[nodiscard]] const SchemaNames& ids() const { return m_ids; }
    [[nodiscard]] NameId intentOf(const Meaning& meaning) const;
    [[nodiscard]] NameId slotNamed(const std::string& name) const { return {NameKind::slot, m_ids.slot(name)}; }
    /// Whether the schema has all its names, and its slots in its domain.
    [[nodiscard]] bool knows(const Meaning& meaning) const;
    /// "domain / intent" for an intent, and an empty string for a name that is gone.
    [[nodiscard]] QString fullName(NameId name) const;

    /// Every slot has one, even a new one. Other names have one only if the lead chose it.
    [[nodiscard]] QColor colourOf(NameId name) const;
    [[nodiscard]] const std::map<QKeySequence, NameId>& hotkeys() const { return m_hotkeys; }

    /// A model's label, which may be older than the schema.
    [[nodiscard]] Meaning meaningOf(const Label& label) const { return m_schema.named(m_schema.current(label)); }
    /// Follows the renames, merges and deletions since an earlier vocabulary. Names that were new there stay.
    void carryOver(Meaning& meaning, const Vocabulary& earlier) const;

private:
    Schema m_schema;
    SchemaNames m_ids;
    std::map<SlotId, int> m_slotColours;
    std::map<QKeySequence, NameId> m_hotkeys;
};

} // namespace gleaner::ui

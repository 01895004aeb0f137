#pragma once

#include "core/model/schema.h"
#include "core/project/importing.h"
#include "ui/editor/notes_writer.h"
#include "ui/widgets/text_table.h"

namespace gleaner::ui {

/// The first rows of an import, with their spans tinted, and what each will become.
class PreviewRows : public TextTableView {
    Q_OBJECT

public:
    PreviewRows();

    /// Slots that the schema has keep their colours.
    void showRows(const ImportPreview& preview, const Schema& schema);

private:
    [[nodiscard]] static QString fateOf(const ImportPreview::Shown& shown, const ImportReport& report);

    std::vector<std::array<TintedLine, 2>> m_lines; ///< Each row's text, and the names of its slots.
};

/// "domain / intent", or whichever of them it has. The default domain goes without saying.
QString intentOf(const Meaning& meaning);

} // namespace gleaner::ui

#include "ui/files/preview_rows.h"

#include "core/task/tr.h"
#include "ui/editor/tinted_painter.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>

namespace gleaner::ui {
namespace {

enum Column : std::uint8_t { textColumn, slotsColumn, intentColumn, fateColumn, annotatorColumn };

/// With the rows' new slots, so that those get colours of their own.
Vocabulary vocabularyWith(const std::vector<ImportPreview::Shown>& rows, Schema schema) {
    const auto nextId = [](const Schema::Entries& entries) {
        return entries.empty() ? 1 : entries.rbegin()->first + 1;
    };
    SchemaNames ids(schema);
    Schema::Entry& together = schema.domains[nextId(schema.domains)];
    for (const ImportPreview::Shown& shown : rows) {
        for (const Span& span : shown.row.meaning.spans()) {
            if (ids.slot(span.label) == noId) {
                ids.addSlot(nextId(schema.slots), span.label);
                schema.slots[ids.slot(span.label)].name = span.label;
            }
            together.slots.insert(ids.slot(span.label));
        }
    }
    return Vocabulary(std::move(schema));
}

/// The names of the spans that are tinted, each in its colour.
TintedLine legendOf(const TintedLine& line, std::span<const Span> spans) {
    TintedLine legend;
    for (qsizetype place = 0; place < line.tints.size(); ++place) {
        const QString name = oneLine(spans[place].label);
        legend.tints.push_back(
            {static_cast<int>(legend.text.size()), static_cast<int>(name.size()), line.tints[place].format});
        legend.text += name + u' ';
    }
    return legend;
}

} // namespace

PreviewRows::PreviewRows() : TextTableView("previewRows", tr("The first rows"), annotatorColumn + 1) {
    for (const Column column : {textColumn, slotsColumn}) {
        const auto lineOf = [this, column](int row, const QPalette&) { return m_lines.at(row).at(column); };
        setItemDelegateForColumn(column, new TintedPainter(this, lineOf));
    }
    showRows({}, {});
    header()->setSectionResizeMode(slotsColumn, QHeaderView::Interactive);
    header()->resizeSection(slotsColumn, 9 * fontMetrics().height());
}

void PreviewRows::showRows(const ImportPreview& preview, const Schema& schema) {
    const Vocabulary vocabulary = vocabularyWith(preview.rows, schema);
    TextTable table{{tr("Text"), tr("Slots"), tr("Intent"), tr("Becomes"), tr("Annotator")}};
    table.reserve(preview.rows.size() + 1);
    m_lines.clear();
    m_lines.reserve(preview.rows.size());
    for (const ImportPreview::Shown& shown : preview.rows) {
        const Meaning& meaning = shown.row.meaning;
        const TintedLine line = tinted(shown.row.text, meaning.spans(), vocabulary, palette());
        const TintedLine legend = legendOf(line, meaning.spans());
        table.push_back(
            {line.text, legend.text, intentOf(meaning), fateOf(shown, preview.report), oneLine(shown.annotator)});
        m_lines.push_back({line, legend});
    }
    setTable(table);
    for (const int column : {slotsColumn, intentColumn, annotatorColumn}) {
        setColumnHidden(column, std::all_of(table.begin() + 1, table.end(),
                                            [&](const QStringList& cells) { return cells[column].isEmpty(); }));
    }
    header()->setSectionResizeMode(intentColumn, QHeaderView::Interactive);
    header()->resizeSection(intentColumn, std::clamp(sizeHintForColumn(intentColumn), 4 * fontMetrics().height(),
                                                     11 * fontMetrics().height()));
}

QString PreviewRows::fateOf(const ImportPreview::Shown& shown, const ImportReport& report) {
    if (report.isWork || (report.annotations > 0 && !shown.annotator.empty() && shown.role != Role::pool)) {
        return shown.row.meaning.isLabelled() ? tr("Vote") : tr("Vote, no label");
    }
    const bool isLabelled = shown.row.meaning.isLabelled();
    switch (shown.role) {
    case Role::pool:
        return isLabelled ? tr("Pool, with guess") : tr("Pool");
    case Role::train:
        return tr("Training");
    case Role::test:
        return isLabelled ? tr("Test") : tr("Test, out of scope");
    case Role::negatives:
        break;
    }
    return tr("Negative");
}

QString intentOf(const Meaning& meaning) {
    if (meaning.intent.empty()) {
        return oneLine(meaning.domain);
    }
    const bool hasDomain = !meaning.domain.empty() && meaning.domain != defaultDomain;
    return oneLine(hasDomain ? meaning.domain + " / " + meaning.intent : meaning.intent);
}

} // namespace gleaner::ui

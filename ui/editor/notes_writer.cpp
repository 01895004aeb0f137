#include "ui/editor/notes_writer.h"

#include "core/task/tr.h"
#include "core/text/offset_map.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QTextEdit>

namespace gleaner::ui {

TintedLine tinted(std::string_view text, std::span<const Span> spans, const Vocabulary& vocabulary,
                  const QPalette& palette) {
    constexpr int longest = 300;
    const QString whole = drawable(qt(text));
    const OffsetMap offsets(whole);
    const int shown = offsets.position(offsets.offset(longest));
    TintedLine line{.text = shown < whole.size() ? whole.left(shown) + u'…' : whole, .tints = {}};
    for (const Span& span : spans) {
        if (const int start = offsets.position(span.start); start < shown) {
            QTextCharFormat format;
            format.setBackground(
                mixed(palette.color(QPalette::Base), vocabulary.colourOf(vocabulary.slotNamed(span.label)), 0.32));
            line.tints.push_back({start, std::min(shown, offsets.position(span.end)) - start, format});
        }
    }
    return line;
}

NotesWriter::NotesWriter(QTextEdit& view, const Vocabulary& vocabulary)
    : m_vocabulary(vocabulary), m_palette(view.palette()), m_cursor(view.document()) {
    m_quiet.setForeground(quietText(m_palette));

    m_small.setFontPointSize(0.85 * view.font().pointSizeF());
    m_cursor.beginEditBlock();
    m_cursor.select(QTextCursor::Document);
    m_cursor.removeSelectedText();
}

NotesWriter::~NotesWriter() {
    m_cursor.endEditBlock();
}

void NotesWriter::heading(const QString& text) {
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    beginBlock(gap);
    m_cursor.insertText(text, bold);
}

void NotesWriter::paragraph(std::string_view text) {
    if (!text.empty()) {
        beginBlock(gap / 3);
        m_cursor.insertText(qt(text), {});
    }
}

void NotesWriter::field(std::string_view name, std::string_view value) {
    beginBlock(gap / 4);
    if (!name.empty()) {
        m_cursor.insertText(oneLine(name) + QStringLiteral(": "), m_quiet);
    }
    m_cursor.insertText(oneLine(value), {});
}

void NotesWriter::entry(const QString& person, const QString& deed, const QString& facts) {
    QTextCharFormat bold;
    bold.setFontWeight(QFont::DemiBold);
    beginBlock(gap / 2);
    m_cursor.insertText(drawable(person), bold);
    m_cursor.insertText(u' ' + drawable(deed), {});
    beginBlock(0);
    m_cursor.insertText(facts, m_quiet);
}

void NotesWriter::examples(std::span<const Example> examples, Detail detail) {
    for (const Example& example : examples) {
        const Meaning meaning = m_vocabulary.meaningOf(example.label);
        const TintedLine line = tinted(example.text, meaning.spans(), m_vocabulary, m_palette);
        beginBlock(gap / 2);
        // Keeps a Latin name beside its span in text that runs the other way.
        const QString mark = line.text.isRightToLeft() ? QString(QChar(0x200F)) : QString();
        int written = 0;
        for (qsizetype index = 0; index < line.tints.size(); ++index) {
            const auto& [start, length, format] = line.tints[index];
            m_cursor.insertText(line.text.mid(written, start - written), {});
            m_cursor.insertText(line.text.mid(start, length), format);
            const std::string& slot = meaning.spans()[index].label;
            m_small.setBackground(
                mixed(m_palette.color(QPalette::Base), m_vocabulary.colourOf(m_vocabulary.slotNamed(slot)), 0.55));
            m_cursor.insertText(mark + QChar::Nbsp + qt(slot) + QChar::Nbsp + mark, m_small);
            written = start + length;
        }
        m_cursor.insertText(line.text.mid(written), {});
        if (detail == withIntent) {
            const QString intent =
                example.label.domain == noId ? QCoreApplication::translate("notes", "a negative") : qt(meaning.intent);
            m_cursor.insertText(mark + QStringLiteral(" — ") + intent, m_quiet);
        }
    }
}

void NotesWriter::beginBlock(int space) {
    QTextBlockFormat format;
    format.setTopMargin(space);
    if (m_cursor.atStart()) {
        m_cursor.setBlockFormat({});
    } else {
        m_cursor.insertBlock(format, {});
    }
}

} // namespace gleaner::ui

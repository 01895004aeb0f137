#pragma once

#include "ui/session/vocabulary.h"

#include <QPalette>
#include <QTextCursor>
#include <QTextLayout>

class QTextEdit;

namespace gleaner::ui {

/// The start of a text on one line, and a tint for each span in it.
struct TintedLine {
    QString text;
    QList<QTextLayout::FormatRange> tints;
};

TintedLine tinted(std::string_view text, std::span<const Span> spans, const Vocabulary& vocabulary,
                  const QPalette& palette);

/// Replaces a view's contents, and shows them once it is destroyed. Nothing is ever read as markup.
class NotesWriter {
public:
    enum Detail : std::uint8_t { withoutIntent, withIntent };

    NotesWriter(QTextEdit& view, const Vocabulary& vocabulary);
    ~NotesWriter();
    NotesWriter(const NotesWriter&) = delete;
    NotesWriter& operator=(const NotesWriter&) = delete;

    void heading(const QString& text);
    /// Nothing if it is empty.
    void paragraph(std::string_view text);
    /// The name may be empty.
    void field(std::string_view name, std::string_view value);
    /// Who, what they did, and below that the circumstances.
    void entry(const QString& person, const QString& deed, const QString& facts);
    void examples(std::span<const Example> examples, Detail detail);

private:
    void beginBlock(int space);

    const Vocabulary& m_vocabulary;
    QPalette m_palette;
    QTextCursor m_cursor;
    QTextCharFormat m_quiet;
    QTextCharFormat m_small;
};

} // namespace gleaner::ui

#pragma once

#include <QString>
#include <QStringConverter>

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>

struct gzFile_s; // NOLINT(readability-identifier-naming)

namespace gleaner {

/// Streams the lines of a file, gzipped or not, as UTF-8. The file "-" is standard input.
class LineReader {
public:
    struct Line {
        std::string_view text;
        std::string_view ending; ///< As in the file: LF, CR, both, or nothing.
    };

    explicit LineReader(const QString& path);

    /// The current line, or one further on. Its views last until the next call.
    std::optional<Line> peek(std::size_t ahead = 0);
    void advance(std::size_t lines = 1);

    /// The current line's, from 1.
    [[nodiscard]] std::int64_t number() const { return m_number; }
    /// The file as messages name it.
    [[nodiscard]] const QString& name() const { return m_name; }
    /// The share of the file read so far; negative if its size is unknown.
    [[nodiscard]] double fraction() const;

    /// For a fault after which the rest of the file cannot be read.
    [[noreturn]] void refuse(const QString& cause, std::size_t ahead = 0) const;

private:
    struct Extent {
        std::size_t begin;
        std::size_t end;
        std::size_t next;
    };
    struct Closer {
        void operator()(gzFile_s* file) const;
    };

    bool scanLine();
    void refill();
    void append(std::string_view bytes);

    QString m_name;
    qint64 m_fileSize = 0;
    std::unique_ptr<gzFile_s, Closer> m_file;
    std::optional<QStringDecoder> m_decoder; ///< Only for UTF-16 and UTF-32, which a byte order mark announces.
    QStringEncoder m_encoder{QStringEncoder::Utf8};
    std::string m_chunk;
    std::string m_buffer;
    std::deque<Extent> m_lines;
    std::size_t m_scanned = 0;
    std::size_t m_nextLineFeed = 0; ///< Both are remembered, since a file may hold only one kind.
    std::size_t m_nextReturn = 0;
    std::int64_t m_number = 1;
    bool m_started = false;
    bool m_ended = false;
};

/// Why these bytes are not text, or an empty string.
QString faultInBytes(std::string_view bytes);

} // namespace gleaner

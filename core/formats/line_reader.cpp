#include "core/formats/line_reader.h"

#include "core/formats/input_limits.h"
#include "core/task/error.h"
#include "core/task/progress.h"
#include "core/task/tr.h"

#include <QFile>
#include <QFileInfo>

#include <simdjson.h>
#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <utility>

namespace gleaner {
namespace {

constexpr unsigned chunkSize = 1U << 20U;

QString nameOf(const QString& path) {
    return path == u"-" ? Tr::tr("standard input") : path;
}

/// Some of ICU's encodings have no standard name.
QString nameOf(const QStringDecoder& decoder) {
    const char* name = decoder.name();
    return name != nullptr ? QString::fromLatin1(name) : Tr::tr("in the named encoding");
}

/// ICU puts U+FFFD or U+001A for bad bytes, and Qt does not report it. No text has the controls from U+0080 to U+009F
/// either: they are what ISO-8859-1 makes of Windows' curly quotes.
bool isGarbled(QChar character) {
    const char16_t unit = character.unicode();
    return unit == 0xFFFD || unit == 0x1A || (unit >= 0x80 && unit < 0xA0);
}

/// A decoder waits for the rest of a character without complaint, so only more text shows that it does.
bool isInsideCharacter(QStringDecoder& decoder, bool isUnicode) {
    const QString space = QStringLiteral(" ");
    const QByteArray probe = isUnicode ? QStringEncoder(decoder.name()).encode(space) : QByteArray(" ");
    return QString(decoder.decode(probe)) != space;
}

/// In its first so many bytes. A CR counts unless an LF follows it, even past those.
std::int64_t countLineEnds(std::string_view text, std::size_t bytes = std::string_view::npos) {
    const std::string_view part = text.substr(0, bytes);
    std::int64_t count = std::ranges::count(part, '\n');
    for (std::size_t at = part.find('\r'); at != std::string_view::npos; at = part.find('\r', at + 1)) {
        count += text.substr(at).starts_with("\r\n") ? 0 : 1;
    }
    return count;
}

} // namespace

LineReader::LineReader(const QString& path, const std::string& encoding)
    : LineReader(nameOf(path), bytesOf(path), encoding) {}

LineReader::LineReader(QString name, Bytes bytes, const std::string& encoding)
    : m_name(std::move(name)), m_bytes(std::move(bytes)) {
    if (!encoding.empty() && QStringConverter::encodingForName(encoding.c_str()) != QStringConverter::Utf8 &&
        !m_decoder.emplace(encoding.c_str()).isValid()) {
        fail(Tr::tr("There is no encoding “%1”. Some usual ones are windows-1252, ISO-8859-2, Shift_JIS, GB18030 and "
                    "UTF-16LE.")
                 .arg(qt(encoding)));
    }
}

LineReader::Bytes LineReader::bytesOf(const QString& path) {
    const QFileInfo info(path);
    if (path != u"-" && info.isDir()) {
        fail(Tr::tr("%1 is a folder. Name the files in it.").arg(path));
    }
    gzFile opened = path == u"-" ? gzdopen(fileno(stdin), "rb") : gzopen(QFile::encodeName(path).constData(), "rb");
    if (opened == nullptr) {
        fail(Tr::tr("Cannot read %1: %2").arg(nameOf(path), qt_error_string(errno)));
    }
    gzbuffer(opened, chunkSize / 8);
    const auto size = static_cast<double>(path == u"-" ? 0 : info.size());
    return [file = std::shared_ptr<gzFile_s>(opened, gzclose), name = nameOf(path), size](std::span<char> room) {
        const int count = gzread(file.get(), room.data(), static_cast<unsigned>(room.size()));
        int status = Z_OK;
        gzerror(file.get(), &status);
        if (status == Z_ERRNO && errno == EINTR) {
            Progress::failAsCancelled();
        }
        if (status == Z_ERRNO) {
            fail(Tr::tr("Cannot read %1: %2").arg(name, qt_error_string(errno)));
        }
        if (count <= 0 && status != Z_OK) {
            fail(Tr::tr("Cannot read %1: %2").arg(name, Tr::tr("the gzip data is damaged or cut short")));
        }
        const auto packed = gzoffset(file.get());
        if (packed > 0) {
            requireModestUnpacking(name, static_cast<std::uint64_t>(packed),
                                   static_cast<std::uint64_t>(gztell(file.get())));
        }
        return Filled{.bytes = static_cast<std::size_t>(count),
                      .fraction = size > 0 ? static_cast<double>(packed) / size : -1};
    };
}

std::optional<LineReader::Line> LineReader::peek(std::size_t ahead) {
    while (m_lines.size() <= ahead) {
        if (!scanLine()) {
            return std::nullopt;
        }
    }
    const auto [begin, end, next] = m_lines[ahead];
    return Line{.text = {m_buffer.data() + begin, end - begin}, .ending = {m_buffer.data() + end, next - end}};
}

void LineReader::advance(std::size_t lines) {
    for (; lines > 0; --lines, ++m_number) {
        m_lines.pop_front();
    }
}

std::string_view LineReader::ahead(std::size_t bytes) {
    forgetLines();
    while (m_buffer.size() - m_scanned < bytes && !m_ended) {
        refill();
    }
    return std::string_view(m_buffer).substr(m_scanned);
}

void LineReader::consume(std::size_t bytes) {
    m_number += countLineEnds(ahead(bytes + 1), bytes);
    m_scanned += bytes;
}

std::string LineReader::rest() {
    if (m_fraction > 0 && m_number == 1) { // Growing step by step would copy a large document several times.
        const double expected = 1.02 * static_cast<double>(m_buffer.size()) / m_fraction;
        m_buffer.reserve(static_cast<std::size_t>(std::min(expected, static_cast<double>(limits::documentBytes))));
    }
    const std::string_view text = ahead(limits::documentBytes + 1);
    requireDocumentSize(text.size());
    requireText(text);
    m_buffer.erase(0, std::exchange(m_scanned, 0));
    m_nextLineFeed = m_nextReturn = 0;
    return std::exchange(m_buffer, {});
}

void LineReader::requireDocumentSize(std::size_t bytes) const {
    if (bytes > limits::documentBytes) {
        refuse(Tr::tr("the document is larger than %1 GiB").arg(limits::documentBytes >> 30U));
    }
}

void LineReader::requireText(std::string_view text) const {
    if (faultInBytes(text).isEmpty()) {
        return;
    }
    for (std::size_t line = 0, start = 0;; ++line) {
        const std::size_t end = text.find('\n', start);
        if (const QString fault = faultInBytes(text.substr(start, end - start)); !fault.isEmpty()) {
            refuse(fault, line);
        }
        start = end + 1;
    }
}

void LineReader::forgetLines() {
    if (!m_lines.empty()) {
        m_scanned = m_lines.front().begin;
        m_lines.clear();
        m_nextLineFeed = m_nextReturn = 0;
    }
}

void LineReader::refuse(const QString& cause, std::size_t ahead) const {
    fail(describe({.file = m_name, .line = m_number + static_cast<std::int64_t>(ahead), .cause = cause}));
}

bool LineReader::scanLine() {
    for (;; refill()) {
        if (m_nextLineFeed <= m_scanned) {
            m_nextLineFeed = m_buffer.find('\n', m_scanned);
        }
        if (m_nextReturn <= m_scanned) {
            m_nextReturn = m_buffer.find('\r', m_scanned);
        }
        const std::size_t end = std::min({m_nextLineFeed, m_nextReturn, m_buffer.size()});
        if (end - m_scanned > limits::lineBytes) {
            refuse(Tr::tr("the line is longer than %1 MiB").arg(limits::lineBytes >> 20U), m_lines.size());
        }
        if (end + 1 < m_buffer.size() || m_ended) { // The byte after a CR decides whether it stands alone.
            if (m_scanned == m_buffer.size()) {
                return false;
            }
            const std::size_t next =
                std::min(m_buffer.size(), end + (m_nextLineFeed == end + 1 && m_nextReturn == end ? 2 : 1));
            m_lines.push_back({.begin = std::exchange(m_scanned, next), .end = end, .next = next});
            return true;
        }
    }
}

void LineReader::refill() {
    const std::size_t used = m_lines.empty() ? m_scanned : m_lines.front().begin;
    m_buffer.erase(0, used);
    for (Extent& line : m_lines) {
        line = {.begin = line.begin - used, .end = line.end - used, .next = line.next - used};
    }
    m_scanned -= used;
    m_nextLineFeed = m_nextReturn = 0;

    // A bot has hundreds of small files, which need no large buffer each.
    m_chunk.resize(m_started ? std::min<std::size_t>(2 * m_chunk.size(), chunkSize) : chunkSize / 64);
    const Filled filled = m_bytes(m_chunk);
    m_fraction = filled.fraction;
    m_ended = filled.bytes == 0;
    append({m_chunk.data(), filled.bytes});
}

void LineReader::append(std::string_view bytes) {
    if (!std::exchange(m_started, true)) {
        if (const auto marked = QStringConverter::encodingForData(bytes); marked == QStringConverter::Utf8) {
            bytes.remove_prefix(3);
            m_decoder.reset();
        } else if (marked) {
            m_decoder.emplace(*marked);
        }
    }
    if (!m_decoder) {
        m_buffer += bytes;
        return;
    }
    QStringDecoder& decoder = *m_decoder;
    const QString encoding = nameOf(decoder);
    const bool isUnicode = encoding.startsWith(u"UTF");
    bool isValid = !m_ended || !isInsideCharacter(decoder, isUnicode);
    // A line at a time, so that the message can name the one with the fault.
    while (isValid && !bytes.empty()) {
        const std::string_view piece = bytes.substr(0, bytes.find_first_of("\r\n", 1));
        bytes.remove_prefix(piece.size());
        const QString text = decoder.decode(piece);
        const auto* garbled = isUnicode ? text.end() : std::ranges::find_if(text, isGarbled);
        const QByteArray utf8 = m_encoder.encode(QStringView(text.begin(), garbled));
        m_buffer.append(utf8.constData(), static_cast<std::size_t>(utf8.size()));
        isValid = !decoder.hasError() && !m_encoder.hasError() && garbled == text.end();
    }
    if (!isValid) {
        forgetLines();
        const QString message =
            describe({.file = m_name,
                      .line = m_number + countLineEnds(std::string_view(m_buffer).substr(m_scanned)),
                      .cause = Tr::tr("the bytes are not valid %1").arg(encoding)});
        // Whoever reads on after looking at the file must meet the fault again, and not a gap.
        m_bytes = [message](std::span<char>) -> Filled { fail(message); };
        m_ended = false;
        fail(message);
    }
}

QString faultInBytes(std::string_view bytes) {
    if (!simdjson::validate_utf8(bytes)) {
        return Tr::tr("the bytes are not UTF-8; save the file with that encoding, or name its own");
    }
    if (bytes.find('\0') != std::string_view::npos) {
        return Tr::tr("there is a zero byte, so this is not UTF-8 text");
    }
    return {};
}

void requireModestUnpacking(const QString& name, std::uint64_t packed, std::uint64_t unpacked) {
    if (unpacked > limits::freelyUnpackedBytes && unpacked / limits::unpackingRatio > packed) {
        fail(Tr::tr("%1 unpacks to more than %2 times its size. Unpack it yourself if it really is data.")
                 .arg(name)
                 .arg(limits::unpackingRatio));
    }
}

} // namespace gleaner

#include "core/formats/line_reader.h"

#include "core/formats/input_limits.h"
#include "core/task/error.h"
#include "core/task/progress.h"
#include "core/task/tr.h"

#include <QFile>
#include <QFileInfo>

#include <simdjson.h>
#include <zlib.h>

#include <cerrno>
#include <utility>

namespace gleaner {
namespace {

constexpr unsigned chunkSize = 1U << 20U;

} // namespace

void LineReader::Closer::operator()(gzFile_s* file) const {
    gzclose(file);
}

LineReader::LineReader(const QString& path) : m_name(path), m_chunk(chunkSize, '\0') {
    if (path == u"-") {
        m_name = Tr::tr("standard input");
        m_file.reset(gzdopen(fileno(stdin), "rb"));
    } else if (const QFileInfo info(path); info.isDir()) {
        fail(Tr::tr("%1 is a folder. Name the files in it.").arg(path));
    } else {
        m_fileSize = info.size();
        m_file.reset(gzopen(QFile::encodeName(path).constData(), "rb"));
    }
    if (!m_file) {
        fail(Tr::tr("Cannot read %1: %2").arg(m_name, qt_error_string(errno)));
    }
    gzbuffer(m_file.get(), chunkSize / 8);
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

double LineReader::fraction() const {
    return m_fileSize > 0 ? static_cast<double>(gzoffset(m_file.get())) / static_cast<double>(m_fileSize) : -1;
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

    const int size = gzread(m_file.get(), m_chunk.data(), chunkSize);
    int status = Z_OK;
    gzerror(m_file.get(), &status);
    if (status == Z_ERRNO && errno == EINTR) {
        Progress::failAsCancelled();
    }
    if (status == Z_ERRNO) {
        fail(Tr::tr("Cannot read %1: %2").arg(m_name, qt_error_string(errno)));
    }
    if (size <= 0 && status != Z_OK) {
        refuse(Tr::tr("the gzip data is damaged or cut short"), m_lines.size());
    }
    m_ended = size == 0;
    append({m_chunk.data(), static_cast<std::size_t>(size)});
}

void LineReader::append(std::string_view bytes) {
    if (!std::exchange(m_started, true)) {
        if (const auto marked = QStringConverter::encodingForData(bytes); marked == QStringConverter::Utf8) {
            bytes.remove_prefix(3);
        } else if (marked) {
            m_decoder.emplace(*marked);
        }
    }
    if (!m_decoder) {
        m_buffer += bytes;
        return;
    }
    const QByteArray utf8 = m_encoder.encode(QString(m_decoder->decode(bytes)));
    if (m_decoder->hasError() || m_encoder.hasError()) {
        fail(Tr::tr("%1 is not valid %2.").arg(m_name, QLatin1String(m_decoder->name())));
    }
    m_buffer.append(utf8.constData(), static_cast<std::size_t>(utf8.size()));
}

QString faultInBytes(std::string_view bytes) {
    if (!simdjson::validate_utf8(bytes)) {
        return Tr::tr("the bytes are not UTF-8; save the file with that encoding");
    }
    if (bytes.find('\0') != std::string_view::npos) {
        return Tr::tr("there is a zero byte, so this is not UTF-8 text");
    }
    return {};
}

} // namespace gleaner

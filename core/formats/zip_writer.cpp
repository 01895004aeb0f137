#include "core/formats/zip_writer.h"

#include "core/formats/output_file.h"
#include "core/task/platform.h"
#include "core/task/tr.h"

#include <QDir>

#include <zip.h>

#include <cerrno>

namespace gleaner {

QString nameOfEntry(const char* stored) {
    return QDir::cleanPath(
        QString::fromUtf8(stored).replace(u'\\', u'/')); // Some Windows tools write their own separator.
}

ZipWriter::ZipWriter(const QString& path, Start start, QString shownAs)
    : m_path(path), m_shownAs(std::move(shownAs)),
      m_archive(
          zip_open(QFile::encodeName(path).constData(), start == Start::empty ? ZIP_CREATE | ZIP_TRUNCATE : 0, nullptr),
          zip_discard) {
    if (!m_archive) {
        refuseToWrite(m_shownAs, Tr::tr("it cannot be opened as a zip archive"));
    }
    for (zip_uint64_t index = 0; std::cmp_less(index, zip_get_num_entries(m_archive.get(), 0)); ++index) {
        m_entries.try_emplace(nameOfEntry(zip_get_name(m_archive.get(), index, 0)), index);
    }
}

void ZipWriter::putFile(const QString& name, const QString& source) {
    put(name, zip_source_file(m_archive.get(), QFile::encodeName(source).constData(), 0, -1));
}

void ZipWriter::putBytes(const QString& name, const QByteArray& bytes) {
    put(name, zip_source_buffer(m_archive.get(), bytes.constData(), static_cast<zip_uint64_t>(bytes.size()), 0));
}

// libzip itself writes a temporary file and renames it.
void ZipWriter::commit() {
    require(zip_close(m_archive.get()) == 0);
    std::ignore = m_archive.release();
    if (QFile written(m_path); !written.open(QIODevice::ReadOnly) || !platform::syncToDisk(written)) {
        refuseToWrite(m_shownAs, qt_error_string(errno));
    }
}

void ZipWriter::put(const QString& name, zip_source* source) {
    constexpr int quickCompression = 3;
    zip_int64_t index = -1;
    if (const auto entry = m_entries.find(name); entry == m_entries.end()) {
        index = zip_file_add(m_archive.get(), name.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8);
    } else if (zip_file_replace(m_archive.get(), entry->second, source, 0) == 0) {
        index = static_cast<zip_int64_t>(entry->second);
    }
    if (index < 0) {
        zip_source_free(source);
    }
    require(index >= 0 && zip_set_file_compression(m_archive.get(), static_cast<zip_uint64_t>(index), ZIP_CM_DEFLATE,
                                                   quickCompression) == 0);
}

void ZipWriter::require(bool succeeded) const {
    if (!succeeded) {
        refuseToWrite(m_shownAs, QString::fromUtf8(zip_strerror(m_archive.get())));
    }
}

} // namespace gleaner

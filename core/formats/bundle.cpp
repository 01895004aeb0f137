#include "core/formats/bundle.h"

#include "core/formats/input_limits.h"
#include "core/formats/zip_writer.h"
#include "core/task/error.h"
#include "core/task/tr.h"

#include <QDir>

#include <zip.h>

#include <algorithm>

namespace gleaner {
namespace {

/// Or left there by a tool: nobody's data is in it.
bool isHidden(QStringView name) {
    return (name.startsWith(u'.') && name != u".") || name.startsWith(u"~$") || name == u"__MACOSX" ||
           name == u"__pycache__" || name == u"node_modules" || name == u"site-packages";
}

[[noreturn]] void refuseArchive(const QString& path, zip_error_t* error) {
    fail(Tr::tr("Cannot read %1: %2").arg(path, QString::fromUtf8(zip_error_strerror(error))));
}

} // namespace

Bundle::Bundle(const QString& path, std::string encoding)
    : m_path(path), m_encoding(std::move(encoding)), m_kind(kindOf(path)) {
    if (m_kind == Kind::folder) {
        listFolder({}, 0);
    } else if (m_kind == Kind::zip) {
        listArchive();
    } else {
        m_names << QFileInfo(path).fileName();
    }
    m_names.sort();
}

Bundle::Kind Bundle::kindOf(const QString& path) {
    const QFileInfo info(path);
    if (path == u"-" || !info.isFile()) { // Looking into a pipe would take its first bytes.
        return path != u"-" && info.isDir() ? Kind::folder : Kind::file;
    }
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(4) : QByteArray();
    return start == "PK\3\4" || start == "PK\5\6" ? Kind::zip : Kind::file;
}

bool Bundle::has(const QString& name) const {
    return std::ranges::binary_search(m_names, name);
}

QString Bundle::describe(const QString& name) const {
    return m_kind == Kind::file ? m_path : QDir(m_path).filePath(name);
}

LineReader Bundle::open(const QString& name) const {
    return m_kind == Kind::zip ? LineReader(describe(name), bytes(name), m_encoding)
                               : LineReader(describe(name), m_encoding);
}

LineReader::Bytes Bundle::bytes(const QString& name) const {
    if (m_kind != Kind::zip) {
        return LineReader::bytesOf(describe(name));
    }
    const auto entry = m_entries.find(name);
    if (entry == m_entries.end()) {
        fail(Tr::tr("%1 is missing.").arg(describe(name)));
    }
    zip_stat_t stat;
    zip_file_t* opened = zip_fopen_index(m_archive.get(), entry->second, 0);
    if (opened == nullptr || zip_stat_index(m_archive.get(), entry->second, 0, &stat) != 0) {
        refuseArchive(describe(name), zip_get_error(m_archive.get()));
    }
    const std::shared_ptr<zip_file_t> file(opened, zip_fclose);
    return [file, path = describe(name), size = stat.size, done = std::uint64_t{0}](std::span<char> room) mutable {
        const zip_int64_t count = zip_fread(file.get(), room.data(), room.size());
        if (count < 0) {
            refuseArchive(path, zip_file_get_error(file.get()));
        }
        done += static_cast<std::uint64_t>(count);
        if (done > size) {
            fail(Tr::tr("%1 is larger than its archive says.").arg(path));
        }
        return LineReader::Filled{.bytes = static_cast<std::size_t>(count),
                                  .fraction = static_cast<double>(done) / static_cast<double>(size + 1)};
    };
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by limits::folderDepth
void Bundle::listFolder(const QString& folder, int depth) {
    const QDir directory(describe(folder));
    if (!directory.isReadable()) {
        fail(Tr::tr("Cannot read the folder %1.").arg(directory.path()));
    }
    if (depth > limits::folderDepth) {
        fail(Tr::tr("%1 has folders more than %2 deep.").arg(m_path).arg(limits::folderDepth));
    }
    for (const QFileInfo& entry :
         directory.entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot, QDir::NoSort)) {
        if (isHidden(entry.fileName())) {
            continue;
        }
        if (entry.isFile()) {
            m_names << folder + entry.fileName();
            requireFewFiles(m_names.size());
        } else if (!entry.isSymLink()) {
            listFolder(folder + entry.fileName() + u'/', depth + 1);
        }
    }
}

void Bundle::listArchive() {
    int code = 0;
    zip_t* opened = zip_open(QFile::encodeName(m_path).constData(), ZIP_RDONLY, &code);
    if (opened == nullptr) {
        fail(Tr::tr("%1 is a zip archive that is damaged or cut short.").arg(m_path));
    }
    m_archive.reset(opened, zip_discard);
    const zip_int64_t count = zip_get_num_entries(opened, 0);
    requireFewFiles(count);
    const auto packed = static_cast<std::uint64_t>(QFileInfo(m_path).size());
    std::uint64_t unpacked = 0;
    for (zip_uint64_t index = 0; std::cmp_less(index, count); ++index) {
        zip_stat_t stat;
        if (zip_stat_index(opened, index, 0, &stat) != 0) {
            refuseArchive(m_path, zip_get_error(opened));
        }
        unpacked += std::min<std::uint64_t>(stat.size, limits::archiveBytes + 1);
        if (unpacked > limits::archiveBytes) {
            fail(Tr::tr("%1 unpacks to more than %2 GiB.").arg(m_path).arg(limits::archiveBytes >> 30U));
        }
        requireModestUnpacking(m_path, packed, unpacked);
        const std::string_view stored = stat.name;
        const bool isFolder = stored.ends_with('/') || stored.ends_with('\\');
        const QString name = nameOfEntry(stat.name);
        if (!isFolder && std::ranges::none_of(QStringView(name).split(u'/'), isHidden) &&
            m_entries.try_emplace(name, index).second) {
            m_names << name;
        }
    }
}

void Bundle::requireFewFiles(qsizetype count) const {
    if (count > limits::filesInBundle) {
        fail(Tr::tr("%1 holds more than %L2 files.").arg(m_path).arg(limits::filesInBundle));
    }
}

} // namespace gleaner

#include "core/pool/pool_cache.h"

#include "core/pool/segment_builder.h"
#include "core/task/error.h"
#include "core/task/file_lock.h"
#include "core/task/parallel.h"
#include "core/task/tr.h"

#include <QDir>
#include <QTemporaryDir>

#include <xxhash.h>

namespace gleaner {
namespace {

constexpr std::uint64_t layoutVersion = 2;
constexpr QLatin1String builderLock("builder.lock");

QString segmentName(ImportId import) {
    return QStringLiteral("%1.segment").arg(import);
}

constexpr std::uint64_t firstFingerprint = (layoutVersion << 32U) | Tokenizer::version;

/// Chained, because a segment leaves out the texts of all those before it.
std::uint64_t fingerprintOf(const PoolImport& import, std::uint64_t earlier) {
    return XXH3_64bits_withSeed(import.uuid.data(), import.uuid.size(), earlier);
}

std::unique_ptr<SectionReader> openSegment(const QDir& folder, ImportId import, std::uint64_t fingerprint) {
    return SectionReader::open(folder.filePath(segmentName(import)), fingerprint, Segment::sectionCount);
}

QString cannotWriteTo(const QString& folder) {
    return Tr::tr("Cannot write to the cache folder %1.").arg(folder);
}

} // namespace

QFile::Permissions searchable(QFile::Permissions file) {
    QFile::Permissions folder = file | QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;
    folder.setFlag(QFile::ExeGroup, file.testFlag(QFile::ReadGroup));
    folder.setFlag(QFile::ExeOther, file.testFlag(QFile::ReadOther));
    return folder;
}

PoolCache::PoolCache(QString folder, QFile::Permissions permissions)
    : m_folder(std::move(folder)), m_permissions(permissions) {}

Pool PoolCache::load(std::span<const PoolImport> imports, const TextSource& source, Progress& progress) const {
    Pool pool;
    std::uint64_t fingerprint = firstFingerprint;
    for (const PoolImport& import : imports) {
        fingerprint = fingerprintOf(import, fingerprint);
        const auto open = [&] { return openSegment(m_folder, import.id, fingerprint); };
        auto file = open();
        if (!file) {
            progress.begin(Tr::tr("Indexing the pool"));
            FileLock builder(prepare(builderLock));
            builder.wait(progress);
            if (file = open(); !file) {
                build(import, fingerprint, pool, source, progress);
                file = open();
            }
        }
        if (!file) {
            fail(Tr::tr("The cache in %1 changed while it was being built. Try again.").arg(m_folder));
        }
        pool.append(import.id, std::move(file));
    }
    return pool;
}

void PoolCache::remove(ImportId import) const {
    QDir(m_folder).remove(segmentName(import));
}

void PoolCache::clear(std::span<const PoolImport> kept) const {
    QDir folder(m_folder);
    if (!folder.exists()) {
        return;
    }
    FileLock builder(folder.filePath(builderLock));
    builder.wait();
    QStringList names =
        folder.entryList({QStringLiteral("*.segment"), QStringLiteral("*.segment.part"), QStringLiteral("scratch-*")});
    for (std::uint64_t fingerprint = firstFingerprint; const PoolImport& import : kept) {
        fingerprint = fingerprintOf(import, fingerprint);
        if (openSegment(folder, import.id, fingerprint)) {
            names.removeOne(segmentName(import.id));
        }
    }
    for (const QString& name : std::as_const(names)) {
        const QString path = folder.filePath(name);
        const bool isRemoved = QFileInfo(path).isDir() ? QDir(path).removeRecursively() : folder.remove(name);
        if (!isRemoved && folder.exists(name)) {
            fail(cannotWriteTo(m_folder));
        }
    }
}

QString PoolCache::prepare(const QString& name) const {
    if (!QDir().mkdir(m_folder, searchable(m_permissions)) && !QDir(m_folder).exists()) {
        fail(Tr::tr("Cannot create the cache folder %1.").arg(m_folder));
    }
    return QDir(m_folder).filePath(name);
}

QTemporaryDir PoolCache::scratch() const {
    QTemporaryDir folder(prepare(QStringLiteral("scratch-XXXXXX")));
    if (!folder.isValid()) {
        fail(cannotWriteTo(m_folder));
    }
    return folder;
}

void PoolCache::build(const PoolImport& import, std::uint64_t fingerprint, const Pool& earlier,
                      const TextSource& source, Progress& progress) const {
    SectionWriter file(prepare(segmentName(import.id)), m_permissions);
    SegmentBuilder builder(file, earlier, static_cast<std::size_t>(import.rows));
    TextBlock block;
    TextBlock next;
    source(import.id, 0, block);
    for (std::size_t done = 0; block.size() > 0; std::swap(block, next)) {
        next.clear();
        inParallel(
            {[&] { builder.add(block); }, [&] { source(import.id, block.ordinal(block.size() - 1) + 1, next); }});
        done += block.size();
        progress.advance(static_cast<double>(done) / static_cast<double>(import.rows));
    }
    builder.finish();
    file.commit(fingerprint);
}

} // namespace gleaner

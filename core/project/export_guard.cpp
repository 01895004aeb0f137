#include "core/project/export_guard.h"

#include "core/formats/format.h"
#include "core/formats/input_limits.h"
#include "core/store/change.h"
#include "core/task/tr.h"
#include "core/text/hash.h"

#include <QDirIterator>

namespace gleaner {
namespace {

constexpr std::string_view exportAction = "export";

std::uint64_t hashOfFile(const QString& path, std::uint64_t seed) {
    QFile file(path);
    std::uint64_t hash = seed;
    if (file.open(QIODevice::ReadOnly)) {
        for (QByteArray block; !(block = file.read(1 << 20)).isEmpty();) {
            hash = hashOf(block.toStdString(), hash);
        }
    }
    return hash;
}

/// By which the history knows an export again, without holding its text or its path.
std::int64_t fingerprintOf(const QString& path) {
    std::uint64_t sum = hashOfFile(path, 0);
    int count = 0;
    for (QDirIterator files(path, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext() && count++ < limits::filesInBundle;) {
        const QString file = files.next();
        sum += hashOfFile(file, hashOf(QDir(path).relativeFilePath(file).toStdString()));
    }
    return static_cast<std::int64_t>(sum);
}

} // namespace

void requireReplaceable(const Project& project, const ExportRequest& request, const Format& format) {
    project.requireOtherFile(request.file);
    const QFileInfo file(request.file);
    const bool holdsAnything = file.isDir() ? format.hasExtension(QStringLiteral("/")) && !QDir(request.file).isEmpty()
                                            : file.isFile() && file.size() > 0;
    if (!request.overwrite && holdsAnything &&
        !store::standsInHistory(project.database(), exportAction, fingerprintOf(request.file))) {
        fail({.message = Tr::tr("%1 exists, and is not an unchanged export of this project.").arg(request.file),
              .kind = Error::Kind::fileExists});
    }
}

void rememberExport(const Project& project, const QString& path) {
    // A read-only project exports just as well, and only has to ask next time.
    if (const QFileInfo file(path); file.isFile() || file.isDir()) {
        const std::int64_t fingerprint = fingerprintOf(path);
        (void)guarded([&] { store::Change(project.database(), project.person(), exportAction, fingerprint).commit(); });
    }
}

} // namespace gleaner

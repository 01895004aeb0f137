#pragma once

#include "core/formats/line_reader.h"

#include <QStringList>

#include <map>

struct zip; // NOLINT(readability-identifier-naming)

namespace gleaner {

/// The files of a folder or a zip archive, or one file on its own. Hidden files are not among them.
class Bundle {
public:
    enum class Kind : std::uint8_t { file, folder, zip };

    /// Refuses one that is past the limits.
    explicit Bundle(const QString& path, std::string encoding = {});

    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] const QString& path() const { return m_path; }
    /// From the top of the bundle, with "/" between folders, and sorted.
    [[nodiscard]] const QStringList& names() const { return m_names; }
    [[nodiscard]] bool has(const QString& name) const;

    /// As messages name it. Outside an archive it is the file's path.
    [[nodiscard]] QString describe(const QString& name) const;
    /// It must not outlive the bundle.
    [[nodiscard]] LineReader open(const QString& name) const;
    /// Undecoded, for a file that is not text or that says its own encoding.
    [[nodiscard]] LineReader::Bytes bytes(const QString& name) const;

    static Kind kindOf(const QString& path);

private:
    void listFolder(const QString& folder, int depth);
    void listArchive();
    void requireFewFiles(qsizetype count) const;

    QString m_path;
    std::string m_encoding;
    Kind m_kind;
    QStringList m_names;
    std::shared_ptr<zip> m_archive;
    std::map<QString, std::uint64_t> m_entries;
};

} // namespace gleaner

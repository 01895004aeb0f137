#pragma once

#include <QFile>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace gleaner {

// A section file is arrays laid end to end, then their sizes, a fingerprint and a checksum of it all.

class SectionWriter {
public:
    SectionWriter(const QString& path, QFile::Permissions permissions);
    ~SectionWriter();

    template <class Item>
    void append(std::span<const Item> items) {
        appendBytes(std::as_bytes(items));
    }
    void endSection();
    template <class Item>
    void writeSection(std::span<const Item> items) {
        append(items);
        endSection();
    }
    /// Only now does the file appear under its name.
    void commit(std::uint64_t fingerprint);

private:
    void appendBytes(std::span<const std::byte> bytes);
    void flushBlock();
    void write(std::span<const std::byte> bytes);

    QString m_path;
    QFile m_file;
    std::vector<std::byte> m_block;
    std::vector<std::uint64_t> m_blockHashes;
    std::vector<std::uint64_t> m_sizes;
    std::uint64_t m_sectionSize = 0;
};

class SectionReader {
public:
    /// Null where the file is missing, damaged or has another fingerprint. Checks every byte.
    static std::unique_ptr<SectionReader> open(const QString& path, std::uint64_t fingerprint, std::size_t sections);

    template <class Item>
    [[nodiscard]] std::span<const Item> section(std::size_t index) const {
        return {reinterpret_cast<const Item*>(m_sections[index].data()), m_sections[index].size() / sizeof(Item)};
    }

private:
    QFile m_file;
    std::vector<std::span<const std::byte>> m_sections;
};

} // namespace gleaner

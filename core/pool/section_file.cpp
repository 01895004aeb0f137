#include "core/pool/section_file.h"

#include "core/task/error.h"
#include "core/task/parallel.h"
#include "core/task/tr.h"

#include <xxhash.h>

#include <array>
#include <cstring>
#include <utility>

namespace gleaner {
namespace {

constexpr std::size_t blockSize = 2 << 20; // Blocks are hashed apart, so that all threads can check them.
constexpr std::size_t alignment = 64;

std::size_t aligned(std::size_t size) {
    return (size + alignment - 1) / alignment * alignment;
}

std::uint64_t hashOf(std::span<const std::byte> bytes, std::uint64_t seed = 0) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

std::uint64_t seal(std::span<const std::uint64_t> blockHashes, std::span<const std::uint64_t> sizes,
                   std::uint64_t fingerprint) {
    return hashOf(std::as_bytes(blockHashes), hashOf(std::as_bytes(sizes), fingerprint));
}

[[noreturn]] void failToWrite(const QFile& file) {
    fail(Tr::tr("Cannot write the cache file %1: %2").arg(file.fileName(), file.errorString()));
}

} // namespace

// Not a QSaveFile: that waits for the disk, which a file that is checked and rebuilt has no need to do.
SectionWriter::SectionWriter(const QString& path, QFile::Permissions permissions)
    : m_path(path), m_file(path + QStringLiteral(".part")) {
    m_file.remove();
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered, permissions)) {
        failToWrite(m_file);
    }
    m_block.reserve(blockSize);
}

SectionWriter::~SectionWriter() {
    if (m_file.fileName() != m_path) {
        m_file.remove();
    }
}

void SectionWriter::endSection() {
    static constexpr std::array<std::byte, alignment> zeros{};
    m_sizes.push_back(m_sectionSize);
    appendBytes(std::span(zeros).first(aligned(m_sectionSize) - m_sectionSize));
    m_sectionSize = 0;
}

void SectionWriter::commit(std::uint64_t fingerprint) {
    flushBlock();
    std::vector<std::uint64_t> footer = m_sizes;
    footer.push_back(fingerprint);
    footer.push_back(seal(m_blockHashes, m_sizes, fingerprint));
    write(std::as_bytes(std::span(footer)));
    m_file.close();
    QFile::remove(m_path);
    if (!m_file.rename(m_path)) {
        failToWrite(m_file);
    }
}

void SectionWriter::appendBytes(std::span<const std::byte> bytes) {
    m_sectionSize += bytes.size();
    while (!bytes.empty()) {
        const auto part = bytes.first(std::min(bytes.size(), blockSize - m_block.size()));
        m_block.insert(m_block.end(), part.begin(), part.end());
        bytes = bytes.subspan(part.size());
        if (m_block.size() == blockSize) {
            flushBlock();
        }
    }
}

void SectionWriter::flushBlock() {
    if (!m_block.empty()) {
        m_blockHashes.push_back(hashOf(m_block));
        write(m_block);
        m_block.clear();
    }
}

void SectionWriter::write(std::span<const std::byte> bytes) {
    if (m_file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)) != std::ssize(bytes)) {
        failToWrite(m_file);
    }
}

std::unique_ptr<SectionReader> SectionReader::open(const QString& path, std::uint64_t fingerprint,
                                                   std::size_t sections) {
    auto reader = std::make_unique<SectionReader>();
    QFile& file = reader->m_file;
    file.setFileName(path);
    std::vector<std::uint64_t> footer(sections + 2);
    const std::size_t footerSize = std::span(footer).size_bytes();
    if (!file.open(QIODevice::ReadOnly) || std::cmp_less(file.size(), footerSize)) {
        return nullptr;
    }
    const auto* bytes = reinterpret_cast<const std::byte*>(file.map(0, file.size()));
    if (bytes == nullptr) {
        return nullptr;
    }
    const std::span<const std::byte> body(bytes, static_cast<std::size_t>(file.size()) - footerSize);
    file.close(); // The mapping lasts as long as the object.
    std::memcpy(footer.data(), bytes + body.size(), footerSize);
    if (footer[sections] != fingerprint) {
        return nullptr;
    }

    const Chunks blocks{.total = body.size(), .size = blockSize};
    std::vector<std::uint64_t> blockHashes(blocks.count());
    parallelFor(blocks.count(), [&](std::size_t block, std::size_t) {
        blockHashes[block] = hashOf(body.subspan(blocks.begin(block), blocks.end(block) - blocks.begin(block)));
    });
    const auto sizes = std::span(footer).first(sections);
    if (footer.back() != seal(blockHashes, sizes, fingerprint)) {
        return nullptr;
    }
    std::size_t at = 0;
    for (const std::uint64_t size : sizes) {
        reader->m_sections.push_back(body.subspan(at, size));
        at += aligned(size);
    }
    return reader;
}

} // namespace gleaner

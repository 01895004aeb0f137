#include "core/project/pending_import.h"

#include "core/project/places.h"
#include "core/store/drivers/server_driver.h"
#include "core/store/format.h"
#include "core/store/lease_store.h"
#include "core/store/purge_store.h"
#include "core/task/file_lock.h"
#include "core/task/parallel.h"
#include "core/task/tr.h"

#include <QFileInfo>

namespace gleaner {
namespace {

constexpr std::size_t chunkRows = 1U << 15U;

enum class Claim : std::uint8_t { own, leftOver };

/// Null if a living import holds it.
std::shared_ptr<void> lockImport(const Project& project, ImportId import, Claim claim) {
    if (project.isOnServer()) {
        return tryToHoldOnServer(ServerAddress(project.path()), static_cast<std::int32_t>(import));
    }
    auto lock = std::make_shared<FileLock>(cacheOf(project).prepare(QStringLiteral("%1.lock").arg(import)));
    if (claim == Claim::own) { // One that was killed at its start may have had the same number.
        lock->wait();
    }
    return lock->isLocked() || lock->tryLock() ? std::move(lock) : nullptr;
}

void abandon(const Project& project, ImportId import) {
    store::abandonImport(project.database(), import);
    cacheOf(project).remove(import);
}

} // namespace

void clearDeadImports(const Project& project) {
    for (const ImportId leftOver : store::unpublishedImports(project.database())) {
        if (const auto lock = lockImport(project, leftOver, Claim::leftOver)) {
            abandon(project, leftOver);
        }
    }
}

void requireNoImport(const Database& database) {
    if (!store::unpublishedImports(database).empty()) {
        fail(Tr::tr("An import is running. Try again when it has finished."));
    }
}

void requireNoPurgeSince(const store::Change& change, std::int64_t purged) {
    if (store::purgedCount(change.database()) != purged) {
        fail(Tr::tr("Texts were purged while this import ran. Try again."));
    }
}

PendingImport::PendingImport(const Project& project, const QStringList& files) : m_project(project) {
    for (const QString& file : files) {
        m_sources << QFileInfo(file).fileName();
    }
}

PendingImport::~PendingImport() {
    if (m_written.valid()) {
        m_written.wait();
    }
    if (m_import.id != 0 && !m_published) {
        (void)guarded([&] { abandon(m_project, m_import.id); }); // Failing that, the next import clears it away.
    }
}

void PendingImport::add(const store::Utterance& utterance) {
    std::string& bytes = m_filling.bytes;
    m_filling.entries.push_back({.ordinal = utterance.id,
                                 .role = utterance.role,
                                 .text = bytes.size(),
                                 .metadata = bytes.append(utterance.text).size(),
                                 .guess = bytes.append(utterance.metadata).size(),
                                 .end = bytes.append(utterance.guess).size()});
    m_import.poolRows += utterance.role == Role::pool ? 1 : 0;
    if (m_filling.entries.size() >= chunkRows || bytes.size() >= (2U << 20U)) {
        flush();
        m_written = std::async(std::launch::async, [this] { write(m_writing); });
    }
}

void PendingImport::waitForWriter() {
    if (m_written.valid()) {
        m_written.get();
    }
}

const store::Import& PendingImport::finishWriting() {
    flush();
    write(m_writing);
    return m_import;
}

void PendingImport::publish(store::Change& change) {
    store::publishImport(change, m_import);
    change.commit();
    m_published = true;
}

void PendingImport::begin() {
    store::requireUnmoved(m_project.database());
    clearDeadImports(m_project);
    // Nobody sees the import before it has its lock.
    Transaction transaction(m_project.database(), Transaction::writing);
    const store::Import begun = store::beginImport(m_project.database(), m_sources.join(u'\n').toStdString());
    m_lock = lockImport(m_project, begun.id, Claim::own);
    transaction.commit();
    m_import.id = begun.id;
    m_import.uuid = begun.uuid;
}

/// Makes the filled chunk the one to write.
void PendingImport::flush() {
    waitForWriter();
    if (m_import.id == 0) {
        begin();
    }
    std::swap(m_filling, m_writing);
    m_filling.entries.clear();
    m_filling.bytes.clear();
}

void PendingImport::write(const Chunk& chunk) const {
    const auto part = [&](std::size_t from, std::size_t to) {
        return std::string_view(chunk.bytes).substr(from, to - from);
    };
    const auto utteranceAt = [&](std::size_t index) {
        const Chunk::Entry& entry = chunk.entries[index];
        return store::Utterance{.id = utteranceId(m_import.id, entry.ordinal),
                                .role = entry.role,
                                .text = part(entry.text, entry.metadata),
                                .metadata = part(entry.metadata, entry.guess),
                                .guess = part(entry.guess, entry.end)};
    };
    const Database& database = m_project.database();
    // A save may have to wait for one piece.
    const Chunks pieces{.total = chunk.entries.size(),
                        .size = store::isAnyoneAtADesk(database) ? chunkRows / 8 : chunkRows};
    for (std::size_t piece = 0; piece < pieces.count(); ++piece) {
        store::continueImport(database, m_import.id, [&] {
            store::addUtterances(database, pieces.end(piece) - pieces.begin(piece),
                                 [&](std::size_t index) { return utteranceAt(pieces.begin(piece) + index); });
        });
    }
}

} // namespace gleaner

#pragma once

#include "core/project/project.h"
#include "core/store/import_store.h"

#include <QStringList>

#include <future>
#include <memory>

namespace gleaner {

/// Removes what killed imports left behind.
void clearDeadImports(const Project& project);
/// For a change that would pull names or rows from under an import. Clear the dead ones before the change begins.
void requireNoImport(const Database& database);
/// For the change that ends an import, which knew of so many purged texts.
void requireNoPurgeSince(const store::Change& change, std::int64_t purged);

/// The utterances of an import that is not published yet. They are written in short transactions while the next are
/// read, and removed again unless the import is published.
class PendingImport {
public:
    PendingImport(const Project& project, const QStringList& files);
    ~PendingImport();
    PendingImport(const PendingImport&) = delete;
    PendingImport& operator=(const PendingImport&) = delete;

    /// The utterance's id is only its place in the import. Afterwards another thread may be using the project's
    /// connection, until one of the next two returns.
    void add(const store::Utterance& utterance);
    void waitForWriter();
    const store::Import& finishWriting();

    /// Commits the change.
    void publish(store::Change& change);

private:
    struct Chunk {
        struct Entry {
            std::int64_t ordinal;
            Role role;
            std::size_t text, metadata, guess, end; ///< Places in `bytes`.
        };
        std::vector<Entry> entries;
        std::string bytes;
    };

    void begin();
    void flush();
    void write(const Chunk& chunk) const;

    const Project& m_project;
    QStringList m_sources;
    store::Import m_import;
    std::shared_ptr<void> m_lock; ///< Tells other programs that this import is still alive.
    Chunk m_filling;
    Chunk m_writing;
    std::future<void> m_written;
    bool m_published = false;
};

} // namespace gleaner

#pragma once

#include "core/formats/api_tree.h"

#include <QDir>
#include <QStringList>

#include <span>
#include <unordered_map>

namespace gleaner::api {

/// The files of a description, which it reads as references lead to them, and the notes on what was left out.
class Source {
public:
    Source(const QString& path, Progress& progress);
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    [[nodiscard]] const Node& root() const { return *m_root; }

    /// What the node's own `$ref` names. A null node if it has none or, with a note, if that cannot be followed.
    const Node& targetOf(const Node& node);
    /// The end of a chain of references, which is the node itself if it is none.
    const Node& resolved(const Node& node);
    /// Counts them as work, since aliases and references can make a small file endless to walk.
    std::span<const Node::Member> membersOf(const Node& node);
    void spend(std::size_t steps);

    void note(const QString& text);
    [[nodiscard]] QStringList notes() const;

private:
    const Node& follow(const Node& reference);
    const File* fileFor(const Node& reference, const QString& address);
    const File& load(const QString& path);
    void leaveOut(const Node& reference, const QString& cause);

    Progress* m_progress;
    QDir m_reach;
    const Node* m_root = nullptr;
    std::map<QString, File> m_files; ///< By their canonical paths.
    std::unordered_map<const Node*, const Node*> m_targets;
    Usage m_usage;
    std::size_t m_steps = 0;
    QStringList m_notes;
    bool m_hasMoreNotes = false;
};

} // namespace gleaner::api

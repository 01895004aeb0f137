#pragma once

#include "core/task/progress.h"

#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <vector>

/// A YAML or JSON file as a tree. An alias shares its anchor's node, so it costs nothing until it is walked.
namespace gleaner::api {

struct File;

struct Node {
    enum class Kind : std::uint8_t { null, scalar, list, map };
    struct Member {
        std::string_view key; ///< Empty in a list.
        const Node* value;
    };

    Kind kind = Kind::null;
    int line = 0;
    const File* file = nullptr;
    std::string text{};
    std::vector<Member> members{};      ///< In the file's order.
    std::vector<std::uint32_t> byKey{}; ///< The places of a map's members.

    /// A null node where there is no such key.
    const Node& operator[](std::string_view key) const;
    explicit operator bool() const { return kind != Kind::null; }
    [[nodiscard]] bool isTrue() const { return text == "true" || text == "True" || text == "TRUE"; }
    /// As much of the text as a name or a value can need, so that one which aliases repeat is cheap however long.
    [[nodiscard]] std::string_view start() const { return std::string_view(text).substr(0, 500); }
    /// "file:line: cause"
    [[nodiscard]] QString describe(const QString& cause) const;

    static const Node& none();
};

struct File {
    QString path;
    const Node* root = &Node::none();
    std::deque<Node> nodes{};
    std::map<std::string_view, const Node*> anchors{}; ///< By JSON Schema's `$anchor`.
};

/// What the files of one description have taken so far.
struct Usage {
    std::size_t bytes = 0;
    std::size_t nodes = 0;
};

/// Fills in the file from its path.
void readTree(File& file, Usage& usage, Progress& progress);

} // namespace gleaner::api

#include "core/formats/api_source.h"

#include "core/formats/api_limits.h"
#include "core/task/error.h"
#include "core/task/tr.h"

#include <QRegularExpression>
#include <QUrl>

namespace gleaner::api {
namespace {

QDir folderOf(const QString& path) {
    return QFileInfo(QFileInfo(path).canonicalFilePath()).dir();
}

/// One folder up, since descriptions often share a folder of schemas beside their own.
QDir reachOf(const QString& path) {
    QDir above = folderOf(path);
    return above.cdUp() && !above.isRoot() ? above : folderOf(path);
}

const Node& memberOf(const Node& node, const QString& key) {
    if (node.kind != Node::Kind::list) {
        return node[key.toStdString()];
    }
    bool isNumber = false;
    const std::size_t place = key.toUInt(&isNumber);
    return isNumber && place < node.members.size() ? *node.members[place].value : Node::none();
}

/// By a JSON pointer, or the name of an anchor.
const Node& nodeIn(const File& file, const QString& fragment) {
    if (!fragment.isEmpty() && !fragment.startsWith(u'/')) {
        const auto found = file.anchors.find(fragment.toStdString());
        return found == file.anchors.end() ? Node::none() : *found->second;
    }
    const Node* node = file.root;
    for (QString key : fragment.split(u'/', Qt::SkipEmptyParts)) {
        key.replace(QLatin1String("~1"), QLatin1String("/")).replace(QLatin1String("~0"), QLatin1String("~"));
        node = &memberOf(*node, key);
    }
    return *node;
}

} // namespace

Source::Source(const QString& path, Progress& progress) : m_progress(&progress), m_reach(reachOf(path)) {
    m_root = load(path).root;
}

const Node& Source::targetOf(const Node& node) {
    spend(1);
    const Node& reference = node["$ref"];
    if (reference.kind != Node::Kind::scalar) {
        return Node::none();
    }
    const Node*& target = m_targets[&reference];
    if (target == nullptr) {
        target = &follow(reference);
    }
    return *target;
}

const Node& Source::resolved(const Node& node) {
    const Node* end = &node;
    for (std::size_t depth = 0; (*end)["$ref"].kind == Node::Kind::scalar; ++depth) {
        if (depth == limits::depth) {
            leaveOut(node["$ref"], Tr::tr("it leads only to further references"));
            return Node::none();
        }
        end = &targetOf(*end);
    }
    return *end;
}

std::span<const Node::Member> Source::membersOf(const Node& node) {
    for (const Node::Member& member : node.members) {
        spend(1 + ((member.key.size() + member.value->text.size()) / 64));
    }
    return node.members;
}

void Source::spend(std::size_t steps) {
    m_progress->checkCancelled();
    m_steps += steps;
    if (m_steps > limits::steps) {
        fail(m_root->describe(Tr::tr("with its references and aliases written out, the description has more than %L1 "
                                     "parts; take out the paths that you do not need")
                                  .arg(limits::steps)));
    }
}

void Source::note(const QString& text) {
    if (m_notes.contains(text)) {
        return;
    }
    m_hasMoreNotes = m_notes.size() == limits::notes;
    if (!m_hasMoreNotes) {
        m_notes.push_back(text);
    }
}

QStringList Source::notes() const {
    return m_hasMoreNotes ? m_notes + QStringList(Tr::tr("There are more notes than can be listed.")) : m_notes;
}

const Node& Source::follow(const Node& reference) {
    const QString text = qt(reference.text);
    const auto decoded = [](const QString& part) { return QUrl::fromPercentEncoding(part.toUtf8()); };
    const QString address = decoded(text.section(u'#', 0, 0));
    const File* file = address.isEmpty() ? reference.file : fileFor(reference, address);
    if (file == nullptr) {
        return Node::none();
    }
    const Node& target = nodeIn(*file, decoded(text.section(u'#', 1)));
    if (!target) {
        leaveOut(reference, Tr::tr("the file has nothing of that name"));
    }
    return target;
}

const File* Source::fileFor(const Node& reference, const QString& address) {
    static const QRegularExpression remote(QStringLiteral(R"(^([A-Za-z][A-Za-z0-9+.-]*:|//|\\\\))"));
    static const QRegularExpression ending(QStringLiteral(R"(\.(json|ya?ml)\z)"),
                                           QRegularExpression::CaseInsensitiveOption);
    if (address.contains(remote)) {
        leaveOut(reference, Tr::tr("remote references are never fetched; save the file beside the description, and "
                                   "refer to that"));
        return nullptr;
    }
    spend(50); // Asking the file system takes about as long.
    // With links resolved, so that none leads out of reach. The dot begins both ".." and a hidden name.
    const QString path = QFileInfo(folderOf(reference.file->path), address).canonicalFilePath();
    const QString within = u'/' + m_reach.relativeFilePath(path);
    const QString own = folderOf(m_root->file->path).path() + u'/';
    if (path.isEmpty()) {
        leaveOut(reference, Tr::tr("there is no such file"));
    } else if ((path.startsWith(own) ? path.mid(own.size() - 1) : within).contains(u"/.")) {
        leaveOut(reference, Tr::tr("the file is hidden, or more than one folder above the description"));
    } else if (!path.contains(ending) || !QFileInfo(path).isFile()) {
        leaveOut(reference, Tr::tr("only ordinary files that end in .yaml, .yml or .json are read"));
    } else {
        return &load(path);
    }
    return nullptr;
}

const File& Source::load(const QString& path) {
    const auto [place, isNew] = m_files.try_emplace(QFileInfo(path).canonicalFilePath());
    if (m_files.size() > limits::files) {
        fail(m_root->describe(Tr::tr("the description has more than %L1 files").arg(limits::files)));
    }
    if (isNew) {
        place->second.path = path;
        readTree(place->second, m_usage, *m_progress);
    }
    return place->second;
}

void Source::leaveOut(const Node& reference, const QString& cause) {
    note(reference.describe(Tr::tr("“%1” is left out: %2.").arg(qt(reference.start()), cause)));
}

} // namespace gleaner::api

#include "core/formats/api_description.h"

#include "core/formats/api_intents.h"
#include "core/formats/api_parameters.h"
#include "core/formats/input_limits.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

using api::Node;

void checkVersion(const Node& root, const QString& path) {
    const Node& version = root["openapi"] ? root["openapi"] : root["swagger"];
    if (!version) {
        fail(describe(
            {.file = path,
             .line = std::max(root.line, 1),
             .cause = Tr::tr("this is not an OpenAPI description, which has the key “openapi” or “swagger”")}));
    }
    const QString number = qt(version.text).left(20);
    if (!api::isOneOf(number.section(u'.', 0, 1), "2 2.0 3 3.0 3.1")) {
        fail(version.describe(Tr::tr("the version is “%1”, and Gleaner reads OpenAPI 2, 3.0 and 3.1").arg(number)));
    }
}

/// A path may refer to another's item, and add to it.
void addOperations(std::string_view path, const Node& item, api::Source& source,
                   std::vector<api::Operation>& operations) {
    const Node& referred = source.resolved(item);
    const Node& shared = item["parameters"] ? item["parameters"] : referred["parameters"];
    std::set<std::string_view> methods;
    for (const Node* holder : {&item, &referred}) {
        for (const auto& [method, value] : source.membersOf(*holder)) {
            if (!api::isOneOf(qt(method), "get put post delete options head patch trace") ||
                !methods.insert(method).second) {
                continue;
            }
            if (const Node& node = source.resolved(*value); node.kind == Node::Kind::map) {
                source.spend(path.size() / 64);
                operations.push_back({path, method, &node, &shared});
            } else if (!(*value)["$ref"]) {
                source.note(holder->describe(Tr::tr("an empty “%1” is left out.").arg(qt(method))));
            }
        }
    }
}

std::vector<api::Operation> operationsOf(api::Source& source) {
    std::vector<api::Operation> operations;
    for (const auto& [path, item] : source.membersOf(source.resolved(source.root()["paths"]))) {
        if (!path.starts_with("x-")) {
            addOperations(path, *item, source, operations);
        }
        if (operations.size() > limits::intentsInImport) {
            fail(item->describe(Tr::tr("the description has more than %L1 operations").arg(limits::intentsInImport)));
        }
    }
    if (const Node& webhooks = source.root()["webhooks"]; !webhooks.members.empty()) {
        source.note(webhooks.describe(Tr::tr("webhooks are left out, since no person asks for them.")));
    }
    if (operations.empty()) {
        const QString cause = source.root().describe(Tr::tr("the description has no operations under “paths”"));
        fail((QStringList(cause) + source.notes().mid(0, 3)).join(u'\n'));
    }
    return operations;
}

} // namespace

Result<ApiDescription> readApiDescription(const QString& path, Progress& progress) {
    return guarded([&] {
        progress.begin(Tr::tr("Reading the API description"));
        api::Source source(path, progress);
        checkVersion(source.root(), path);
        const std::vector<api::Operation> operations = operationsOf(source);

        const std::string& title = source.resolved(source.root()["info"])["title"].text;
        ApiDescription description{.title = qt(title).simplified().left(limits::nameCharacters).toStdString()};
        api::UniqueNames names;
        api::ParameterMaker maker(source);
        for (const api::Operation& operation : operations) {
            progress.advance(static_cast<double>(description.intents.size()) / static_cast<double>(operations.size()));
            maker.addParameters(operation, description.intents.emplace_back(api::intentOf(operation, names)));
        }
        description.notes = source.notes();
        return description;
    });
}

} // namespace gleaner

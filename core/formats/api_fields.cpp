#include "core/formats/api_fields.h"

#include "core/formats/api_limits.h"
#include "core/formats/api_schema.h"
#include "core/task/tr.h"

#include <algorithm>
#include <cmath>

namespace gleaner::api {
namespace {

using Kind = Node::Kind;
using Nodes = std::vector<const Node*>;

/// A parameter, body or property that may turn out to be one field or an object of several.
struct Pending {
    Field field{};
    Nodes schemas{};
    Nodes examples{};
    std::set<const Node*> around{}; ///< The lists of properties that it lies in. To meet one again is a cycle.
};

std::optional<double> numberIn(const Node& node) {
    bool isNumber = false;
    const double number = qt(node.start()).toDouble(&isNumber);
    return isNumber && std::abs(number) < 1e15 ? std::optional(number) : std::nullopt;
}

class FieldReader {
public:
    FieldReader(const Operation& operation, Source& source) : m_operation(&operation), m_source(&source) {}

    std::vector<Field> read() {
        addParameters();
        addPlaceholders();
        if (const Node& body = m_source->resolved((*m_operation->node)["requestBody"])) {
            add(body, "body", {});
        }
        for (; !m_pending.empty() && m_fields.size() < limits::fields; m_pending.pop_front()) {
            settle(m_pending.front());
        }
        if (!m_pending.empty() || m_isCut) {
            m_source->note(describe(*m_operation, Tr::tr("only its first %1 fields are read").arg(m_fields.size())));
        }
        return std::move(m_fields);
    }

private:
    /// One of the operation's own takes the place of the path's with the same name and location.
    void addParameters() {
        Nodes parameters;
        std::map<std::pair<std::string_view, std::string_view>, std::size_t> places;
        for (const Node* list : {m_operation->sharedParameters, &(*m_operation->node)["parameters"]}) {
            for (const auto& [key, item] : m_source->membersOf(*list)) {
                const Node& parameter = m_source->resolved(*item);
                const std::string& name = parameter["name"].text;
                m_source->spend((name.size() + parameter["in"].text.size()) / 64);
                if (!name.empty()) {
                    const auto place = places.try_emplace({parameter["in"].text, name}, places.size()).first;
                    parameters.resize(places.size());
                    parameters[place->second] = item;
                } else if (parameter) {
                    m_source->note(parameter.describe(Tr::tr("a parameter without a name is left out.")));
                }
            }
        }
        for (const Node* item : parameters) {
            const Node& parameter = m_source->resolved(*item);
            const std::string_view place = parameter["in"].text;
            add(parameter, place == "formData" ? "body" : place,
                place == "body" ? std::string_view() : parameter["name"].text);
            if (const Node& description = (*item)["description"]) { // 3.1 allows one beside a reference.
                m_pending.back().field.description = &description;
            }
        }
    }

    /// Those that the path has and the description forgot to declare.
    void addPlaceholders() {
        std::string_view rest = m_operation->path;
        for (std::size_t end = 0; (end = rest.find('}')) != std::string_view::npos; rest.remove_prefix(end + 1)) {
            std::string_view name = rest.substr(0, end);
            name.remove_prefix(name.rfind('{') + 1);
            m_source->spend(m_pending.size());
            if (std::ranges::none_of(m_pending, [&](const Pending& other) {
                    return other.field.place == "path" && other.field.names.back() == name;
                })) {
                m_pending.push_back({.field = {.names = {name}, .place = "path", .isRequired = true}});
            }
        }
    }

    /// A body has no name.
    void add(const Node& holder, std::string_view place, std::string_view name) {
        const Node& media = preferredMedia(holder["content"]);
        // In version 2 a parameter is its own schema.
        const Node& schema = media ? media["schema"] : holder["schema"];
        Pending pending{.field = {.place = place, .description = &holder["description"]},
                        .schemas = {schema || media ? &schema : &holder}};
        // Few descriptions trouble to say that a body is required.
        const Node& required = holder["required"];
        pending.field.isRequired = place == "path" || required.isTrue() || (name.empty() && !required);
        pending.field.isWithheld = holder["deprecated"].isTrue();
        if (!name.empty()) {
            pending.field.names = {name};
        }
        addExamples(holder, pending.examples);
        addExamples(media, pending.examples);
        m_pending.push_back(std::move(pending));
    }

    const Node& preferredMedia(const Node& content) {
        const auto rank = [](const Node::Member& media) {
            const auto has = [&](const char* word) { return media.key.find(word) != std::string_view::npos; };
            return std::tuple(static_cast<bool>((*media.value)["schema"]), has("json") && !has("json-patch"),
                              has("form"));
        };
        const auto all = m_source->membersOf(content);
        return all.empty() ? Node::none() : *std::ranges::max_element(all, {}, rank)->value;
    }

    void addExamples(const Node& holder, Nodes& examples) {
        addItems(holder["example"], examples);
        addItems(holder["x-example"], examples);
        const Node& several = holder["examples"];
        for (const auto& [name, example] : m_source->membersOf(several)) {
            addItems(several.kind == Kind::list ? *example : m_source->resolved(*example)["value"], examples);
        }
    }

    /// The value, or those in it if it is a list.
    void addItems(const Node& value, Nodes& items) {
        if (value.kind == Kind::list) {
            std::ranges::transform(m_source->membersOf(value), std::back_inserter(items), &Node::Member::value);
        } else if (value) {
            items.push_back(&value);
        }
    }

    static std::vector<std::string_view> scalarsOf(const Nodes& nodes) {
        std::vector<std::string_view> texts;
        for (const Node* node : nodes) {
            if (node->kind == Kind::scalar) {
                texts.push_back(node->start());
            }
        }
        return texts;
    }

    void settle(Pending& pending) {
        m_source->spend(10);
        const Schema schema(pending.schemas, *m_source);
        Field& field = pending.field;
        Nodes choices;
        bool isCycle = false;
        for (const Node* part : schema.parts()) {
            addItems((*part)["enum"], choices);
            addItems((*part)["const"], choices);
            addExamples(*part, pending.examples);
            addItems((*part)["default"], pending.examples);
            isCycle = isCycle || pending.around.contains(&(*part)["properties"]);
        }
        field.isWithheld = field.isWithheld || schema.first("readOnly").isTrue() || schema.first("deprecated").isTrue();
        field.type = schema.type();
        const bool isObject = field.type == "object" || (field.type.empty() && schema.first("properties"));
        const bool mayOpen = !isCycle && std::ssize(field.names) < limits::fieldDepth &&
                             (field.names.empty() || (isObject && !field.isWithheld));
        if (mayOpen && open(pending, schema)) {
            return;
        }
        if (!*field.description) {
            const Node& description = schema.first("description");
            field.description = description ? &description : &schema.first("title");
        }
        field.isObject = isObject;
        field.format = schema.first("contentMediaType") ? std::string_view("binary") : schema.first("format").start();
        field.minimum = numberIn(schema.first("minimum"));
        field.maximum = numberIn(schema.first("maximum"));
        field.choices = scalarsOf(choices);
        field.examples = scalarsOf(pending.examples);
        if (field.names.empty()) {
            nameBody(field, pending.schemas.front());
        }
        m_fields.push_back(std::move(field));
    }

    /// A body that is one value is called what its schema is.
    static void nameBody(Field& field, const Node* schema) {
        const std::string_view reference = (*schema)["$ref"].start();
        const bool isNamed = reference.find("#/") != std::string_view::npos;
        const std::string_view plain = field.format == "binary" ? "file" : "body";
        field.names = {isNamed ? reference.substr(reference.rfind('/') + 1) : plain};
        field.isObject = field.isObject || field.type.empty();
    }

    /// Whether it has properties, which then stand for it.
    bool open(const Pending& object, const Schema& schema) {
        const std::vector<Schema::Property> properties = schema.properties();
        std::set<const Node*> around = object.around;
        for (const Node* part : schema.parts()) {
            if (const Node& list = (*part)["properties"]) {
                around.insert(&list);
            }
        }
        const std::string group = "one_of_" + std::to_string(m_groups + 1);
        m_groups += schema.rivals().empty() ? 0 : 1;
        for (const auto& [name, schemas] : properties) {
            if (m_fields.size() + m_pending.size() > limits::fields) {
                m_isCut = true;
                break;
            }
            m_source->spend(around.size() + object.examples.size());
            const bool isRival = schema.rivals().contains(name);
            Pending inner{.field = {.names = object.field.names,
                                    .place = object.field.place,
                                    .group = isRival ? group : "",
                                    .isRequired = object.field.isRequired && (isRival || schema.needs(name)),
                                    .isWithheld = object.field.isWithheld},
                          .schemas = schemas,
                          .around = around};
            inner.field.names.push_back(name);
            for (const Node* example : object.examples) {
                addItems((*example)[name], inner.examples);
            }
            m_pending.push_back(std::move(inner));
        }
        return !properties.empty();
    }

    const Operation* m_operation;
    Source* m_source;
    std::deque<Pending> m_pending;
    std::vector<Field> m_fields;
    int m_groups = 0;
    bool m_isCut = false;
};

} // namespace

std::vector<Field> fieldsOf(const Operation& operation, Source& source) {
    return FieldReader(operation, source).read();
}

QString describe(const Operation& operation, const QString& remark) {
    return operation.node->describe(
        QStringLiteral("%1 %2: %3.").arg(qt(operation.method).toUpper(), qt(operation.path.substr(0, 200)), remark));
}

} // namespace gleaner::api

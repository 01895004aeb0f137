#pragma once

#include "core/formats/api_source.h"

#include <optional>

namespace gleaner::api {

struct Operation {
    std::string_view path;
    std::string_view method;
    const Node* node = nullptr;
    const Node* sharedParameters = nullptr; ///< Of its path.
};

/// A parameter, or a field of the body, in the description's own terms.
struct Field {
    std::vector<std::string_view> names{}; ///< Those of the objects around it, and its own.
    std::string_view place{};              ///< "path", "query", "header", "cookie" or "body".
    const Node* description = &Node::none();
    std::string_view type{};
    std::string_view format{};
    std::optional<double> minimum{};
    std::optional<double> maximum{};
    std::vector<std::string_view> choices{}; ///< All that it can be, if the description lists that.
    std::vector<std::string_view> examples{};
    std::string group{}; ///< Of the fields with one group, the operation takes one.
    bool isRequired = false;
    bool isWithheld = false; ///< Read-only or deprecated.
    bool isObject = false;   ///< And has no fields to stand for it.
};

/// The outer ones first.
std::vector<Field> fieldsOf(const Operation& operation, Source& source);

/// "GET /pets", with a remark and the place in the file.
QString describe(const Operation& operation, const QString& remark);

} // namespace gleaner::api

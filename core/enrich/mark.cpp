#include "core/enrich/mark.h"

#include "core/formats/json_reader.h"
#include "core/formats/json_writer.h"

#include <algorithm>

namespace gleaner {
namespace {

constexpr std::string_view origin = "enrichment";

} // namespace

std::string markOfGenerated(std::string_view how) {
    return JsonObject().text("origin", origin).text("generated_by", how).json();
}

bool isMarkedAsGenerated(std::string_view metadata) {
    return metadata.find(origin) != std::string_view::npos &&
           std::ranges::any_of(fieldsOf(metadata),
                               [](const JsonField& field) { return field.name == "origin" && field.text == origin; });
}

} // namespace gleaner

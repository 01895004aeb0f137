#pragma once

#include "core/formats/api_fields.h"
#include "core/model/job_design.h"

#include <set>

namespace gleaner::api {

/// Turns the fields of operations into parameters, and decides which of them a person would say.
class ParameterMaker {
public:
    explicit ParameterMaker(Source& source);

    /// Also sets the length of its sequences.
    void addParameters(const Operation& operation, IntentDesign& intent);

private:
    QStringList nameOf(const Field& field, const Operation& operation);
    const std::string& aboutOf(const Field& field);
    void keepWithinLimits(const Operation& operation, IntentDesign& intent);

    Source* m_source;
    std::set<std::string_view> m_keys; ///< The parameters that the security schemes name.

    // Many operations share one schema.
    std::map<std::string_view, QStringList> m_words;
    std::unordered_map<const Node*, std::string> m_sentences;
};

} // namespace gleaner::api

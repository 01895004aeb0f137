#pragma once

#include "core/formats/json_reader.h"
#include "core/model/schema.h"
#include "core/text/tokenizer.h"

#include <map>

namespace gleaner {

/// The rule for labelled rows that name no domain.
class IntentDomains {
public:
    /// Passes over an empty name.
    void note(const std::string& intent, const std::string& domain);
    void note(const Schema& schema);

    /// The one domain that has the intent, or else the default. It fails where several have.
    [[nodiscard]] Parsed<std::string> of(const std::string& intent) const;

private:
    std::map<TwinKey, std::map<TwinKey, std::string>> m_domains;
};

} // namespace gleaner

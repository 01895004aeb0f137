#include "core/project/intent_domains.h"

#include "core/task/tr.h"

namespace gleaner {

void IntentDomains::note(const std::string& intent, const std::string& domain) {
    if (!intent.empty() && !domain.empty()) {
        m_domains[twinKeyOf(intent)].try_emplace(twinKeyOf(domain), domain);
    }
}

void IntentDomains::note(const Schema& schema) {
    for (const auto& [id, intent] : schema.intents) {
        note(intent.name, schema.domains.at(intent.domain).name);
    }
}

Parsed<std::string> IntentDomains::of(const std::string& intent) const {
    const auto found = m_domains.find(twinKeyOf(intent));
    if (found == m_domains.end()) {
        return defaultDomain;
    }
    const auto& domains = found->second;
    if (domains.size() > 1) {
        return tl::make_unexpected(Tr::tr("the intent “%1” is in both “%2” and “%3”, so the row needs a domain")
                                       .arg(qt(intent), qt(domains.begin()->second), qt(domains.rbegin()->second)));
    }
    return domains.begin()->second;
}

} // namespace gleaner

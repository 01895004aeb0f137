#include "core/project/fallbacks.h"

#include "core/formats/json_lines.h"
#include "core/model/schema.h"
#include "core/pool/key_index.h"
#include "core/store/label_store.h"

#include <map>

namespace gleaner {

bool isFallback(const Record& record) {
    return record.isNegative || (record.meaning.domain.empty() && isFallbackName(record.meaning.intent));
}

Fallbacks::Fallbacks(const Project& project) {
    std::map<std::string, std::int64_t> rows;
    std::int64_t most = 0;
    store::visitNegatives(project.database(), [&](const AcceptedLabel&, const store::Utterance& negative) {
        if (const std::optional<Meaning> own = ownLabelOf(negative)) {
            m_names.insert(own->intent);
            ++m_rows;
            if (++rows[own->intent] > most) {
                most = rows[own->intent];
                m_usualName = own->intent;
            }
        }
    });
}

std::string Fallbacks::usualName() const {
    return m_usualName.empty() ? outOfScopeIntent : m_usualName;
}

std::optional<Meaning> Fallbacks::ownLabelOf(const store::Utterance& negative) {
    if (negative.role != Role::negatives || negative.guess.empty()) {
        return std::nullopt;
    }
    Row guess = parseRow(negative.guess).value();
    guess.meaning.domain.clear();
    return guess.metadata.empty() ? std::nullopt
                                  : std::optional(std::move(guess.meaning)); // The mark is its only other key.
}

void Fallbacks::visitAll(const Project& project, const Visitor& visit) const {
    store::visitNegatives(project.database(),
                          [&](const AcceptedLabel&, const store::Utterance& negative) { visit(rowOf(negative)); });
}

void Fallbacks::visitThoseOfTheBot(const Project& project, bool leavesOutTested,
                                   const std::function<void(const Row&, UtteranceId)>& visit) const {
    if (m_names.empty()) {
        return;
    }
    const KeyIndex<TwinKey> tested(leavesOutTested ? store::acceptedTwins(project.database(), Role::test)
                                                   : std::vector<TwinKey>());
    store::visitNegatives(project.database(), [&](const AcceptedLabel& accepted, const store::Utterance& negative) {
        if ((negative.role != Role::negatives || ownLabelOf(negative)) && !tested.contains(accepted.twin)) {
            visit(rowOf(negative), negative.id);
        }
    });
}

Row Fallbacks::rowOf(const store::Utterance& negative) const {
    return {.text = std::string(negative.text),
            .meaning = ownLabelOf(negative).value_or(Meaning{.intent = usualName(), .slots = std::vector<Span>()}),
            .metadata = std::string(negative.metadata)};
}

} // namespace gleaner

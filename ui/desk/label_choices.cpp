#include "ui/desk/label_choices.h"

#include "core/task/tr.h"
#include "core/text/fuzzy_match.h"
#include "core/text/tokenizer.h"

#include <algorithm>

namespace gleaner::ui {
namespace {

class Ranking {
public:
    explicit Ranking(const QString& query) : m_query(query.trimmed()), m_exact(twinKeyOf(m_query.toStdString())) {}

    void consider(LabelChoice choice, bool isNear) {
        constexpr int exactBonus = 1000;
        constexpr int nearBonus = 6;
        const QString name = qt(choice.name);
        std::optional<int> score = fuzzyScore(m_query, name);
        if (!score && !choice.domain.empty()) {
            score = fuzzyScore(m_query, qt(choice.domain) + u'/' + name);
        }
        if (score) {
            const bool isExact = twinKeyOf(choice.name) == m_exact;
            const int total = *score + (isExact ? exactBonus : 0) + (isNear ? nearBonus : 0);
            // Among equal fits the shortest name is the likeliest; with no query, the list is alphabetical.
            m_ranked.push_back({.rank = {-total, m_query.isEmpty() ? 0 : name.size(), qt(choice.domain), name},
                                .choice = std::move(choice)});
        }
    }

    std::vector<LabelChoice> finish(LabelChoice fresh) && {
        std::ranges::sort(m_ranked, {}, &Ranked::rank);
        std::vector<LabelChoice> choices;
        choices.reserve(m_ranked.size() + 1);
        for (Ranked& ranked : m_ranked) {
            choices.push_back(std::move(ranked.choice));
        }
        const auto isSame = [&](const LabelChoice& known) {
            return twinKeyOf(known.name) == twinKeyOf(fresh.name) && twinKeyOf(known.domain) == twinKeyOf(fresh.domain);
        };
        if (!fresh.name.empty() && std::ranges::none_of(choices, isSame)) {
            fresh.isNew = true;
            choices.push_back(std::move(fresh));
        }
        return choices;
    }

private:
    struct Ranked {
        std::tuple<int, qsizetype, QString, QString> rank;
        LabelChoice choice;
    };

    QString m_query;
    TwinKey m_exact;
    std::vector<Ranked> m_ranked;
};

} // namespace

std::vector<LabelChoice> intentChoices(const Schema& schema, const std::string& domain, const QString& query) {
    Ranking ranking(query);
    for (const auto& [id, intent] : schema.intents) {
        const std::string& own = schema.domains.at(intent.domain).name;
        ranking.consider({.domain = own, .name = intent.name}, own == domain);
    }
    const qsizetype slash = query.indexOf(u'/');
    const std::string typedDomain = query.left(std::max<qsizetype>(0, slash)).trimmed().toStdString();
    return std::move(ranking).finish(
        {.domain = typedDomain.empty() ? domain : typedDomain, .name = query.mid(slash + 1).trimmed().toStdString()});
}

std::vector<LabelChoice> slotChoices(const Schema& schema, const std::string& domain, std::span<const Span> unsaved,
                                     const QString& query) {
    const auto own = std::ranges::find(schema.domains, domain,
                                       [](const auto& entry) -> const std::string& { return entry.second.name; });
    std::map<std::string, bool> isNear;
    for (const auto& [id, name] : schema.slots) {
        isNear[name] = own != schema.domains.end() && own->second.slots.contains(id);
    }
    for (const Span& span : unsaved) {
        isNear[span.label] = true;
    }
    Ranking ranking(query);
    for (const auto& [name, near] : isNear) {
        ranking.consider({.name = name}, near);
    }
    return std::move(ranking).finish({.name = query.trimmed().toStdString()});
}

} // namespace gleaner::ui

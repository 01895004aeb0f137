#include "ui/editor/label_choices.h"

#include "core/task/tr.h"
#include "core/text/tokenizer.h"

#include <algorithm>

namespace gleaner::ui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(gleaner::ui::Words)
};

class Ranking {
public:
    explicit Ranking(const PickerQuery& query) : m_query(query) {}

    /// `nearness` counts like letters that fit, and `rows` decides among equals.
    void consider(LabelChoice choice, int nearness, std::int64_t rows = 0) {
        constexpr int exactBonus = 1000;
        const QString name = qt(choice.name);
        std::optional<int> score = m_query.text.isEmpty() ? 0 : m_query.fit(name);
        if (!score && !choice.domain.empty()) {
            score = m_query.fit(qt(choice.domain) + u'/' + name);
        }
        if (score) {
            const bool isExact = name.compare(m_query.text.section(u'/', -1).trimmed(), Qt::CaseInsensitive) == 0;
            // Among equal fits the shortest name is the likeliest; with no query, the list is alphabetical.
            m_ranked.push_back({.rank = {-(*score + nearness + (isExact ? exactBonus : 0)), -rows,
                                         m_query.text.isEmpty() ? 0 : name.size()},
                                .choice = std::move(choice)});
        }
    }

    std::vector<LabelChoice> finish(LabelChoice fresh) && {
        std::ranges::sort(m_ranked, {}, [](const Ranked& ranked) {
            return std::tie(ranked.rank, ranked.choice.domain, ranked.choice.name);
        });
        std::vector<LabelChoice> choices(m_ranked.size());
        std::ranges::transform(m_ranked, choices.begin(), [](Ranked& ranked) { return std::move(ranked.choice); });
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
        std::tuple<int, std::int64_t, qsizetype> rank;
        LabelChoice choice;
    };

    const PickerQuery& m_query;
    std::vector<Ranked> m_ranked;
};

constexpr int inDomain = 6;
constexpr int withIntent = 9;

QString titleOf(const LabelChoice& choice, const Vocabulary& vocabulary) {
    if (!choice.isNew || choice.domain.empty()) {
        return choice.isNew ? Words::tr("New slot “%1”").arg(qt(choice.name)) : qt(choice.name);
    }
    const bool isNewDomain = choice.domain != defaultDomain && vocabulary.ids().domain(choice.domain) == noId;
    return (isNewDomain ? Words::tr("New domain and intent “%1”") : Words::tr("New intent “%1”")).arg(qt(choice.name));
}

} // namespace

std::vector<LabelChoice> intentChoices(const Vocabulary& vocabulary, const std::string& domain,
                                       const PickerQuery& query) {
    const Schema& schema = vocabulary.schema();
    Ranking ranking(query);
    for (const auto& [id, intent] : schema.intents) {
        const std::string& own = schema.domains.at(intent.domain).name;
        ranking.consider({.id = {NameKind::intent, id}, .domain = own, .name = intent.name},
                         own == domain ? inDomain : 0);
    }
    const qsizetype slash = query.text.indexOf(u'/');
    const std::string typedDomain = query.text.left(std::max<qsizetype>(0, slash)).trimmed().toStdString();
    return std::move(ranking).finish({.id = {NameKind::intent, noId},
                                      .domain = typedDomain.empty() ? domain : typedDomain,
                                      .name = query.text.mid(slash + 1).trimmed().toStdString()});
}

std::vector<LabelChoice> slotChoices(const Vocabulary& vocabulary, const Meaning& meaning,
                                     const std::map<SlotId, std::int64_t>& rowsOfIntent, const PickerQuery& query) {
    const Schema& schema = vocabulary.schema();
    const Schema::Entry* domain = schema.find({NameKind::domain, vocabulary.ids().domain(meaning.domain)});
    std::set<SlotId> near = domain != nullptr ? domain->slots : std::set<SlotId>();
    const bool showsAll = near.empty() || !query.text.isEmpty();
    Ranking ranking(query);
    std::set<std::string> unsaved;
    for (const Span& span : meaning.spans()) {
        if (const NameId slot = vocabulary.slotNamed(span.label); slot.id != noId) {
            near.insert(slot.id);
        } else if (unsaved.insert(span.label).second) {
            ranking.consider({.id = slot, .name = span.label}, withIntent);
        }
    }
    for (const auto& [id, slot] : schema.slots) {
        const LabelChoice choice{.id = {NameKind::slot, id}, .name = slot.name};
        if (const auto rows = rowsOfIntent.find(id); rows != rowsOfIntent.end()) {
            ranking.consider(choice, withIntent, rows->second);
        } else if (near.contains(id) || showsAll) {
            ranking.consider(choice, near.contains(id) ? inDomain : 0);
        }
    }
    return std::move(ranking).finish(
        {.id = {NameKind::slot, noId},
         .name = query.text.mid(query.text.startsWith(u'/') ? 1 : 0).trimmed().toStdString()});
}

std::vector<PickerLine> linesOf(std::span<const LabelChoice> choices, const Vocabulary& vocabulary) {
    std::vector<PickerLine> lines;
    lines.reserve(choices.size());
    for (const LabelChoice& choice : choices) {
        QString detail = qt(choice.domain);
        if (const Schema::Entry* entry = vocabulary.schema().find(choice.id);
            entry != nullptr && !entry->notes.hotkey.empty()) {
            detail =
                QKeySequence::fromString(qt(entry->notes.hotkey)).toString(QKeySequence::NativeText) + u' ' + detail;
        }
        lines.push_back({.title = titleOf(choice, vocabulary),
                         .detail = detail.trimmed(),
                         .swatch = choice.isNew ? QColor() : vocabulary.colourOf(choice.id)});
    }
    return lines;
}

} // namespace gleaner::ui

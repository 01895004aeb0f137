#include "core/project/write_back_additions.h"

#include "core/formats/json_writer.h"
#include "core/model/random.h"
#include "core/pool/key_index.h"
#include "core/project/fallbacks.h"
#include "core/project/row_marks.h"
#include "core/project/write_back_edits.h"
#include "core/store/case_reader.h"
#include "core/store/enrichment_store.h"
#include "core/store/format.h"
#include "core/store/label_store.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"
#include "core/text/schema_names.h"
#include "core/text/tokenizer.h"

#include <unordered_set>

namespace gleaner {
namespace {

using Kind = store::RowState::Kind;

/// The intents and domains that bots have examples of.
struct Ground {
    std::set<IntentId> intents;
    std::set<DomainId> domains;

    void add(const Tracked& example, const Schema& schema) {
        if (example.row.kind == Kind::train) {
            intents.insert(example.row.label.intent);
        }
        const IntentId had = schema.current({NameKind::intent, example.agreed.value_or(Label()).intent});
        if (had != noId) {
            intents.insert(had);
            domains.insert(schema.intents.at(had).domain);
        }
    }
};

/// The languages in which a bot was imported.
class Languages {
public:
    explicit Languages(std::string ofProject) : m_ofProject(std::move(ofProject)) {}

    void add(const std::string& language) {
        if (!language.empty() && std::ranges::count(m_ofBot, language) == 0) {
            m_ofBot.push_back(language);
        }
    }

    /// The bot's name for a row's language, or none if it lacks that. A row that names none is in the project's, or
    /// else in the bot's first.
    [[nodiscard]] std::optional<std::string> find(const std::string& ofRow) const {
        const std::string& wanted = ofRow.empty() ? m_ofProject : ofRow;
        if (m_ofBot.empty()) {
            return RowMarks::isSameLanguage(wanted, m_ofProject) ? std::optional(std::string()) : std::nullopt;
        }
        auto found = std::ranges::find(m_ofBot, wanted);
        if (found == m_ofBot.end()) {
            found =
                std::ranges::find_if(m_ofBot, [&](const auto& one) { return RowMarks::isSameLanguage(one, wanted); });
        }
        if (found != m_ofBot.end()) {
            return *found;
        }
        return ofRow.empty() ? std::optional(m_ofBot.front()) : std::nullopt;
    }

private:
    std::string m_ofProject;
    std::vector<std::string> m_ofBot;
};

class Additions {
public:
    Additions(const Project& project, const WriteBackRequest& request, const BotReading& bot, WriteBackPlan& plan)
        : m_database(project.database()), m_request(request), m_plan(plan), m_schema(store::loadSchema(m_database)),
          m_spelling(bot), m_languages(store::language(m_database)), m_generated(m_database),
          m_tested(store::acceptedTwins(m_database, Role::test)),
          m_undecided(
              store::undecidedRows(m_database, {Acceptance::pending, Acceptance::disputed, Acceptance::intentOnly})),
          m_namesLanguages(
              std::ranges::any_of(bot.examples, [](const auto& one) { return !one.seen.language.empty(); })) {
        const SchemaNames names(m_schema);
        for (const std::string& name : request.domains) {
            if (*m_askedDomains.insert(names.domain(name)).first == noId) {
                fail(Tr::tr("There is no domain “%1”.").arg(qt(name)));
            }
        }
    }

    void survey(const BotReading& bot, std::span<const Tracked> tracked, std::span<const PlannedEdit> edits) {
        std::unordered_set<const BotReading::Example*> removed;
        for (const PlannedEdit& edit : edits) {
            removed.insert(edit.edit.row ? nullptr : edit.was);
            if (const std::optional<Row>& row = edit.edit.row) {
                m_presentAs.insert(keyOf(twinKeyOf(row->text), row->meaning));
            }
        }
        for (const BotReading::Example& example : bot.examples) {
            if (removed.contains(&example)) {
                continue;
            }
            for (const TwinKey twin : {twinKeyOf(example.record.text), twinKeyOf(example.asImported().text)}) {
                m_present.insert(twin);
                m_presentAs.insert(keyOf(twin, example.record.meaning));
            }
        }
        for (const Tracked& example : tracked) {
            const bool isOwn = example.bot == m_plan.bot.id;
            (isOwn ? m_own : m_others).add(example, m_schema);
            if (isOwn) {
                m_ownRows.insert(example.utterance);
                m_languages.add(example.seen.language);
            } else if (!example.isWritten) {
                m_rowsOfOthers.insert(example.utterance);
            }
        }
        for (const IntentId intent : m_own.intents) {
            claimName(intent);
        }
    }

    void appendTo(std::vector<PlannedEdit>& edits) {
        store::visitAccepted(m_database, std::bind_front(&Additions::consider, this));
        for (Candidate& candidate : m_candidates) {
            if (candidate.isContested) {
                ++m_plan.leftOut.undecided;
            } else {
                edits.push_back(std::move(candidate.planned));
            }
        }
        const UndecidedCount unlabelled = store::countUndecided(m_database, Role::train);
        m_plan.leftOut.undecided += unlabelled.pending + unlabelled.disputed;
    }

private:
    struct Candidate {
        PlannedEdit planned{};
        IntentId intent = noId;
        bool isContested = false;
    };

    static std::uint64_t keyOf(TwinKey twin, const Meaning& meaning) {
        return combine(twin, twinKeyOf(meaning.intent));
    }

    /// False if another intent of the bot has that name.
    bool claimName(IntentId intent) {
        return intent == noId ||
               m_intentOfName.try_emplace(twinKeyOf(m_schema.intents.at(intent).name), intent).first->second == intent;
    }

    /// As in an export: a bot that has negatives gets those of bots, and those that people have turned down.
    [[nodiscard]] std::optional<Meaning> meaningOf(const AcceptedLabel& accepted, const store::Utterance& row) const {
        if (accepted.role == Role::train && accepted.label.intent != noId) {
            return m_spelling.of(m_schema.named(accepted.label));
        }
        const std::optional<Meaning> own = Fallbacks::ownLabelOf(row);
        if (accepted.role != Role::negatives || !m_spelling.hasNegatives() || (row.role == Role::negatives && !own)) {
            return std::nullopt;
        }
        return own.value_or(m_spelling.fallback());
    }

    /// The count that the row goes to if it is not for this bot, or null.
    std::int64_t* reasonAgainst(const AcceptedLabel& accepted) {
        WriteBackPlan::LeftOut& leftOut = m_plan.leftOut;
        const Label& label = accepted.label;
        if (!m_askedDomains.contains(label.domain)) {
            if (m_rowsOfOthers.contains(accepted.utterance)) {
                return &leftOut.otherBots;
            }
            const bool isElsewhere = label.intent != noId && !m_own.intents.contains(label.intent);
            if (isElsewhere && m_others.intents.contains(label.intent)) {
                return &leftOut.otherBots;
            }
            if (isElsewhere && !m_own.domains.contains(label.domain)) {
                return m_others.domains.contains(label.domain)
                           ? &leftOut.otherBots
                           : &leftOut.otherDomains[m_schema.domains.at(label.domain).name];
            }
        }
        if (m_tested.contains(accepted.twin)) {
            return &leftOut.tested;
        }
        if (std::ranges::binary_search(m_undecided, accepted.utterance)) {
            return &leftOut.undecided;
        }
        if (m_generated.contain(accepted.utterance) && !m_request.withGenerated) {
            return &leftOut.generated;
        }
        return claimName(label.intent) ? nullptr : &leftOut.clashing;
    }

    void consider(const AcceptedLabel& accepted, const store::Utterance& row) {
        if (m_ownRows.contains(accepted.utterance)) {
            return;
        }
        std::optional<Meaning> meaning = meaningOf(accepted, row);
        if (!meaning) {
            return;
        }
        if (m_present.contains(accepted.twin)) {
            const bool differs = !m_presentAs.contains(keyOf(accepted.twin, *meaning));
            m_plan.leftOut.undecided += differs && reasonAgainst(accepted) == nullptr ? 1 : 0;
            return;
        }
        const std::optional<std::string> language = m_languages.find(RowMarks(row.metadata).language);
        if (std::int64_t* count = language ? reasonAgainst(accepted) : &m_plan.leftOut.otherLanguages) {
            ++*count;
            return;
        }
        const auto [number, isNew] = m_twins.insert(accepted.twin);
        if (!isNew) {
            m_candidates[number].isContested |= m_candidates[number].intent != accepted.label.intent;
            return;
        }
        auto& [edit, was, example] = m_candidates.emplace_back(Candidate{.intent = accepted.label.intent}).planned;
        example.bot = m_plan.bot.id;
        example.utterance = accepted.utterance;
        example.seen.language = language.value_or(std::string());
        example.agreed = accepted.label;
        example.isWritten = true;
        edit.isNegative = accepted.role == Role::negatives;
        // The row's other metadata, such as who said it in which conversation, is none of the bot's business.
        Row& added = edit.row.emplace(Row{.text = std::string(row.text), .meaning = std::move(*meaning)});
        if (m_namesLanguages && !example.seen.language.empty()) {
            added.metadata = JsonObject().text(rowKey::language, example.seen.language).json();
        }
    }

    const Database& m_database;
    const WriteBackRequest& m_request;
    WriteBackPlan& m_plan;
    Schema m_schema;
    BotSpelling m_spelling;
    Languages m_languages;
    store::GeneratedRows m_generated;
    KeyIndex<TwinKey> m_tested;
    std::vector<UtteranceId> m_undecided;
    bool m_namesLanguages;
    std::set<DomainId> m_askedDomains;
    Ground m_own;
    Ground m_others;
    KeyIndex<TwinKey> m_present;
    KeyIndex<std::uint64_t> m_presentAs; ///< Those texts with their intents.
    std::unordered_set<UtteranceId> m_ownRows;
    std::unordered_set<UtteranceId> m_rowsOfOthers;
    std::map<TwinKey, IntentId> m_intentOfName;
    KeyIndex<TwinKey> m_twins; ///< Numbers the candidates.
    std::vector<Candidate> m_candidates;
};

} // namespace

void addNewRows(const Project& project, const WriteBackRequest& request, const BotReading& bot,
                std::span<const Tracked> tracked, std::vector<PlannedEdit>& edits, WriteBackPlan& plan) {
    Additions additions(project, request, bot, plan);
    additions.survey(bot, tracked, edits);
    additions.appendTo(edits);
}

} // namespace gleaner

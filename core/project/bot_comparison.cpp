#include "core/project/bot_comparison.h"

#include "core/pool/key_index.h"
#include "core/project/bot_names.h"
#include "core/store/case_reader.h"
#include "core/store/enrichment_store.h"
#include "core/text/tokenizer.h"

namespace gleaner {
namespace {

using store::RowState;
using Entry = BotUpdate::Entry;

class Comparison {
public:
    Comparison(const BotSource& source, const Recognised& known, const ProjectSide& project)
        : m_source(source), m_known(known), m_project(project), m_schema(project.respeller.schema()),
          m_names(project.respeller, known.whole), m_pairing(sightingsOf(known.expected), sightingsOf(source.examples)),
          m_update{.bot = known.bot, .hasMoved = known.hasMoved} {
        for (const BotSource::Example& example : source.examples) {
            m_intents.insert(example.label->row.meaning.intent);
        }
    }

    BotUpdate run() && {
        findRowsOfAdded();
        for (std::size_t place = 0; place < m_source.examples.size(); ++place) {
            const BotSource::Example& example = m_source.examples[place];
            example.label->isKept = false;
            const std::size_t earlier = m_pairing.earlier[place];
            earlier == Pairing::none ? add(example) : follow(example, *m_known.expected[earlier]);
        }
        for (std::size_t place = 0; place < m_known.expected.size(); ++place) {
            const Tracked& old = *m_known.expected[place];
            if (m_pairing.later[place] == Pairing::none && !m_source.areAllFaulty &&
                !m_source.faultyFiles.contains(old.seen.file)) {
                remove(old);
            }
        }
        return std::move(m_update);
    }

private:
    void findRowsOfAdded() {
        constexpr std::size_t mostCompared = 100; // Keeps the work linear where one text has countless rows.
        KeyIndex<TwinKey> added;
        for (std::size_t place = 0; place < m_source.examples.size(); ++place) {
            if (m_pairing.earlier[place] == Pairing::none) {
                added.insert(twinKeyOf(m_source.examples[place].label->row.text));
            }
        }
        if (added.size() == 0) {
            return;
        }
        const Database& database = m_project.database;
        m_ownRows = store::rowsEverInBot(database, m_known.bot.id);
        const store::GeneratedRows generated(database);
        store::RowStates states(database);
        for (const UtteranceId id :
             store::answeredTwins(database, [&](TwinKey twin) { return added.contains(twin); })) {
            RowState row = states.of(id);
            std::vector<RowState>& rows = m_rowsOfText[hashOfText(row.text)];
            if (rows.size() < mostCompared && (!generated.contain(id) || wasInBot(row))) {
                rows.push_back(std::move(row));
            }
        }
    }

    [[nodiscard]] bool wasInBot(const RowState& row) const {
        return std::ranges::binary_search(m_ownRows, row.utterance);
    }

    [[nodiscard]] std::optional<Meaning> meaningOf(const IncomingLabel& label) const {
        return label.isFallback ? Meaning() : m_names.inProject(label.row.meaning, label.isDomainGuessed);
    }

    /// The row that has this label, or else one that had it or was this example, and has been changed since.
    [[nodiscard]] const RowState* rowFor(const BotSource::Example& example, const std::optional<Label>& label) const {
        const auto rows = m_rowsOfText.find(example.seen.textHash);
        const RowState* changed = nullptr;
        for (const RowState& row : rows != m_rowsOfText.end() ? std::span(rows->second) : std::span<const RowState>()) {
            const bool isAlike = row.metadata == example.label->row.metadata;
            if (label && hasLabel(row, *label) && (isAlike || wasInBot(row))) {
                return &row;
            }
            const bool hadLabel =
                label && isAlike && row.imported && isSameLabel(m_schema.current(*row.imported), *label);
            const bool hasLeftBot = wasInBot(row) && !m_project.examplesOfRow.contains(row.utterance);
            if (row.isByBot ? hasLeftBot : hadLabel || hasLeftBot) {
                changed = &row;
            }
        }
        return changed;
    }

    void add(const BotSource::Example& example) {
        const std::optional<Meaning> meaning = meaningOf(*example.label);
        const std::optional<Label> label = meaning ? m_names.numbered(*meaning) : std::nullopt;
        const RowState* row = rowFor(example, label);
        Entry entry{.seen = &example.seen, .row = row != nullptr ? row->utterance : 0};
        if (row == nullptr && meaning) {
            bringRow(*example.label, *meaning, entry);
        } else if (row != nullptr && meaning && label && hasLabel(*row, *label)) {
            entry.agreed = std::make_unique<Meaning>(*meaning);
        } else if (row != nullptr && row->isByBot && meaning) {
            entry.agreed = std::make_unique<Meaning>(*meaning);
            entry.relabelsRow = true;
        }
        if (m_known.bot.id != 0) {
            m_update.changes.push_back({.kind = BotChange::Kind::added,
                                        .text = example.label->row.text,
                                        .after = meaningIn(example.seen),
                                        .isOverruled = entry.isOverruled()});
        }
        if (row != nullptr || meaning) {
            m_update.entries.push_back(std::move(entry));
        }
    }

    void follow(const BotSource::Example& example, const Tracked& old) {
        if (example.seen == old.seen && old.bot == m_known.bot.id) {
            return;
        }
        Entry& entry = m_update.entries.emplace_back(Entry{.old = &old, .seen = &example.seen, .row = old.utterance});
        if (example.seen.label == old.seen.label) {
            return;
        }
        const std::optional<Meaning> meaning = meaningOf(*example.label);
        const std::optional<Label> label = meaning ? m_names.numbered(*meaning) : std::nullopt;
        if (meaning && label && hasLabel(old.row, *label)) {
            entry.agreed = std::make_unique<Meaning>(*meaning);
        } else if (meaning && !isFixed(old) && !undoesRename(old, *meaning) && !undoesWrittenFix(old, label)) {
            // A row that is another example too stays as that is, and spans fit only the very same text.
            if (m_project.examplesOfRow.at(old.utterance) > 1 || old.row.text != example.label->row.text) {
                bringRow(*example.label, *meaning, entry);
                m_update.released.push_back(old.utterance);
            } else {
                entry.agreed = std::make_unique<Meaning>(*meaning);
                entry.relabelsRow = true;
            }
        }
        m_update.changes.push_back({.kind = BotChange::Kind::relabelled,
                                    .text = old.row.text,
                                    .before = old.meaning,
                                    .after = meaningIn(example.seen),
                                    .isOverruled = entry.isOverruled()});
    }

    void remove(const Tracked& old) {
        m_update.entries.push_back({.old = &old, .row = old.utterance});
        const bool hasLeft = old.row.kind == RowState::Kind::deleted || old.row.kind == RowState::Kind::pool;
        const bool isOverruled = !hasLeft && (old.isWritten || isFixed(old));
        if (!hasLeft && !isOverruled) {
            m_update.released.push_back(old.utterance);
        }
        m_update.changes.push_back({.kind = BotChange::Kind::removed,
                                    .text = old.row.text,
                                    .before = old.meaning,
                                    .isOverruled = isOverruled});
    }

    static void bringRow(IncomingLabel& label, const Meaning& meaning, Entry& entry) {
        label.isKept = label.isNewInBot = true;
        if (!label.isFallback) {
            label.row.meaning = meaning;
        }
        entry.ordinal = label.ordinal;
    }

    /// A row that has come round to the bot's label since they last differed is not.
    [[nodiscard]] bool isFixed(const Tracked& old) const {
        if (old.isUntouched(m_schema)) {
            return false;
        }
        Meaning meaning = old.meaning;
        meaning.domain = m_schema.named(old.row.label).domain;
        const std::optional<Label> label = m_names.numbered(meaning);
        return !label || !hasLabel(old.row, *label);
    }

    /// Both sides have given the intent a new name.
    [[nodiscard]] bool undoesRename(const Tracked& old, const Meaning& meaning) const {
        return old.row.label.intent != noId && meaning.isLabelled() && !m_intents.contains(old.meaning.intent) &&
               !m_project.respeller.hasIntentOf(meaning) &&
               twinKeyOf(m_schema.intents.at(old.row.label.intent).name) != twinKeyOf(old.meaning.intent);
    }

    /// A copy of the bot from before a write-back has a label that people have since replaced.
    [[nodiscard]] bool undoesWrittenFix(const Tracked& old, const std::optional<Label>& label) {
        if (!old.isWritten || !label) {
            return false;
        }
        const Dossier dossier = (m_cases ? *m_cases : m_cases.emplace(m_project.database)).dossierOf(old.utterance);
        const auto gaveIt = [&](const Answer& answer) {
            return answer.givesMeaning() && isSameLabel(answer.label, *label);
        };
        return (dossier.imported && gaveIt(*dossier.imported)) || std::ranges::any_of(dossier.answers, gaveIt);
    }

    const BotSource& m_source;
    const Recognised& m_known;
    const ProjectSide& m_project;
    const Schema& m_schema;
    BotNames m_names;
    Pairing m_pairing;
    BotUpdate m_update;
    std::set<std::string> m_intents;
    std::vector<UtteranceId> m_ownRows;
    std::unordered_map<std::uint64_t, std::vector<RowState>> m_rowsOfText;
    std::optional<store::CaseReader> m_cases;
};

} // namespace

store::BotExample Entry::example() const {
    store::BotExample example = old != nullptr ? static_cast<const store::BotExample&>(*old) : store::BotExample();
    example.utterance = row;
    example.isGone = seen == nullptr;
    example.isWritten = example.isWritten && !ordinal && !relabelsRow;
    if (seen != nullptr) {
        if (seen->label != example.seen.label) {
            example.agreed.reset();
        }
        example.seen = *seen;
    }
    return example;
}

ProjectSide::ProjectSide(const Database& opened)
    : database(opened), respeller(opened, Respeller::Source::labels), tracked(loadTracked(opened)) {
    for (const Tracked& example : tracked) {
        ++examplesOfRow[example.utterance];
    }
}

BotUpdate compareBot(const BotSource& source, const Recognised& known, const ProjectSide& project) {
    return Comparison(source, known, project).run();
}

} // namespace gleaner

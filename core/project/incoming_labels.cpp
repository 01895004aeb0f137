#include "core/project/incoming_labels.h"

#include "core/formats/format.h"
#include "core/formats/input_limits.h"
#include "core/pool/key_index.h"
#include "core/project/bot_names.h"
#include "core/project/intent_domains.h"
#include "core/store/enrichment_store.h"
#include "core/store/label_store.h"
#include "core/store/name_store.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"
#include "core/text/hash.h"
#include "core/text/slot_tags.h"

#include <map>
#include <set>
#include <unordered_map>

namespace gleaner {
namespace {

bool isSameName(const std::string& first, const std::string& second) {
    return first == second || twinKeyOf(first) == twinKeyOf(second);
}

using Spellings = std::map<NameId, std::set<std::string>>;

/// Whether the names could be those of the label, by any spelling that they have had.
bool isSameLabel(const IncomingLabel& incoming, const Label& label, const Spellings& spellings) {
    const Meaning& meaning = incoming.row.meaning;
    const auto isSpelt = [&](NameId name, const std::string& spelling) {
        const auto isSame = [&](const std::string& known) { return isSameName(known, spelling); };
        return name.id == noId ? spelling.empty() : std::ranges::any_of(spellings.at(name), isSame);
    };
    const auto isSameSpan = [&](const Span& a, const SlotSpan& b) {
        return a.start == b.start && a.end == b.end && a.details == b.details &&
               isSpelt({NameKind::slot, b.slot}, a.label);
    };
    return (incoming.isDomainGuessed || isSpelt({NameKind::domain, label.domain}, meaning.domain)) &&
           isSpelt({NameKind::intent, label.intent}, meaning.intent) &&
           meaning.slots.has_value() == label.slots.has_value() &&
           std::ranges::equal(meaning.spans(), label.spans(), isSameSpan);
}

/// The slots by token, since twins differ in their offsets. A hash of each name stands in for its id.
std::vector<TokenSlot> slotsByToken(std::string_view text, std::span<const Span> spans) {
    std::vector<SlotSpan> numbered;
    for (const Span& span : spans) {
        numbered.push_back(
            {.start = span.start, .end = span.end, .slot = static_cast<SlotId>(twinKeyOf(span.label) | 1U)});
    }
    Tokenizer tokenizer;
    return tokenSlotsOf(tokenizer.split(text), numbered);
}

QString nameOf(const Meaning& meaning, bool isNegative) {
    return isNegative ? Tr::tr("a negative") : Tr::tr("“%1”").arg(qt(meaning.domain + '/' + meaning.intent));
}

/// How the two labels of one text differ, or an empty string.
QString conflictBetween(const IncomingLabel& incoming, const Row& other, Role otherRole) {
    const Meaning& mine = incoming.row.meaning;
    const Meaning& theirs = other.meaning;
    const bool isNegative = incoming.isNegative();
    const bool isOtherNegative = otherRole == Role::negatives || theirs.domain.empty();
    if (isNegative && isOtherNegative) {
        return {};
    }
    const bool intentsDiffer =
        !mine.intent.empty() && !theirs.intent.empty() && !isSameName(mine.intent, theirs.intent);
    if (isNegative || isOtherNegative || intentsDiffer || !isSameName(mine.domain, theirs.domain)) {
        return Tr::tr("“%1” is %2 here, but %3 elsewhere")
            .arg(qt(incoming.row.text), nameOf(mine, isNegative), nameOf(theirs, isOtherNegative));
    }
    if (mine.slots && theirs.slots &&
        slotsByToken(incoming.row.text, *mine.slots) != slotsByToken(other.text, *theirs.slots)) {
        return Tr::tr("“%1” has other slots elsewhere").arg(qt(incoming.row.text));
    }
    return {};
}

/// What is known of one text, stored or earlier in the import.
struct Known {
    struct Stored {
        Row row;
        Role role;
        Label label;
    };
    std::vector<Stored> stored;
    const IncomingLabel* latest = nullptr;
    unsigned roles = 0;

    /// Whether the role is new to this text.
    bool addRole(Role role) {
        const unsigned before = roles;
        roles |= 1U << static_cast<unsigned>(role);
        return roles != before;
    }

    [[nodiscard]] QString conflictWith(const IncomingLabel& incoming, const Spellings& spellings) const {
        for (const Stored& other : stored) {
            QString conflict = conflictBetween(incoming, other.row, other.role);
            const bool isRespelt = other.role == incoming.role && other.row.text == incoming.row.text &&
                                   isSameLabel(incoming, other.label, spellings);
            if (!conflict.isEmpty() && !isRespelt) {
                return conflict;
            }
        }
        return latest != nullptr ? conflictBetween(incoming, latest->row, latest->role) : QString();
    }
};

/// The labels of stored rows, by the rows' role, text and metadata.
class ExactRows {
public:
    void add(const AcceptedLabel& accepted, const store::Utterance& row) {
        std::vector<Stored>& labels = m_labels[keyOf(accepted.role, row.text, row.metadata)];
        if (std::ranges::count(labels, accepted.label, &Stored::first) == 0) {
            labels.emplace_back(accepted.label, importOf(accepted.utterance));
        }
    }

    /// Of a row that is just so, or 0.
    [[nodiscard]] ImportId importWith(const IncomingLabel& incoming, const Spellings& spellings) const {
        if (const auto found = m_labels.find(keyOf(incoming.role, incoming.row.text, incoming.row.metadata));
            found != m_labels.end()) {
            for (const auto& [label, import] : found->second) {
                if (incoming.isNegative() ? label.domain == noId : isSameLabel(incoming, label, spellings)) {
                    return import;
                }
            }
        }
        return 0;
    }

    [[nodiscard]] bool has(const IncomingLabel& incoming, const Spellings& spellings) const {
        return importWith(incoming, spellings) != 0;
    }

private:
    using Stored = std::pair<Label, ImportId>;

    static std::uint64_t keyOf(Role role, std::string_view text, std::string_view metadata) {
        const std::uint64_t ofText = hashOf(text, static_cast<std::uint64_t>(role));
        return hashOf(metadata, ofText);
    }

    std::unordered_map<std::uint64_t, std::vector<Stored>> m_labels;
};

/// Settles whether the row is kept, and under which names. False if it has been edited since an earlier import brought
/// it, which importing it again must not undo.
bool admit(IncomingLabel& label, const ExactRows& present, const ExactRows& asImported, const Spellings& spellings,
           const Respeller& respeller) {
    const auto isNew = [&] { return !present.has(label, spellings) && !asImported.has(label, spellings); };
    if (isNew() && !label.isNegative()) {
        respeller.respell(label.row.meaning, label.isDomainGuessed);
    }
    label.isKept = isNew();
    return label.isKept || present.has(label, spellings);
}

void removeUnkept(IncomingLabels& labels) {
    std::erase_if(labels, [](const IncomingLabel& label) { return !label.isKept; });
}

} // namespace

void resolveDomains(const Project& project, IncomingLabels& labels, BadRows& badRows) {
    const auto lacksDomain = [](const IncomingLabel& label) {
        return !label.isNegative() && label.row.meaning.domain.empty();
    };
    if (std::ranges::none_of(labels, lacksDomain)) {
        return;
    }
    IntentDomains domains;
    domains.note(store::loadSchema(project.database()));
    for (const IncomingLabel& label : labels) {
        domains.note(label.isNegative() ? std::string() : label.row.meaning.intent, label.row.meaning.domain);
    }
    std::optional<BotDomains> ofBots;
    const auto domainInBot = [&](const IncomingLabel& label) {
        if (label.format == nullptr || label.format->kind != Format::Kind::bot) {
            return std::string();
        }
        return (ofBots ? *ofBots : ofBots.emplace(project.database())).of(label.file, label.row.meaning.intent);
    };
    for (IncomingLabel& label : labels) {
        if (!lacksDomain(label)) {
            continue;
        }
        label.isDomainGuessed = true;
        Meaning& meaning = label.row.meaning;
        const Parsed<std::string> domain = domains.of(meaning.intent);
        meaning.domain = domain ? *domain : domainInBot(label);
        if (!domain && meaning.domain.empty()) {
            label.isKept = false;
            badRows.add({.file = label.file, .line = label.line, .cause = domain.error()});
        }
    }
    removeUnkept(labels);
}

void requireFewNames(const IncomingLabels& labels) {
    std::set<std::pair<std::string_view, std::string_view>> intents;
    std::set<std::string_view> slots;
    for (const IncomingLabel& label : labels) {
        if (const Meaning& meaning = label.row.meaning; !label.isNegative()) {
            intents.emplace(meaning.domain, meaning.intent);
            for (const Span& span : meaning.spans()) {
                slots.insert(span.label);
            }
        }
        if (intents.size() > limits::intentsInImport || slots.size() > limits::slotsInImport) {
            fail(describe(
                {.file = label.file,
                 .line = label.line,
                 .cause = Tr::tr("the import has more than %L1 intents or %L2 slots; do those columns hold names?")
                              .arg(limits::intentsInImport)
                              .arg(limits::slotsInImport)}));
        }
    }
}

std::set<ImportId> compareWithStored(const Project& project, IncomingLabels& labels, ImportReport& report) {
    if (labels.empty()) {
        return {};
    }
    KeyIndex<TwinKey> texts(labels.size());
    for (IncomingLabel& label : labels) {
        texts.insert(label.twin = twinKeyOf(label.row.text));
    }
    std::vector<Known> known(texts.size());
    const Transaction snapshot(project.database(), Transaction::reading);
    const Respeller respeller(project.database(), Respeller::Source::labels);
    const Schema& schema = respeller.schema();
    const auto isWanted = [&](TwinKey twin) { return texts.contains(twin); };
    const store::GeneratedRows generated(project.database());
    ExactRows present;
    store::visitAcceptedTwins(
        project.database(), isWanted, [&](const AcceptedLabel& accepted, const store::Utterance& row) {
            constexpr std::size_t mostCompared = 100; // Keeps the work linear where one text has countless twins.
            present.add(accepted, row);
            if (generated.contain(accepted.utterance)) { // A real row takes its place, whatever its label.
                return;
            }
            Known& text = known[texts.find(accepted.twin)];
            text.addRole(accepted.role);
            if (text.stored.size() < mostCompared) {
                text.stored.push_back({.row = {.text = std::string(row.text), .meaning = schema.named(accepted.label)},
                                       .role = accepted.role,
                                       .label = accepted.label});
            }
        });
    ExactRows asImported;
    store::visitImportedTwins(project.database(), isWanted, std::bind_front(&ExactRows::add, &asImported));
    const Spellings spellings = store::loadSpellings(project.database());

    std::set<ImportId> earlier;
    for (IncomingLabel& label : labels) {
        Known& text = known[texts.find(label.twin)];
        const bool counts = label.isNewInBot || admit(label, present, asImported, spellings, respeller);
        if (!label.isKept) {
            earlier.insert(asImported.importWith(label, spellings));
        }
        if (!counts) {
            continue;
        }
        report.added += label.isKept && text.addRole(label.role) ? 1 : 0;
        if (const QString conflict = text.conflictWith(label, spellings); !conflict.isEmpty()) {
            report.conflicts.add({.file = label.file, .line = label.line, .cause = conflict});
        }
        text.latest = &label;
    }
    removeUnkept(labels);
    earlier.erase(0);
    return earlier;
}

} // namespace gleaner

#include "core/formats/vote_table.h"

#include "core/formats/json_lines.h"
#include "core/formats/table_cells.h"
#include "core/formats/table_file.h"
#include "core/model/random.h"
#include "core/pool/key_index.h"
#include "core/task/error.h"
#include "core/task/tr.h"
#include "core/text/hash.h"
#include "core/text/tokenizer.h"
#include "core/text/utf8.h"

#include <QFileInfo>

#include <array>
#include <charconv>

namespace gleaner {
namespace {

constexpr auto itemNames = std::to_array<std::string_view>({"item", "task", "question", "id", "text"});
constexpr auto workerNames =
    std::to_array<std::string_view>({"worker", "annotator", "judge", "rater", "coder", "person"});
constexpr auto labelNames = std::to_array<std::string_view>({"label", "vote", "answer", "response", "intent"});
constexpr auto domainNames = std::to_array<std::string_view>({"domain"});

struct VoteColumns {
    std::size_t item = 0;
    std::size_t worker = 0;
    std::size_t label = 0;
    std::optional<std::size_t> domain{};
    bool mayBeUnsure = false;
};

std::optional<TableHeader> findVoteHeader(TableText table) {
    return findHeaderOfAny(table, {labelNames, workerNames, itemNames});
}

bool hasVotes(TableText table) {
    const std::optional<TableHeader> header = findVoteHeader(table);
    return header && header->knownColumns == 3;
}

VoteColumns mapVoteColumns(const TableHeader& header, const LineReader& lines) {
    const auto needed = [&](ColumnNames names) {
        const auto column = firstColumnOf(header, names, lines);
        if (!column) {
            lines.refuse(
                Tr::tr("there is no column “%1”; votes need “item”, “worker” and “label”").arg(qt(names.front())),
                header.end - 1);
        }
        return *column;
    };
    VoteColumns columns{.item = needed(itemNames), .worker = needed(workerNames), .label = needed(labelNames)};
    const std::string labelName = plainKey(header.names[columns.label]);
    columns.mayBeUnsure = labelName == "vote";
    if (labelName == "intent") {
        columns.domain = firstColumnOf(header, domainNames, lines);
    }
    return columns;
}

/// Labels are one if they are twins. Items and workers keep their letter case, which tells many ids apart.
class VoteCollector {
public:
    explicit VoteCollector(const VoteColumns& columns) : m_columns(columns) {
        m_table.hasDomains = columns.domain.has_value();
    }

    /// Returns what is wrong with the row, or an empty string.
    QString add(std::vector<std::string>& cells) {
        const auto cell = [&](std::size_t column) {
            if (cells[column].starts_with('\'')) {
                cells[column] = unguarded(std::move(cells[column]));
            }
            return trimmed(cells[column]);
        };
        const std::string_view item = cell(m_columns.item);
        const std::string_view worker = cell(m_columns.worker);
        const std::uint32_t spelling = spell(m_columns.domain ? cell(*m_columns.domain) : "", cell(m_columns.label));
        const std::uint32_t label = m_labelOfSpelling[spelling];
        if (label != noLabel && (item.empty() || worker.empty())) {
            return item.empty() ? Tr::tr("the vote has no item") : Tr::tr("the vote has no worker");
        }
        if (item.empty()) {
            return {};
        }
        const auto [number, isNew] = m_items.insert(hashOf(item));
        if (isNew) {
            m_table.items.emplace_back(item);
        }
        if (label != noLabel) {
            m_table.votes.votes.push_back(
                {.item = number, .worker = m_workers.insert(hashOf(worker)).first, .label = label});
            m_table.spellingOfVote.push_back(spelling);
        }
        return {};
    }

    VoteTable finish() && {
        m_table.votes.items = m_items.size();
        m_table.votes.workers = m_workers.size();
        m_table.votes.labels = m_labels.size();
        return std::move(m_table);
    }

private:
    std::uint32_t spell(std::string_view domain, std::string_view label) {
        const auto [spelling, isNew] = m_spellings.insert(combine(hashOf(domain), hashOf(label)));
        if (isNew) {
            m_table.spellings.push_back({.domain = std::string(domain), .label = std::string(label)});
            const bool isVote = !label.empty() && (!m_columns.mayBeUnsure || folded(label) != "unsure");
            const std::uint64_t domainKey = hashOf(folded(domain));
            m_labelOfSpelling.push_back(isVote ? m_labels.insert(combine(domainKey, hashOf(folded(label)))).first
                                               : noLabel);
        }
        return spelling;
    }

    std::string_view folded(std::string_view text) {
        m_tokenizer.split(text);
        return m_tokenizer.folded();
    }

    VoteColumns m_columns;
    VoteTable m_table;
    KeyIndex<std::uint64_t> m_items;
    KeyIndex<std::uint64_t> m_workers;
    KeyIndex<std::uint64_t> m_labels;
    KeyIndex<std::uint64_t> m_spellings;
    std::vector<std::uint32_t> m_labelOfSpelling;
    Tokenizer m_tokenizer;
};

/// A signed number is no formula, and must stay a number.
std::string cellFor(std::string_view text) {
    if (text.starts_with('-') || text.starts_with('+')) {
        const std::string_view digits = text.substr(1);
        const char* end = digits.data() + digits.size();
        double number = 0;
        if (digits.find_first_of("0123456789.") == 0 && std::from_chars(digits.data(), end, number).ptr == end) {
            return std::string(text);
        }
    }
    return encodeCell(text, ',');
}

std::string cellFor(double share) {
    std::array<char, 16> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), share, std::chars_format::general, 6).ptr};
}

std::vector<const VoteTable::Spelling*> firstSpellings(const VoteTable& table, std::span<const ItemOutcome> outcomes,
                                                       Asking asking) {
    std::vector<const VoteTable::Spelling*> spellings(table.votes.labels);
    std::vector<std::uint32_t> seen(table.votes.items);
    for (std::size_t index = 0; index < table.votes.votes.size(); ++index) {
        const Vote& vote = table.votes.votes[index];
        const bool wasAsked = asking == Asking::everyVote || seen[vote.item]++ < outcomes[vote.item].votes;
        if (wasAsked && spellings[vote.label] == nullptr) {
            spellings[vote.label] = &table.spellings[table.spellingOfVote[index]];
        }
    }
    return spellings;
}

} // namespace

VoteTable readVoteTable(const QString& path, Progress& progress, const ReadOptions& options) {
    Input input(path, options);
    const TableFile file(input, hasVotes);
    LineReader& lines = file.lines();
    progress.begin(Tr::tr("Reading %1").arg(QFileInfo(lines.name()).fileName()));
    const std::optional<TableHeader> header = findVoteHeader(file.text());
    if (!header) {
        refuseWithoutHeader(lines, Tr::tr("found no header with the columns “item”, “worker” and “label”"));
    }
    VoteCollector collector(mapVoteColumns(*header, lines));

    BadRows badRows;
    std::uint32_t rows = 0;
    const auto reject = [&](const QString& cause) {
        progress.checkCancelled();
        badRows.add({.file = lines.name(), .line = lines.number(), .cause = cause});
    };
    const auto take = [&](std::vector<std::string>& cells) {
        if (const QString fault = collector.add(cells); !fault.isEmpty()) {
            reject(fault);
        }
        if (++rows % 4096 == 0) {
            progress.advance(lines.fraction());
        }
    };
    readCells(lines, *header, take, reject, [](std::vector<std::string>& /*totals*/) {});
    if (badRows.count > 0) {
        fail({.message = Tr::tr("No votes were counted. Mend or remove the bad rows."), .badRows = std::move(badRows)});
    }
    return std::move(collector).finish();
}

void writeOutcomes(const VoteTable& table, std::span<const ItemOutcome> outcomes, Asking asking, OutputFile& file) {
    const auto spellings = firstSpellings(table, outcomes, asking);
    const VoteTable::Spelling nothing;
    file.writeLine(table.hasDomains ? "item,label,confidence,votes,domain" : "item,label,confidence,votes");
    std::string line;
    for (std::size_t item = 0; item < outcomes.size(); ++item) {
        const ItemOutcome& outcome = outcomes[item];
        const VoteTable::Spelling& accepted = outcome.label == noLabel ? nothing : *spellings[outcome.label];
        line = cellFor(table.items[item]);
        (line += ',') += cellFor(accepted.label);
        (line += ',') += cellFor(outcome.confidence);
        (line += ',') += std::to_string(outcome.votes);
        if (table.hasDomains) {
            (line += ',') += cellFor(accepted.domain);
        }
        file.writeLine(line);
    }
}

} // namespace gleaner

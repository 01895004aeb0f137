#include "core/formats/bots/rasa_rewrite.h"

#include "core/formats/bots/rasa_files.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <algorithm>

namespace gleaner::rasa {
namespace {

constexpr Loss replacedOverlap{"replaced_overlaps",
                               QT_TRANSLATE_N_NOOP("Tr", "%Ln changed example(s) had entities that overlap. They "
                                                         "now have only the spans that Gleaner holds.")};

bool hasOverlaps(const Row& row) {
    std::vector<Span> spans(row.meaning.spans().begin(), row.meaning.spans().end());
    std::ranges::sort(spans, {}, &Span::start);
    return std::ranges::adjacent_find(spans, [](const Span& one, const Span& next) { return next.start < one.end; }) !=
           spans.end();
}

struct BotFile {
    DataFile file;
    std::unique_ptr<Document> document;
    Changes changes{};
};

/// Whether the new text has the untouched examples as they were, and as many others as it should.
bool isAsPlanned(const BotFile& planned, std::string_view text) {
    LineReader lines(planned.file.name, [&](std::span<char> room) {
        const std::size_t size = text.copy(room.data(), room.size());
        text.remove_prefix(size);
        return LineReader::Filled{.bytes = size, .fraction = -1};
    });
    const Result<std::unique_ptr<Document>> read = guarded([&] { return readDocument(lines, planned.file.syntax); });
    const Document& before = *planned.document;
    const Changes& changes = planned.changes;
    const auto removed =
        static_cast<std::size_t>(std::ranges::count_if(changes.edited, [](const auto& edit) { return !edit.second; }));
    if (!read) {
        return false;
    }
    const Document& after = **read;
    if (after.size() + removed != before.size() + changes.added.size() ||
        after.remarks().lists != before.remarks().lists) {
        return false;
    }
    std::size_t next = 0;
    for (std::size_t index = 0; index < before.size(); ++index) {
        if (changes.edited.contains(index)) {
            continue;
        }
        const Example kept = before.example(index);
        while (next < after.size() && !kept.record.Row::operator==(after.example(next).record)) {
            ++next;
        }
        if (next++ == after.size()) {
            return false;
        }
    }
    return true;
}

class Rewriter {
public:
    Rewriter(Input& input, Losses& losses) : m_bundle(input.bundle()), m_losses(losses) {
        for (const DataFile& file : dataFilesOf(input).training) {
            LineReader lines = m_bundle.open(file.name);
            m_byName[file.name] = m_files.size();
            m_files.push_back({.file = file, .document = readDocument(lines, file.syntax)});
        }
        if (m_files.empty()) {
            fail(Tr::tr("%1 holds no examples for Rasa.").arg(input.name()));
        }
        m_largest = &*std::ranges::max_element(m_files, {}, [](const BotFile& file) { return file.document->size(); });
    }

    void plan(const BotEdit& edit) {
        if (edit.place.empty()) {
            if (edit.row) {
                Example example{.record = {*edit.row}, .isNew = true};
                example.record.isNegative = edit.isNegative;
                add(std::move(example), *m_largest);
            }
            return;
        }
        const auto [file, index] = find(edit.place);
        if (!edit.row) {
            file->changes.edited[index].reset();
            return;
        }
        const Example before = file->document->example(index);
        const bool keepsMarks = hasSameMarks(before.record, *edit.row);
        const bool keepsIntent = isSameIntent(before.record.meaning, edit.row->meaning);
        if (keepsMarks && keepsIntent) {
            return;
        }
        m_losses.note(replacedOverlap, !keepsMarks && hasOverlaps(before.record) ? 1 : 0);
        Example after{.record = {*edit.row}, .marked = keepsMarks ? before.marked : std::string()};
        after.record.metadata = before.record.metadata;
        after.record.isNegative = edit.isNegative;
        if (keepsIntent || file->file.syntax == Syntax::json) {
            file->changes.edited[index] = std::move(after);
        } else {
            file->changes.edited[index].reset();
            add(std::move(after), *file);
        }
    }

    std::vector<FileChange> finish() {
        std::vector<FileChange> changed;
        for (const BotFile& file : m_files) {
            if (file.changes.edited.empty() && file.changes.added.empty()) {
                continue;
            }
            std::string after = file.document->rewritten(file.changes, m_losses);
            if (!isAsPlanned(file, after)) {
                fail(Tr::tr("Cannot change %1 without harm to the rest of it. Anchors, brackets around its blocks or "
                            "uneven indentation can be the cause.")
                         .arg(m_bundle.describe(file.file.name)));
            }
            if (after != file.document->source()) {
                changed.push_back(
                    {.name = file.file.name, .before = file.document->source(), .after = std::move(after)});
            }
        }
        return changed;
    }

private:
    std::pair<BotFile*, std::size_t> find(const std::string& place) {
        const QString name = qt(place).section(u'#', 0, -2);
        const std::size_t index = qt(place).section(u'#', -1).toULongLong();
        const auto found = m_byName.find(name);
        if (found == m_byName.end() || index >= m_files[found->second].document->size() ||
            placeOf(name, index) != place) {
            fail(Tr::tr("%1 has changed since it was read.").arg(m_bundle.path()));
        }
        return {&m_files[found->second], index};
    }

    /// A domain counts only where the bot has a block for it.
    [[nodiscard]] bool isSameIntent(const Meaning& before, const Meaning& after) const {
        return trimmed(before.intent) == after.intent &&
               (before.domain.empty() || before.domain == after.domain ||
                std::ranges::none_of(m_files, [&](const BotFile& file) { return claimOf(file, after) == 2; }));
    }

    /// 1 if the file has the intent, and 2 if it has it in that domain.
    static int claimOf(const BotFile& file, const Meaning& meaning) {
        const std::optional<Document::Home> home = file.document->homeOf(meaning);
        return home ? 1 + (home->hasDomain ? 1 : 0) : 0;
    }

    /// To a file that has its intent, which is the `nearest` if that does.
    void add(Example example, BotFile& nearest) {
        const Meaning& meaning = example.record.meaning;
        const auto [known, isFirst] = m_homes.try_emplace({meaning.domain, meaning.intent});
        if (isFirst) {
            BotFile& best =
                *std::ranges::max_element(m_files, {}, [&](const BotFile& file) { return claimOf(file, meaning); });
            known->second = claimOf(best, meaning) == 0 ? &nearest : &best;
        }
        const int nearClaim = claimOf(nearest, meaning);
        BotFile& target = nearClaim > 0 && nearClaim == claimOf(*known->second, meaning) ? nearest : *known->second;
        if (meaning.intent.empty() && target.file.syntax != Syntax::json) {
            m_losses.note(loss::intentlessRow);
            return;
        }
        if (&target != &nearest && example.record.text.find('[') != std::string::npos) {
            example.marked.clear(); // The other file may take brackets in another way.
        }
        target.changes.added.push_back(std::move(example));
    }

    const Bundle& m_bundle;
    Losses& m_losses;
    std::vector<BotFile> m_files;
    BotFile* m_largest = nullptr;
    std::map<QString, std::size_t> m_byName;
    std::map<std::pair<std::string, std::string>, BotFile*> m_homes;
};

} // namespace

std::vector<FileChange> rewrite(Input& input, std::span<const BotEdit> edits, Losses& losses) {
    Rewriter rewriter(input, losses);
    for (const BotEdit& edit : edits) {
        rewriter.plan(edit);
    }
    return rewriter.finish();
}

} // namespace gleaner::rasa

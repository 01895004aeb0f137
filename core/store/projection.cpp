#include "core/store/projection.h"

#include "core/store/label_columns.h"
#include "core/store/schema_store.h"
#include "core/text/tokenizer.h"

#include <algorithm>

namespace gleaner::store {
namespace {

/// The two tables of the projection.
class StandingWriter {
public:
    explicit StandingWriter(const Database& database)
        : m_text(database, "SELECT text FROM utterance WHERE id = ?"),
          m_clearLabel(database, "DELETE FROM projected_label WHERE utterance = ?"),
          m_clearAside(database, "DELETE FROM set_aside WHERE utterance = ?"),
          m_addLabel(database, "INSERT INTO projected_label VALUES (?, ?, ?, ?, ?, ?, ?)"),
          m_addAside(database, "INSERT INTO set_aside VALUES (?, ?, ?, ?)") {}

    void write(UtteranceId utterance, const Standing& standing) {
        m_clearLabel.bind(utterance).run();
        m_clearAside.bind(utterance).run();
        if (!standing.verdict) {
            return;
        }
        TwinKey twin = 0;
        for (m_text.bind(utterance); m_text.next();) {
            twin = twinKeyOf(m_text.text(0));
        }
        if (standing.role == Role::pool) {
            m_addAside.bind(utterance, twin, standing.verdict == Verdict::deleted, standing.revision).run();
        } else {
            const LabelColumns columns(standing.label);
            columns.bindTo(m_addLabel.bind(utterance, twin, standing.role, orNull(standing.revision)));
            m_addLabel.run();
        }
    }

private:
    Statement m_text;
    Statement m_clearLabel;
    Statement m_clearAside;
    Statement m_addLabel;
    Statement m_addAside;
};

Role roleOf(Verdict verdict, Role ofLabel) {
    if (verdict == Verdict::unsupported || verdict == Verdict::junk) {
        return Role::negatives;
    }
    return verdict == Verdict::labelled ? ofLabel : Role::pool;
}

} // namespace

Projection::Projection(const Database& database)
    : m_database(database), m_schema(loadSchema(database)),
      m_annotations(database, "SELECT verdict, person, batch, role, revision, domain, intent, spans "
                              "FROM live_annotation WHERE utterance = ? ORDER BY id DESC"),
      m_imported(database, "SELECT role, domain, intent, spans FROM imported_label WHERE utterance = ?"),
      m_testPicks(database,
                  "SELECT 1 FROM pick p JOIN batch b ON b.id = p.batch WHERE p.utterance = ? AND b.created > ? "
                  "AND b.discarded IS NULL AND b.role = " +
                      sqlOf(Role::test)) {}

void Projection::rereadSchema() {
    m_schema = loadSchema(m_database);
}

std::optional<Standing> Projection::latestDecision(UtteranceId utterance) {
    std::optional<Standing> decision;
    std::set<std::pair<std::int64_t, BatchId>> takenBack; // A skip replaces that person's answer in that batch.
    bool isRestored = false;
    for (Statement& row = m_annotations.bind(utterance); row.next();) {
        const auto verdict = row.integer<Verdict>(0);
        const std::pair author(row.integer(1), row.integer(2));
        if (verdict == Verdict::skipped) {
            takenBack.insert(author);
        } else if (verdict == Verdict::restored) {
            isRestored = true;
        } else if (!decision && !takenBack.contains(author) && (verdict != Verdict::deleted || !isRestored)) {
            decision = {.verdict = verdict,
                        .role = roleOf(verdict, row.integer<Role>(3)),
                        .label = LabelColumns::read(row, 5),
                        .revision = row.integer(4),
                        .isHeldOut = row.integer<Role>(3) == Role::test};
        }
    }
    return decision;
}

Standing Projection::standingOf(UtteranceId utterance) {
    Standing standing = latestDecision(utterance).value_or(Standing());
    if (!standing.verdict) {
        for (Statement& row = m_imported.bind(utterance); row.next();) {
            const auto role = row.integer<Role>(0);
            standing = {.verdict = role == Role::negatives ? Verdict::unsupported : Verdict::labelled,
                        .role = role,
                        .label = LabelColumns::read(row, 1),
                        .isHeldOut = role == Role::test};
        }
    }
    standing.label = m_schema.current(std::move(standing.label));
    if (standing.verdict == Verdict::labelled && standing.label.domain == noId) {
        return {.verdict = Verdict::returned, .revision = standing.revision};
    }
    return standing;
}

Role Projection::labelRoleOf(UtteranceId utterance, const Standing& standing) {
    Role role = standing.isHeldOut ? Role::test : Role::train;
    for (m_testPicks.bind(utterance, standing.revision); m_testPicks.next();) {
        role = Role::test;
    }
    return role;
}

void Projection::update(std::span<const UtteranceId> utterances, Progress& progress) {
    StandingWriter writer(m_database);
    for (double done = 0; const UtteranceId utterance : utterances) {
        progress.advance(done++ / static_cast<double>(utterances.size()));
        const Standing standing = standingOf(utterance);
        writer.write(utterance, standing);
        for (const SlotSpan& span : standing.label.spans()) {
            if (m_schema.domains.at(standing.label.domain).slots.insert(span.slot).second) {
                linkSlot(m_database, standing.label.domain, span.slot);
            }
        }
    }
}

void Projection::updateSince(const Schema& earlier, Progress& progress) {
    std::vector<UtteranceId> changed;
    Statement row = m_database.query("SELECT utterance, domain, intent, spans FROM imported_label UNION ALL "
                                     "SELECT utterance, domain, intent, spans FROM live_annotation");
    while (row.next()) {
        progress.checkCancelled();
        if (const Label label = LabelColumns::read(row, 1); earlier.current(label) != m_schema.current(label)) {
            changed.push_back(row.integer(0));
        }
    }
    std::ranges::sort(changed);
    changed.erase(std::ranges::unique(changed).begin(), changed.end());
    update(changed, progress);
}

} // namespace gleaner::store

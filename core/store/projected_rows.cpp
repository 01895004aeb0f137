#include "core/store/projected_rows.h"

#include "core/store/label_columns.h"
#include "core/text/tokenizer.h"

#include <algorithm>

namespace gleaner::store {

Projected Projected::of(const Dossier& dossier, const RowCase& rowCase) {
    const Standing& standing = rowCase.standing;
    const TwinKey twin = twinKeyOf(dossier.text);
    Projected projected;
    if (const Voting* voting = rowCase.undecided()) {
        const std::vector<Answer>& answers = voting->ballot.answers;
        projected.undecided =
            Undecided{.twin = twin,
                      .batch = voting->batch,
                      .state = voting->state,
                      .hasVotes = !answers.empty(),
                      .isHeldOut = standing.isHeldOut || std::ranges::count(answers, Role::test, &Answer::role) > 0};
    }
    if (standing.role != Role::pool) {
        const bool isSaidNegative = standing.label.domain == noId && standing.revision != 0;
        projected.accepted = Accepted{.twin = twin,
                                      .role = standing.role,
                                      .revision = standing.revision,
                                      .verdict = isSaidNegative ? standing.verdict : std::nullopt,
                                      .label = standing.label};
    } else if (standing.verdict) {
        projected.setAside =
            SetAside{.twin = twin, .isDeleted = standing.verdict == Verdict::deleted, .revision = standing.revision};
    }
    return projected;
}

ProjectedWriter::ProjectedWriter(const Database& database)
    : m_clear{Statement(database, "DELETE FROM projected_label WHERE utterance = ?"),
              Statement(database, "DELETE FROM set_aside WHERE utterance = ?"),
              Statement(database, "DELETE FROM undecided WHERE utterance = ?")},
      m_accepted(database, "INSERT INTO projected_label (utterance, twin, role, revision, verdict, domain, intent, "
                           "spans) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"),
      m_setAside(database, "INSERT INTO set_aside VALUES (?, ?, ?, ?)"),
      m_undecided(database, "INSERT INTO undecided VALUES (?, ?, ?, ?, ?, ?)") {}

void ProjectedWriter::write(UtteranceId utterance, const Projected& projected) {
    for (Statement& clear : m_clear) {
        clear.bind(utterance).run();
    }
    if (const auto& one = projected.undecided) {
        m_undecided.bind(utterance, one->twin, orNull(one->batch), one->state, one->hasVotes, one->isHeldOut).run();
    }
    if (const auto& one = projected.accepted) {
        const LabelColumns columns(one->label);
        columns.bindTo(m_accepted.bind(utterance, one->twin, one->role, orNull(one->revision), one->verdict));
        m_accepted.run();
    }
    if (const auto& one = projected.setAside) {
        m_setAside.bind(utterance, one->twin, one->isDeleted, one->revision).run();
    }
}

ProjectedReader::ProjectedReader(const Database& database)
    : m_accepted(
          database,
          "SELECT twin, role, revision, verdict, domain, intent, spans FROM projected_label WHERE utterance = ?"),
      m_setAside(database, "SELECT twin, deleted, revision FROM set_aside WHERE utterance = ?"),
      m_undecided(database, "SELECT twin, batch, state, has_votes, held_out FROM undecided WHERE utterance = ?") {}

Projected ProjectedReader::read(UtteranceId utterance) {
    Projected projected;
    for (Statement& row = m_accepted.bind(utterance); row.next();) {
        projected.accepted =
            Projected::Accepted{.twin = row.integer<TwinKey>(0),
                                .role = row.integer<Role>(1),
                                .revision = row.integer(2),
                                .verdict = row.isNull(3) ? std::nullopt : std::optional(row.integer<Verdict>(3)),
                                .label = LabelColumns::read(row, 4)};
    }
    for (Statement& row = m_setAside.bind(utterance); row.next();) {
        projected.setAside = Projected::SetAside{
            .twin = row.integer<TwinKey>(0), .isDeleted = row.integer<bool>(1), .revision = row.integer(2)};
    }
    for (Statement& row = m_undecided.bind(utterance); row.next();) {
        projected.undecided = Projected::Undecided{.twin = row.integer<TwinKey>(0),
                                                   .batch = row.integer(1),
                                                   .state = row.integer<Acceptance>(2),
                                                   .hasVotes = row.integer<bool>(3),
                                                   .isHeldOut = row.integer<bool>(4)};
    }
    return projected;
}

} // namespace gleaner::store

#pragma once

#include "core/project/people.h"
#include "core/project/policies.h"
#include "core/project/reviewing.h"
#include "core/project/tagging.h"
#include "core/project/team_report.h"
#include "tests/support/sandbox.h"

namespace gleaner::test {

/// A project whose lead has sent the pool to one batch, with the annotators ann, bo, cy and dee.
struct Team : Sandbox {
    BatchId batchId = 0;

    /// The labels are training rows, and none is gold yet.
    explicit Team(const Policy& policy, const Texts& pool = {"wake me at seven am"},
                  const std::vector<Row>& labels = {});

    [[nodiscard]] PersonId idOf(const std::string& person) const;
    Revision setPolicy(const Policy& policy);
    /// Makes those rows the team's batch.
    void send(std::span<const UtteranceId> rows, const Policy& policy);

    [[nodiscard]] std::vector<BatchItem> itemsFor(const std::string& person) const;
    /// The texts that they have yet to answer.
    [[nodiscard]] Texts openFor(const std::string& person) const;

    // On the row with that text, or the batch's first.
    Revision annotate(const std::string& person, const Annotation& annotation, std::string_view text = {});
    Revision annotate(const std::string& person, const Meaning& meaning, std::string_view text = {});
    Revision judge(const std::string& person, Judgment judgment, std::string_view text = {});

    /// The training label of the one row that came from the pool, if it has one.
    std::optional<Meaning> accepted();
    UndecidedCount undecided() { return status().undecided; }
    TeamReport report() { return must(reportOnTeam(project(), {}, progress)); }

private:
    [[nodiscard]] BatchItem itemFor(const std::string& person, std::string_view text) const;

    std::size_t m_labels;
};

// Readings of "wake me at seven am".
Meaning alarmAt(int start = 11, int end = 19);
Meaning timerAt(int start = 11, int end = 19);

constexpr Judgment yes{Opinion::yes};
constexpr Judgment unsure{Opinion::unsure};
constexpr Judgment wrongIntent{Opinion::no, Objection::intent};
constexpr Judgment wrongSlots{Opinion::no, Objection::slots};

} // namespace gleaner::test

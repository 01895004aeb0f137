#pragma once

#include "core/audit/audit.h"
#include "core/model/schema.h"
#include "core/project/row_edits.h"

/// The search for wrong labels among the accepted training rows, and the lead's word on each.
namespace gleaner {

/// Its labels are in the ids of the schema at the time of the audit.
struct AuditFinding {
    std::vector<UtteranceId> rows; ///< Twins with the same label.
    Example given;                 ///< The first of them.
    audit::Suspicion suspicion;
};

struct Audit {
    Schema schema{};
    std::int64_t rows = 0;                ///< The training rows that are not generated.
    std::int64_t kept = 0;                ///< Of those.
    std::vector<AuditFinding> findings{}; ///< The worst first.
};

/// It lists no row that is generated, has open votes, or was kept with the label that it has now.
Result<Audit> auditLabels(const Project& project, const audit::Request& request, Progress& progress);

/// The first rows of those that have not been settled or changed since the audit. An undo opens a finding again.
Result<std::vector<UtteranceId>> openFindings(const Project& project, std::span<const AuditFinding> findings);

// Each of these is a decision on the finding's rows, which `undo` takes back. The audit then leaves them alone while
// they have that label. It fails if the first row has been changed since the audit.
Result<Edited> keepLabel(const Project& project, const AuditFinding& finding);
Result<Edited> acceptFix(const Project& project, const AuditFinding& finding);
Result<Edited> settleWith(const Project& project, const AuditFinding& finding, const Annotation& annotation);

/// In the schema's present names. A label without a domain calls the row unsupported.
Annotation annotationOf(const Label& label, const Schema& schema);

} // namespace gleaner

#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/formats/json_writer.h"
#include "core/formats/output_file.h"
#include "core/project/audit_reasons.h"
#include "core/task/tr.h"

#include <limits>

namespace gleaner::cli {
namespace {

/// In the order of `audit::Fault`.
constexpr std::array faultNames{"intent", "slot_name", "boundary", "missing_span", "needless_span", "twin"};

std::string rowOf(const AuditFinding& finding, const Schema& schema) {
    const audit::Suspicion& suspicion = finding.suspicion;
    return JsonObject()
        .text("text", finding.given.text)
        .meaning(schema.named(finding.given.label))
        .number("score", suspicion.score)
        .text("fault", faultNames.at(static_cast<std::size_t>(suspicion.fault)))
        .text("reason", reasonFor(finding, schema).toStdString())
        .raw("fix", JsonObject().meaning(schema.named(suspicion.fix)).json())
        .count("rows", std::ssize(finding.rows))
        .json();
}

} // namespace

void declareAudit(const Command& command) {
    struct Arguments {
        std::string project;
        std::int64_t top = 0;
        std::string only;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.number("--top", given->top, 1, std::numeric_limits<std::int64_t>::max(),
                   "So many rows, however slight the doubt; by default, all that are worth a look");
    command.choice("--only", given->only, {"intents", "spans"}, "Look for one kind of mistake");
    command.run([given](Progress& progress) {
        audit::Request request{.top = std::numeric_limits<std::size_t>::max()};
        if (given->top > 0) {
            request = {.top = static_cast<std::size_t>(given->top), .takesAnyDoubt = true};
        }
        if (!given->only.empty()) {
            request.focus = given->only == "intents" ? audit::Focus::intents : audit::Focus::spans;
        }
        const Audit audit = required(auditLabels(openProject(given->project), request, progress));
        OutputFile output(QStringLiteral("-"));
        for (const AuditFinding& finding : audit.findings) {
            output.writeLine(rowOf(finding, audit.schema));
        }
        output.commit();
        say(Tr::tr("Listed %L1 of %Ln training row(s).", nullptr, static_cast<int>(audit.rows))
                .arg(audit.findings.size()));
    });
}

} // namespace gleaner::cli

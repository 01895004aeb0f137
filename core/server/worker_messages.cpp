#include "core/server/worker_messages.h"

#include "core/formats/json_reader.h"
#include "core/formats/json_writer.h"
#include "core/task/tr.h"

#include <QLocale>
#include <QStringList>

#include <array>
#include <charconv>

namespace gleaner {
namespace {

template <class Value>
using Word = std::pair<std::string_view, Value>;

constexpr auto actions = std::to_array<Word<WorkerRequest::Kind>>({
    {"look", WorkerRequest::Kind::look},
    {"join", WorkerRequest::Kind::join},
    {"check", WorkerRequest::Kind::check},
    {"write", WorkerRequest::Kind::write},
    {"judge", WorkerRequest::Kind::judge},
    {"skip", WorkerRequest::Kind::skip},
    {"finish", WorkerRequest::Kind::finish},
});

constexpr auto votes = std::to_array<Word<Judgment>>({
    {"yes", {Opinion::yes}},
    {"intent", {Opinion::no, Objection::intent}},
    {"slots", {Opinion::no, Objection::slots}},
    {"language", {Opinion::no, Objection::language}},
    {"unsure", {Opinion::unsure}},
});

using Fields = std::span<const JsonField>;

JsonField fieldCalled(Fields fields, std::string_view name) {
    const auto found = std::ranges::find(fields, name, &JsonField::name);
    return found != fields.end() ? *found : JsonField();
}

std::string textIn(Fields fields, std::string_view name) {
    JsonField field = fieldCalled(fields, name);
    if (field.type != JsonField::Type::string && field.type != JsonField::Type::null) {
        fail(Tr::tr("“%1” must be a string.").arg(qt(name)));
    }
    return std::move(field.text);
}

template <class Value, std::size_t Size>
Value choiceIn(Fields fields, std::string_view name, const std::array<Word<Value>, Size>& words) {
    const std::string given = textIn(fields, name);
    QStringList known;
    for (const auto& [word, value] : words) {
        if (word == given) {
            return value;
        }
        known << qt(word);
    }
    fail(Tr::tr("“%1” must be one of: %2.").arg(qt(name), known.join(u", ")));
}

LeaseId leaseIn(Fields fields) {
    const std::string digits = fieldCalled(fields, "lease").json;
    const char* end = digits.data() + digits.size();
    LeaseId lease = 0;
    if (const auto read = std::from_chars(digits.data(), end, lease); read.ec != std::errc() || read.ptr != end) {
        fail(Tr::tr("“lease” must be the number that came with the task."));
    }
    return lease;
}

JsonObject markedText(const Row& row) {
    return JsonObject().text("text", row.text).raw("spans", jsonOf(row.meaning.spans()));
}

std::string jsonOf(const TaskView& task) {
    std::vector<std::string> slots;
    slots.reserve(task.slots.size());
    for (const TaskView::Slot& slot : task.slots) {
        slots.push_back(
            JsonObject().text("name", slot.name).text("about", slot.about).count("colour", slot.colour).json());
    }
    return markedText(task.row)
        .text("about", task.about)
        .text("instructions", task.instructions)
        .raw("slots", jsonArray(slots))
        .json();
}

std::string jsonOf(const CheckedPhrasing& checked) {
    std::vector<std::string> findings;
    for (const Finding& finding : checked.findings) {
        appendJsonString(findings.emplace_back(), finding.message.toStdString());
    }
    return markedText(checked.row).raw("findings", jsonArray(findings)).json();
}

JsonObject& addTask(JsonObject& object, const WorkerStep& step) {
    const QString progress =
        step.isQualifying ? ToWorker::tr("Test question %L1 of %L2") : ToWorker::tr("Task %L1 of up to %L2");
    return object.count("lease", step.lease)
        .text("language", step.language)
        .text("direction", QLocale(qt(step.language)).textDirection() == Qt::RightToLeft ? "rtl" : "auto")
        .raw("task", jsonOf(step.task))
        .truth("qualifying", step.isQualifying)
        .count("done", step.done)
        .count("most", step.most)
        .text("progress", progress.arg(step.done + 1).arg(step.most).toStdString());
}

} // namespace

Result<WorkerRequest> workerRequestIn(std::string_view json) {
    using enum WorkerRequest::Kind;
    return guarded([&] {
        const Parsed<std::vector<JsonField>> fields = parseJson(json, JsonField::Type::object);
        if (!fields) {
            fail(Tr::tr("The request cannot be read: %1.").arg(fields.error()));
        }
        const WorkerRequest::Kind kind = choiceIn(*fields, "action", actions);
        return WorkerRequest{.kind = kind,
                             .browser = textIn(*fields, "browser"),
                             .worker = textIn(*fields, "worker"),
                             .invitation = textIn(*fields, "invitation"),
                             .lease = kind == look || kind == join || kind == finish ? 0 : leaseIn(*fields),
                             .text = textIn(*fields, "text"),
                             .judgment = kind == judge ? choiceIn(*fields, "vote", votes) : Judgment()};
    });
}

std::string jsonOf(const WorkerStep& step) {
    JsonObject object;
    switch (step.kind) {
    case WorkerStep::Kind::unknownLink:
    case WorkerStep::Kind::refused:
        object.text("step", "refused");
        break;
    case WorkerStep::Kind::consent:
        object.text("step", "consent").truth("needs_id", step.needsId);
        break;
    case WorkerStep::Kind::writing:
        addTask(object.text("step", "writing"), step).raw("checked", jsonOf(step.checked));
        break;
    case WorkerStep::Kind::judging:
        addTask(object.text("step", "judging"), step);
        break;
    case WorkerStep::Kind::checked:
        object.text("step", "checked").raw("checked", jsonOf(step.checked));
        break;
    case WorkerStep::Kind::parted:
        object.text("step", "parted").text("code", step.code).truth("may_go_on", step.mayGoOn);
        break;
    }
    return object.text("message", step.message).text("notice", step.notice).json();
}

} // namespace gleaner

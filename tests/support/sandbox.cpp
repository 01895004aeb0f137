#include "tests/support/sandbox.h"

#include "core/formats/formats.h"
#include "core/project/checking.h"
#include "core/project/measuring.h"
#include "core/project/undoing.h"
#include "core/task/translations.h"

namespace gleaner::test {

Span span(int start, int end, std::string label) {
    return {.start = Offset{start}, .end = Offset{end}, .label = std::move(label)};
}

Row labelled(std::string text, std::string domain, std::string intent, std::vector<Span> slots) {
    return {.text = std::move(text),
            .meaning = {.domain = std::move(domain), .intent = std::move(intent), .slots = std::move(slots)}};
}

std::vector<Row> unlabelled(std::span<const Row> rows) {
    std::vector<Row> texts;
    for (const Row& row : rows) {
        texts.push_back({.text = row.text});
    }
    return texts;
}

Texts textsOf(std::span<const Row> rows) {
    Texts texts(rows.size());
    std::ranges::transform(rows, texts.begin(), &Row::text);
    return texts;
}

Texts textsOf(std::span<const ListedRow> rows) {
    Texts texts(rows.size());
    std::ranges::transform(rows, texts.begin(), [](const ListedRow& listed) { return listed.row.text; });
    return texts;
}

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::vector<Row> rowsIn(const QString& path) {
    std::vector<Row> rows;
    Findings found;
    const BadRows& bad = found.badRows;
    Progress progress;
    must(guarded(
        [&] { readRows(path, {}, found, [&](const Row& row, const Whence&) { rows.push_back(row); }, progress); }));
    if (bad.count > 0) {
        qFatal("%s", qPrintable(describe(bad.listed.front())));
    }
    return rows;
}

Sandbox::Sandbox() : Sandbox(isOnServer() ? TestServer::shared().newAddress() : QString()) {}

Sandbox::Sandbox(const QString& place)
    : m_project(must(Project::create(place.isEmpty() ? path("test.gleaner") : place, QStringLiteral("en")))) {}

Sandbox::~Sandbox() {
    Progress own;
    const Result<QStringList> damages = checkProject(m_project, own);
    if (const QString told = damages ? damages->join(u'\n') : damages.error().message; !told.isEmpty()) {
        QTest::qFail(qPrintable(told), __FILE__, __LINE__);
    }
}

QString Sandbox::write(const char* name, std::string_view bytes) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes)) {
        qFatal("Cannot write %s", name);
    }
    return file.fileName();
}

QString Sandbox::write(const char* name, std::span<const Row> rows) const {
    must(guarded([&] { writeRows(path(name), {}, [&](const auto& visit) { std::ranges::for_each(rows, visit); }); }));
    return path(name);
}

QString Sandbox::placeFor(const std::string& person) const {
    const bool isOwn = !m_project.isOnServer() || person == m_project.person();
    return isOwn ? m_project.path() : TestServer::shared().addressAs(m_project.path(), person);
}

Project Sandbox::as(const std::string& person) const {
    return must(Project::open(placeFor(person), person));
}

QByteArray Sandbox::storedBytes() const {
    return m_project.isOnServer() ? TestServer::shared().bytesOf(m_project.path())
                                  : bytesOf(m_project.path()) + bytesOf(m_project.path() + qt("-wal"));
}

ImportReport Sandbox::add(Role role, const std::vector<Row>& rows) {
    return must(import({.files = {write("rows.jsonl", rows)}, .role = role}));
}

Result<ImportReport> Sandbox::import(const ImportRequest& request) {
    return importFiles(m_project, request, progress);
}

Results Sandbox::measured() {
    return must(measure(m_project, {}, progress)).front();
}

Status Sandbox::status() {
    return must(statusOf(m_project, progress));
}

std::vector<Row> Sandbox::exported(ExportPart part) {
    must(exportRows(m_project, {.file = path("exported.jsonl"), .part = part}, progress));
    return rowsIn(path("exported.jsonl"));
}

Result<std::vector<BatchContents>> Sandbox::select(const SelectRequest& request) {
    return selectBatches(m_project, request, progress);
}

BatchContents Sandbox::batch(const TargetRequest& target, std::int64_t size) {
    return must(select({.targets = {target}, .size = size})).front();
}

std::vector<ListedRow> Sandbox::listed(const RowFilter& filter) {
    return must(listRows(m_project, must(must(Catalogue::load(m_project, progress))->find(filter, progress)).rows));
}

std::vector<UtteranceId> Sandbox::ids(std::initializer_list<std::string_view> texts) {
    std::vector<UtteranceId> found;
    for (const ListedRow& row : listed()) {
        if (std::ranges::count(texts, row.row.text) > 0) {
            found.push_back(row.utterance);
        }
    }
    return found;
}

void Sandbox::undo(Revision revision) {
    must(gleaner::undo(m_project, revision, progress));
}

void Sandbox::redo(Revision revision) {
    must(gleaner::redo(m_project, revision, progress));
}

void useEnglish() {
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    installTranslations();
}

} // namespace gleaner::test

#pragma once

#include "core/evaluate/breakdown.h"
#include "core/project/catalogue.h"
#include "core/project/exporting.h"
#include "core/project/importing.h"
#include "core/project/selecting.h"
#include "core/project/status.h"
#include "core/task/tr.h"
#include "tests/support/test_server.h"

#include <QTemporaryDir>
#include <QTest>

#include <optional>

namespace gleaner::test {

/// Ends the test program if there is no value, since nothing after it would make sense.
template <class Value>
Value must(Result<Value> result) {
    if (!result) {
        qFatal("%s", qPrintable(result.error().message));
    }
    if constexpr (!std::is_void_v<Value>) {
        return std::move(*result);
    }
}

template <class Value>
Value must(std::optional<Value> value) {
    if (!value) {
        qFatal("A value is missing");
    }
    return std::move(*value);
}

/// The message, or "no error".
template <class Value>
QString errorOf(const Result<Value>& result) {
    return result ? QStringLiteral("no error") : result.error().message;
}

Span span(int start, int end, std::string label);
Row labelled(std::string text, std::string domain, std::string intent, std::vector<Span> slots = {});
std::vector<Row> unlabelled(std::span<const Row> rows);
using Texts = std::vector<std::string>;
Texts textsOf(std::span<const Row> rows);
Texts textsOf(std::span<const ListedRow> rows);
QByteArray bytesOf(const QString& path);
/// The rows of a file that has no bad ones.
std::vector<Row> rowsIn(const QString& path);

/// A temporary folder and an empty project: in that folder, or on a server where the run asks for that.
class Sandbox {
public:
    Sandbox();
    /// An empty `place` is the file test.gleaner.
    explicit Sandbox(const QString& place);
    /// Fails the test unless the project is sound, so that every test also tests what its edits leave behind.
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    [[nodiscard]] QString path(const char* name) const { return m_folder.filePath(QString::fromUtf8(name)); }
    QString write(const char* name, std::string_view bytes) const;    // NOLINT(modernize-use-nodiscard)
    QString write(const char* name, std::span<const Row> rows) const; // NOLINT(modernize-use-nodiscard)

    [[nodiscard]] const Project& project() const { return m_project; }
    /// Where that person opens it. In a file, they say who they are afterwards.
    [[nodiscard]] QString placeFor(const std::string& person) const;
    [[nodiscard]] Project as(const std::string& person) const;
    /// Of the file and its log, or of the database's files.
    [[nodiscard]] QByteArray storedBytes() const;
    ImportReport add(Role role, const std::vector<Row>& rows);
    Result<ImportReport> import(const ImportRequest& request);
    Status status();
    std::vector<Row> exported(ExportPart part);
    Result<std::vector<BatchContents>> select(const SelectRequest& request);
    /// One Majority-CRF batch, which must succeed.
    BatchContents batch(const TargetRequest& target, std::int64_t size);

    /// Of Gleaner's own model, on the best rows there are.
    Results measured();

    /// The rows that pass, as the data browser has them.
    std::vector<ListedRow> listed(const RowFilter& filter = {});
    /// Of the rows with these very texts.
    std::vector<UtteranceId> ids(std::initializer_list<std::string_view> texts);
    void undo(Revision revision);
    void redo(Revision revision);

    Progress progress;

private:
    QTemporaryDir m_folder;
    Project m_project;
};

/// Installs the plural forms, and makes numbers and messages the same on every machine.
void useEnglish();

} // namespace gleaner::test

#define GLEANER_COMPARE_PART(text, part)                                                                               \
    if (const QString whole = (text);                                                                                  \
        !QTest::qVerify(whole.contains(QString::fromUtf8(part)), #text, qPrintable(whole), __FILE__, __LINE__))        \
    return

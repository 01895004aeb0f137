#pragma once

#include "core/formats/format.h"
#include "core/formats/tables.h"
#include "core/project/bots.h"
#include "core/project/importing.h"
#include "ui/session/session.h"

namespace gleaner::ui {

/// What is known of an import before it is stored.
struct ImportOutlook {
    Result<ImportPreview> preview;
    // Of the first file, even where the preview fails.
    const Format* format = nullptr;
    std::vector<KnownBot> bots{};
    // Of the first table among the files, or in their folders. Its columns can be mapped.
    const Format* tableFormat = nullptr;
    TableShape shape{};

    [[nodiscard]] bool isLog() const;
    [[nodiscard]] bool lacksTextColumn() const;
};

/// Previews an import in the background: first its start, and then all of it.
class ImportCheck : public QObject {
    Q_OBJECT

public:
    /// The parent must not outlive the session.
    ImportCheck(QObject* parent, Session& session);

    /// Drops what is under way.
    void start(const ImportRequest& request);
    /// Deletes it once its thread has stopped, so that the window need not wait for that.
    void retire();

    Job& job() { return m_job; }

Q_SIGNALS:
    void found(const ImportOutlook& outlook);

private:
    void run(const ImportRequest& request, std::optional<std::int64_t> mostRecords);

    Session& m_session;
    Job m_job;
};

} // namespace gleaner::ui

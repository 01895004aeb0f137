#include "ui/files/import_check.h"

#include "core/formats/formats.h"
#include "core/formats/known_formats.h"
#include "core/formats/logs/transcript_shape.h"

namespace gleaner::ui {
namespace {

constexpr std::array tableFormats{&csvFormat, &tsvFormat, &xlsxFormat, &transcriptFormat};

void noteIfTable(Input& input, const Format* format, ImportOutlook& outlook) {
    if (std::ranges::count(tableFormats, format) > 0) {
        outlook.tableFormat = format;
        outlook.shape = format == &transcriptFormat ? transcriptShapeOf(input) : shapeOf(input);
    }
}

/// It goes by the names in a folder, so as not to open each of its files.
void findTable(Input& input, const Format* format, ImportOutlook& outlook, const Progress& progress) {
    noteIfTable(input, format, outlook);
    for (const QString& name : format == nullptr ? input.files() : QStringList()) {
        progress.checkCancelled();
        const QString extension = extensionOf(name);
        if (std::ranges::any_of(tableFormats, [&](const Format* one) { return one->hasExtension(extension); })) {
            Input part(input, name);
            noteIfTable(part, formatOf(part), outlook);
        }
        if (outlook.tableFormat != nullptr) {
            return;
        }
    }
}

Result<ImportOutlook> outlookOf(const Project& project, const ImportRequest& request,
                                std::optional<std::int64_t> mostRecords, Progress& progress) {
    ImportOutlook outlook{.preview = previewImport(project, request, mostRecords, progress)};
    // Whatever fails here has failed in the preview too.
    std::ignore = guarded([&] {
        for (qsizetype place = 0; place < request.files.size() && outlook.tableFormat == nullptr; ++place) {
            progress.checkCancelled();
            project.requireOtherFile(request.files[place]);
            Input input(request.files[place], request.reading);
            const Format* format = formatOf(input);
            outlook.format = place == 0 ? format : outlook.format;
            findTable(input, format, outlook, progress);
        }
        if (outlook.format != nullptr && outlook.format->kind == Format::Kind::bot && request.files.size() == 1) {
            outlook.bots = required(knownBots(project));
        }
    });
    return outlook;
}

} // namespace

bool ImportOutlook::isLog() const {
    return preview ? preview->isLog
                   : tableFormat == &transcriptFormat || (format != nullptr && format->kind == Format::Kind::log);
}

bool ImportOutlook::lacksTextColumn() const {
    const auto text = shape.taken.find("text");
    return !shape.columns.empty() && (text == shape.taken.end() || text->second.empty());
}

ImportCheck::ImportCheck(QObject* parent, Session& session) : QObject(parent), m_session(session) {}

void ImportCheck::start(const ImportRequest& request) {
    constexpr std::int64_t firstRecords = 500;
    run(request, firstRecords);
}

void ImportCheck::retire() {
    disconnect(this, &ImportCheck::found, nullptr, nullptr);
    m_job.start([](Progress&) { return true; }, [this](bool) { deleteLater(); }); // It queues behind the last work.
}

void ImportCheck::run(const ImportRequest& request, std::optional<std::int64_t> mostRecords) {
    m_session.run(
        m_job,
        [request, mostRecords](const Project& project, Progress& progress) {
            return outlookOf(project, request, mostRecords, progress);
        },
        [this, request](Result<ImportOutlook> result) {
            const ImportOutlook outlook =
                result ? std::move(*result) : ImportOutlook{.preview = tl::make_unexpected(result.error())};
            if (outlook.preview && !outlook.preview->isWhole) {
                run(request, std::nullopt);
            }
            Q_EMIT found(outlook);
        });
}

} // namespace gleaner::ui

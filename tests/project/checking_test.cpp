#include "core/project/checking.h"
#include "core/project/moving.h"
#include "core/project/row_edits.h"
#include "core/project/tagging.h"
#include "core/store/database.h"
#include "tests/support/reading.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

/// A sound project, of which copies are harmed.
struct Sound : Sandbox {
    Sound() {
        add(Role::pool, unlabelled(syntheticTraffic(200, 2)));
        add(Role::train, syntheticTraffic(30));
        must(deleteRows(project(), std::array{listed().front().utterance}, progress));
        must(moveProject(project(), path("whole.gleaner"), Original::kept, progress));
    }

    [[nodiscard]] std::string bytes() const { return bytesOf(path("whole.gleaner")).toStdString(); }

    /// The damages of a project with these bytes, or why it cannot be read.
    QString verdictOn(std::string_view bytes) {
        const QString copy = write("copy.gleaner", bytes);
        const Result<QStringList> damages =
            Project::open(copy).and_then([&](const Project& own) { return checkProject(own, progress); });
        return damages ? damages->join(u'\n') : damages.error().message;
    }

    /// Of a copy in the kind of database that this run is for.
    QString verdictAfter(const char* harm) {
        QFile::remove(path("harmed.gleaner"));
        const QString place = isOnServer() ? TestServer::shared().newAddress() : path("harmed.gleaner");
        must(moveProject(project(), place, Original::kept, progress));
        Database(place).script(harm);
        const Result<QStringList> damages = checkProject(must(Project::open(place)), progress);
        return damages ? damages->join(u'\n') : damages.error().message;
    }
};

} // namespace

class CheckingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void eachKindOfDamageIsNamed() {
        Sound sound;
        QCOMPARE(sound.verdictOn(sound.bytes()), QString());
        for (const auto& [harm, cause] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"UPDATE projected_label SET intent = NULL WHERE utterance = (SELECT max(id) FROM utterance)",
                  "does not follow from their history: 1."},
                 {"DELETE FROM projected_label", "does not follow from their history"},
                 {"DELETE FROM set_aside", "does not follow from their history: 1."},
                 {"DELETE FROM annotation", "does not follow from their history: 1."},
                 {"UPDATE imported_label SET spans = 'x'", "a damaged span"},
                 {"DELETE FROM utterance WHERE id = (SELECT max(id) FROM utterance)",
                  "“imported_label” refer to rows that “utterance” lacks: 1."},
                 {"INSERT INTO undecided VALUES (7, 7, NULL, 0, 1, 0)", "“undecided” refer to rows"},
                 {"DELETE FROM utterance WHERE id = (SELECT max(id) FROM utterance WHERE role = 0)",
                  "The pool rows of import 1 should be"}}) {
            GLEANER_COMPARE_PART(sound.verdictAfter(harm), cause);
        }
    }

    void aProjectThatIsCutShortAnywhereIsNeverTakenForSound() {
        Sound sound;
        const std::string bytes = sound.bytes();
        Random random(1);
        for (int cut = 0; cut < 40; ++cut) {
            const QString verdict = sound.verdictOn(std::string_view(bytes).substr(0, random.below(bytes.size())));
            QVERIFY2(verdict.contains(u"damaged") || verdict.contains(u"not a Gleaner project"), qPrintable(verdict));
        }
    }

    void aPageOfZerosIsFound() {
        constexpr std::size_t page = 16'384;
        Sound sound;
        const std::string bytes = sound.bytes();
        for (std::size_t first = page; first < bytes.size(); first += 3 * page) {
            GLEANER_COMPARE_PART(sound.verdictOn(std::string(bytes).replace(first, page, page, '\0')), "damaged");
        }
    }

    void aSaveThatFindsNoRoomSaysSoAndCanBeRepeated() {
        GLEANER_ONLY_IN_FILES;
        Sound sound;
        const Database& database = sound.project().database();
        database.script("VACUUM; PRAGMA max_page_count = 1"); // It cannot go below the pages in use.
        const std::vector<ListedRow> rows = sound.listed();
        AnnotationRequest request{.id = {}, .annotation = {.meaning = {.domain = "alarm", .intent = "ring"}}};
        Result<Revision> saved = 0;
        std::int64_t acknowledged = -1;
        const std::int64_t before = database.integer("SELECT count(*) FROM annotation");
        for (std::size_t row = 1; saved; ++row, ++acknowledged) {
            request.id = newAnnotationId();
            request.utterance = rows.at(row).utterance;
            saved = annotate(sound.project(), request);
        }
        GLEANER_COMPARE_PART(errorOf(saved), "test.gleaner is full");
        QCOMPARE(database.integer("SELECT count(*) FROM annotation"), before + acknowledged);
        database.script("PRAGMA max_page_count = 100000");
        must(annotate(sound.project(), request));
        QCOMPARE(database.integer("SELECT count(*) FROM annotation"), before + acknowledged + 1);
    }
};

QTEST_GUILESS_MAIN(CheckingTest)
#include "checking_test.moc"

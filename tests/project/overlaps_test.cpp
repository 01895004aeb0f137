#include "core/model/random.h"
#include "core/project/purging.h"
#include "core/project/turn_ledger.h"
#include "core/project/undoing.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

struct Imports : Sandbox {
    Revision file(const char* name, std::string_view bytes) {
        return must(import({.files = {write(name, bytes)}})).revision;
    }

    /// A turn for each letter, which is its text.
    Revision log(std::string_view letters) {
        std::string table = "conversation,time,speaker,text\n";
        for (const char letter : letters) {
            table.append("c,2026-03-01 10:0").append(std::to_string(letter % 3)).append(",user,");
            table.append({letter, '\n'});
        }
        return must(import({.files = {write("log.csv", table)}, .role = Role::pool})).revision;
    }

    /// The texts, sorted and end to end.
    std::string all(ExportPart part) {
        std::string letters;
        for (const Row& row : status().pool > 0 || part != ExportPart::pool ? exported(part) : std::vector<Row>()) {
            letters += row.text;
        }
        std::ranges::sort(letters);
        return letters;
    }

    QString undoing(Revision revision) { return errorOf(gleaner::undo(project(), revision, progress)); }
    QString redoing(Revision revision) { return errorOf(gleaner::redo(project(), revision, progress)); }
};

std::string botWith(std::string_view letters) {
    std::string bot = "nlu:\n- intent: greet\n  examples: |\n";
    for (const char letter : letters) {
        bot.append("    - ").append({letter, '\n'});
    }
    return bot;
}

} // namespace

class OverlapsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void aTurnStaysWhileAnyOfItsLogsStands() {
        Imports imports;
        const Revision first = imports.log("abc");
        imports.log("bcd");
        imports.undo(first);
        QCOMPARE(imports.all(ExportPart::pool), "bcd");
        imports.log("abc");
        imports.redo(first);
        QCOMPARE(imports.all(ExportPart::pool), "abcd");
    }

    void turnsCountOnceInAnyOrder() {
        Random random(7);
        for (int round = 0; round < 4; ++round) {
            Imports imports;
            std::vector<std::tuple<Revision, std::string, bool>> logs;
            for (int step = 0; step < 25; ++step) {
                if (logs.empty() || random.below(4) == 0) {
                    const std::string letters = std::string("abcdefgh").substr(random.below(7), 1 + random.below(5));
                    logs.emplace_back(imports.log(letters), letters, true);
                } else {
                    auto& [revision, letters, stands] = logs[random.below(logs.size())];
                    std::exchange(stands, !stands) ? imports.undo(revision) : imports.redo(revision);
                }
                std::set<char> wanted;
                for (const auto& [revision, letters, stands] : logs) {
                    wanted.insert(stands ? letters.begin() : letters.end(), letters.end());
                }
                QCOMPARE(imports.all(ExportPart::pool), std::string(wanted.begin(), wanted.end()));
            }
        }
    }

    void aPurgedTurnDoesNotComeBack() {
        Imports imports;
        const Revision first = imports.log("abc");
        imports.log("bcd");
        must(purgeRows(imports.project(), imports.ids({"b"}), imports.progress));
        imports.undo(first);
        QCOMPARE(imports.all(ExportPart::pool), "cd");
    }

    void aLogWithoutPlacesIsNeitherLostNorDoubled() {
        Imports imports;
        const Revision first = imports.log("a");
        imports.project().database().run("UPDATE turn_keys SET keys = replace(keys, ':0', '')");
        const Revision second = imports.log("ab");
        GLEANER_COMPARE_PART(imports.undoing(first), "would lose them");
        imports.undo(second);
        imports.undo(first);
        imports.log("ac");
        imports.redo(first);
        QCOMPARE(imports.all(ExportPart::pool), "ac");
    }

    void anImportNoticesThatItsTurnsCameMeanwhile() {
        Imports imports;
        TurnLedger ledger(imports.project());
        Record turn;
        turn.text = "a";
        turn.metadata = R"({"conversation_id": "c", "timestamp": "2026-03-01T10:01:00.000Z"})";
        QVERIFY(ledger.admit(turn, 0));
        const auto check = [&] {
            ledger.requireUnchanged(store::Change(imports.project().database(), imports.project().person(), "import"));
        };
        imports.log("d");
        QVERIFY(guarded(check));
        TurnLedger other(imports.project());
        other.admit(turn, 0);
        const store::Import import = store::beginImport(imports.project().database(), "other");
        other.write(import.id);
        {
            store::Change change(imports.project().database(), imports.project().person(), "import");
            store::publishImport(change, import);
            change.commit();
        }
        GLEANER_COMPARE_PART(errorOf(guarded(check)), "Try again");
    }

    void labelledRowsAreNeitherLostNorDoubled() {
        using Files = std::tuple<const char*, std::string, std::string>;
        for (const auto& [name, small, grown] :
             {Files("rows.csv", "text,intent\na,greet\nb,greet\n", "text,intent\na,greet\nb,greet\nc,greet\n"),
              Files("nlu.yml", botWith("ab"), botWith("abc"))}) {
            Imports imports;
            imports.file("other.csv", "text,intent\nz,greet\n");
            const Revision first = imports.file(name, small);
            const Revision second = imports.file(name, grown);
            GLEANER_COMPARE_PART(imports.undoing(first), "would lose them");
            QCOMPARE(imports.all(ExportPart::train), "abcz");
            imports.undo(second);
            imports.undo(first);
            GLEANER_COMPARE_PART(imports.redoing(second), "which is undone");
            const Revision third = imports.file(name, grown);
            GLEANER_COMPARE_PART(imports.redoing(first), "count twice");
            QCOMPARE(imports.all(ExportPart::train), "abcz");
            imports.undo(third);
            imports.redo(first);
            imports.redo(second);
            GLEANER_COMPARE_PART(imports.redoing(third), "count twice");
            QCOMPARE(imports.all(ExportPart::train), "abcz");
        }
    }

    void importsThatShareNothingTurnInAnyOrder() {
        Imports imports;
        imports.file("z.csv", "text,intent\nz,greet\n");
        const Revision first = imports.file("a.yml", botWith("a"));
        imports.file("b.yml", botWith("b"));
        imports.undo(first);
        imports.file("c.csv", "text,intent\nc,greet\n");
        imports.redo(first);
        QCOMPARE(imports.all(ExportPart::train), "abcz");
    }
};

QTEST_GUILESS_MAIN(OverlapsTest)
#include "overlaps_test.moc"

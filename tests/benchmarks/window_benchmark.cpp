// Times the work through the real window:  window_benchmark POOL LABELS [MORE_TRAFFIC]
// The smallest domain of LABELS is the target. Run it on a display, with nothing else running.

#include "core/model/random.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/window_driver.h"
#include "ui/browser/rows_model.h"
#include "ui/editor/annotation_editor.h"
#include "ui/shell/workspace.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>
#include <QSaveFile>
#include <QSpinBox>
#include <QThread>

using namespace gleaner;
using namespace gleaner::test;

namespace {

/// From Enter until the next utterance is painted. `keepBusy` runs before each, and the suggestions retrain throughout.
void timeSaves(const char* name, WindowDriver& user, const Action& keepBusy) {
    const auto* editor = user.find<ui::AnnotationEditor>();
    std::vector<double> times;
    for (int save = 0; save < 300; ++save) {
        keepBusy();
        user.press(Qt::Key_1); // In case the model was too unsure to fill in.
        QTest::qWait(10);
        keepBusy();
        user.press(Qt::Key_Shift); // Waits for the keyboard to come back from any dialog.
        const std::string before = editor->sheet().text;
        times.push_back(millisecondsOf([&] {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
            QApplication::processEvents();
            while (user.session().courier().isDelivering() || !editor->hasBeenSeen()) {
                QApplication::processEvents();
            }
        }));
        if (editor->sheet().text == before) {
            qFatal("Enter did not go on");
        }
    }
    report(name, times);
}

void timeBareSyncs(const Sandbox& sandbox) {
    std::vector<double> times;
    for (int sync = 0; sync < 300; ++sync) {
        QSaveFile file(sandbox.path("sync"));
        file.open(QIODevice::WriteOnly);
        file.write("x");
        times.push_back(millisecondsOf([&] { file.commit(); }));
    }
    report("A bare disk sync", times);
}

void timeImport(const char* name, WindowDriver& user, const QString& file, const char* count) {
    const QLabel* label = user.find<QLabel>(count);
    QTest::qWait(100);
    const QString before = label->text();
    user.drop({file});
    timeUntil(name, [&] { user.click("proceed"); }, [&] { return label->text() != before; });
}

void timeTagging(WindowDriver& user, const Sandbox& sandbox) {
    user.find<QSpinBox>("size")->setValue(1000);
    auto* select = user.find<QAbstractButton>("select");
    timeUntil("Select 1,000", [&] { select->click(); }, [&] { return user.shows("tag"); });
    timeUntil("Open the batch", [&] { user.click("tag"); }, [&] { return user.shows("picker"); });
    user.waitForAdviser();
    timeBareSyncs(sandbox);
    timeSaves("Save", user, [] {});
    timeSaves("Save during selections", user, [&] { select->click(); });
    runUntil([&] { return !user.session().selectionJob().isRunning(); });
    timeUntil("Undo an answer", [&] { user.press(Qt::Key_Z, Qt::ControlModifier); }, [] { return true; });
}

/// Each key of some queries, from the key until its first page is painted.
void timeSearches(WindowDriver& user, ui::RowsModel& model, const std::vector<Row>& labels) {
    bool isFound = false;
    const auto watch =
        QObject::connect(&model, &ui::RowsModel::found, [&](bool isSameFilter) { isFound |= !isSameFilter; });
    std::vector<double> times;
    std::vector<double> countingTimes;
    Random random(1);
    for (int query = 0; query < 20; ++query) {
        const QString words = qt(labels[random.below(labels.size())].text).simplified().section(u' ', -2);
        for (const QChar letter : query % 2 == 0 ? words : u'"' + words) {
            isFound = letter.isSpace();
            times.push_back(millisecondsOf([&] {
                QTest::sendKeyEvent(QTest::Click, QApplication::focusWidget(), Qt::Key_unknown, QString(letter), {});
                runUntil([&] { return isFound; });
            }));
        }
        countingTimes.push_back(times.back() + millisecondsOf([&] { runUntil([&] { return model.isComplete(); }); }));
        isFound = false;
        times.push_back(millisecondsOf([&] {
            user.find<QLineEdit>("search")->clear();
            runUntil([&] { return isFound; });
        }));
    }
    QObject::disconnect(watch);
    report("A search's first page", times);
    report("The count of a whole query's matches", countingTimes);
}

void timeCurating(WindowDriver& user, const std::vector<Row>& labels) {
    const QWidgetList widgets = QApplication::allWidgets(); // The page is not in the window yet.
    const auto* view = qobject_cast<QAbstractItemView*>(*std::ranges::find(widgets, qt("rows"), &QObject::objectName));
    auto* model = qobject_cast<ui::RowsModel*>(view->model());
    const auto isEdited = [&] {
        return !user.session().editJob().isRunning() &&
               model->catalogue()->revision() == user.session().project().revision();
    };
    const auto undo = [&] { user.press(Qt::Key_Z, Qt::ControlModifier); };
    timeUntil(
        "Open the data", [&] { user.press(Qt::Key_3, Qt::ControlModifier); }, [&] { return model->rowCount() > 0; });
    timeSearches(user, *model, labels);
    runUntil([&] { return model->isComplete(); });
    user.press(Qt::Key_Down);
    timeUntil(
        "Go to the last row, and select all",
        [&] {
            user.press(Qt::Key_End);
            user.press(Qt::Key_A, Qt::ControlModifier);
        },
        [&] { return model->row(model->rowCount() - 1) != nullptr; });
    user.press(Qt::Key_F, Qt::ControlModifier);
    const std::size_t allRows = model->matches().size();
    user.pick("statusFilter", "Training");
    runUntil([&] { return model->isComplete() && model->matches().size() != allRows; });
    QTest::qWait(300);
    user.press(Qt::Key_Down);
    user.press(Qt::Key_A, Qt::ControlModifier);
    user.press(Qt::Key_B, Qt::ControlModifier);
    timeUntil(
        "Send all training rows to a batch", [&] { user.click("proceed"); },
        [&] { return user.shows("act") && isEdited(); });
    timeUntil("Undo that", undo, isEdited);
    timeUntil("Delete them", [&] { user.press(Qt::Key_Delete); }, isEdited);
    timeUntil("Undo that", undo, isEdited);
    user.clickLine("rows", model->index(0, 0).data().toString().toUtf8().constData());
    timeUntil(
        "Open a row", [&] { user.press(Qt::Key_F2); }, [] { return QApplication::activeModalWidget() != nullptr; });
    user.press(Qt::Key_Escape);
    user.command("purge");
    const Revision beforePurge = user.session().project().revision();
    timeUntil(
        "Purge a row", [&] { user.click("proceed"); },
        [&] { return user.session().project().revision() > beforePurge && isEdited(); });

    timeUntil(
        "Open the schema", [&] { user.press(Qt::Key_4, Qt::ControlModifier); }, [&] { return user.shows("names"); });
    user.clickLine("names", labels.front().meaning.domain.c_str());
    const auto isIdle = [&] { return !user.session().editJob().isRunning(); };
    timeUntil(
        "Preview deleting a domain", [&] { user.press(Qt::Key_Delete); },
        [&] { return user.find<QLabel>("impact")->text().size() > 0; });
    timeUntil("Delete it", [&] { user.click("proceed"); }, isIdle);
    timeUntil("Undo that", undo, isIdle);
    timeUntil("Change the theme", [&] { user.command("dark"); }, [] { return true; });
    timeUntil("Change the text size", [&] { user.press(Qt::Key_Minus, Qt::ControlModifier); }, [] { return true; });
}

void timeSavesDuringImports(WindowDriver& user, const QString& pool) {
    user.press(Qt::Key_2, Qt::ControlModifier);
    const Job& importing = user.find<ui::Workspace>()->importing().job();
    int imports = 0;
    timeSaves("Save during imports", user, [&] {
        if (!importing.isRunning() && imports++ < 10) {
            user.drop({pool});
            user.click("proceed");
        }
    });
    runUntil([&] { return !importing.isRunning(); });
}

void timeReopening(WindowDriver& user, const Sandbox& sandbox) {
    const auto open = [&] {
        Application::longestEvent = millisecondsOf([&] { user.window().openProject(sandbox.project().path()); });
    };
    user.press(Qt::Key_W, Qt::ControlModifier);
    timeUntil("Reopen at the same utterance, with the counts", open,
              [&] { return user.shows("picker") && user.session().status().pool > 0; });
    user.press(Qt::Key_W, Qt::ControlModifier);
    timeUntil("The same, until it has suggestions", open, [&] { return user.session().advice().adviser() != nullptr; });
    user.waitForAdviser();
}

void timeClosing(WindowDriver& user, const Sandbox& sandbox) {
    timeUntil("Close", [&] { user.press(Qt::Key_W, Qt::ControlModifier); }, [&] { return user.shows("demo"); });
    timeUntil(
        "Reopen after all those edits", [&] { user.window().openProject(sandbox.project().path()); },
        [&] { return user.session().status().pool > 0; });
    if (!user.shows("picker")) { // The edits may have taken its place in the batch.
        user.press(Qt::Key_2, Qt::ControlModifier);
        user.click("goOn");
    }
    user.waitForAdviser();
}

} // namespace

int main(int argc, char** argv) {
    const Application application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 3 || arguments.size() > 4) {
        print(qt("Usage: window_benchmark POOL LABELS [MORE_TRAFFIC]"));
        return 2;
    }
    WindowDriver::prepareApplication();
    const Sandbox sandbox;
    WindowDriver user(sandbox.project().path());
    timeImport("Import the pool", user, arguments[1], "poolCount");
    timeImport("Import the labels", user, arguments[2], "trainCount");
    timeTagging(user, sandbox);
    timeReopening(user, sandbox);
    timeCurating(user, rowsIn(arguments[2]));

    user.click("export");
    user.click("proceed");
    const QString exported = sandbox.path("exported.jsonl");
    user.find("fileNameEdit");
    timeUntil("Export", [&] { user.chooseFile(exported); }, [&] { return QFile::exists(exported); });
    timeClosing(user, sandbox);
    timeSavesDuringImports(user, arguments.value(3, arguments[1]));
    return 0;
}

// Times the team's work through the real window:  votes_benchmark LABELS ROWS
// Simulated people give three votes to each of ROWS variants of the rows of LABELS. Run it on a display, with nothing
// else running.

#include "core/formats/formats.h"
#include "core/formats/work_rows.h"
#include "core/model/random.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/team.h"
#include "tests/support/window_driver.h"
#include "ui/editor/utterance_view.h"

#include <QAbstractItemView>
#include <QSlider>

using namespace gleaner;
using namespace gleaner::test;

namespace {

constexpr std::size_t people = 20;

Row variantOf(std::span<const Row> labels, std::size_t number) {
    Row row = labels[number % labels.size()];
    return {.text = row.text + " no " + std::to_string(number), .meaning = std::move(row.meaning)};
}

/// The n-th person errs on 2 (n + 1) percent of the intents, and as often drops a span.
void writeVotes(const QString& file, std::span<const Row> labels, std::size_t rows) {
    writeRows(file, {}, [&](const auto& write) {
        Random random(1);
        for (std::size_t vote = 0; vote < 3 * rows; ++vote) {
            const std::size_t person = ((vote / 3) + (7 * (vote % 3))) % people;
            Row row = variantOf(labels, vote / 3);
            if (random.below(50) <= person) {
                const Meaning& other = labels[random.below(labels.size())].meaning;
                row.meaning = {other.domain, other.intent, row.meaning.slots};
            }
            if (row.meaning.slots && !row.meaning.slots->empty() && random.below(50) <= person) {
                row.meaning.slots->pop_back();
            }
            write(rowOf({.row = std::move(row), .person = "simulated " + std::to_string(person)}));
        }
    });
}

void timeOnce(const char* name, const Action& work) {
    print(QStringLiteral("%1: %2 ms").arg(qt(name)).arg(millisecondsOf(work), 0, 'f', 0));
}

/// From the key until the next utterance is painted.
void timeKeys(const char* name, WindowDriver& user, Qt::Key key) {
    std::vector<double> times;
    for (int press = 0; press < 200; ++press) {
        user.find<ui::UtteranceView>();
        const auto views = user.window().findChildren<ui::UtteranceView*>();
        const auto* view = *std::ranges::find_if(views, &QWidget::isVisible);
        user.press(Qt::Key_Shift); // Waits until it is on the screen.
        const QString before = view->accessibleName();
        times.push_back(millisecondsOf([&] {
            QTest::keyClick(QApplication::focusWidget(), key);
            runUntil([&] { return view->accessibleName() != before && view->hasBeenSeen(); });
        }));
        QTest::qWait(20);
    }
    report(name, times);
}

void timeExplorer(WindowDriver& user) {
    const auto isIdle = [&] { return !user.shows("reportBar") && !user.session().editJob().isRunning(); };
    user.press(Qt::Key_6, Qt::ControlModifier);
    timeUntil(
        "The team's report", [&] { user.press(Qt::Key_O, Qt::AltModifier); },
        [&] { return user.textOf("accepted") != u"…"; });
    auto* slider = user.find<QSlider>();
    std::vector<double> moves(120);
    for (int move = 0; double& time : moves) {
        time = millisecondsOf([&] {
            slider->setValue(move++ % 12);
            QApplication::processEvents();
        });
    }
    report("Moving the threshold", moves);
    timeOnce("Switching to weights", [&] { user.click("weighted"); });
    user.click("weighted");
    timeUntil("Applying a threshold", [&] { user.click("applyRule"); }, [&] { return user.shows("notice"); });
    runUntil(isIdle);
}

} // namespace

int main(int argc, char** argv) {
    const Application application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() != 3) {
        print(QStringLiteral("Usage: votes_benchmark LABELS ROWS"));
        return 2;
    }
    WindowDriver::prepareApplication();
    const std::vector<Row> labels = rowsIn(arguments[1]);
    const std::size_t rows = arguments[2].toULongLong();
    Texts pool;
    for (std::size_t row = 0; row < rows; ++row) {
        pool.push_back(variantOf(labels, row).text);
    }
    Team team({.annotations = 3}, pool);
    writeVotes(team.path("votes.jsonl"), labels, rows);
    for (const char* name : {"Merging the votes", "Merging them again"}) {
        timeOnce(name,
                 [&] { must(team.import({.files = {team.path("votes.jsonl")}, .work = WorkKind::annotations})); });
    }
    timeOnce("Setting a person aside",
             [&] { must(setAside(team.project(), team.idOf("simulated 19"), true, team.progress)); });
    timeOnce("The status", [&] { team.status(); });

    WindowDriver user(team.project().path());
    user.press(Qt::Key_Return);
    timeExplorer(user);
    user.press(Qt::Key_5, Qt::ControlModifier);
    timeKeys("A decision", user, Qt::Key_1);

    team.setPolicy({.annotations = 2, .judgments = 1});
    user.click("user");
    user.choose("ann");
    timeUntil("Opening the batch", [&] { user.click("tag"); }, [&] { return user.shows("judging"); });
    timeKeys("A judgment", user, Qt::Key_Y);
    return 0;
}

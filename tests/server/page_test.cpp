// Works on a job through the real page in Chromium. With GLEANER_PICTURES=FOLDER it also saves each screen there.

#include "core/project/job_monitor.h"
#include "core/store/database.h"
#include "tests/support/browser.h"
#include "tests/support/http_crowd.h"
#include "tests/support/sandbox.h"

#include <csignal>

using namespace gleaner;
using namespace gleaner::test;

namespace {

/// One sequence, and no test to pass.
JobDesign simpleDesign() {
    JobDesign design = travelDesign();
    design.questionsToQualify = 0;
    design.intents.front().switchedOff = {{0}, {1}, {1, 0}};
    design.intents.front().parameters[0].about = "A town or a place";
    design.intents.front().parameters[1].about = "How you want to travel";
    return design;
}

/// A worker in front of the page of a job of its own.
class Visit {
public:
    explicit Visit(Browser& shared, const JobDesign& design = simpleDesign(), const char* language = "en")
        : browser(shared), project(must(Project::create(sandbox.path("crowd.gleaner"), qt(language)))),
          job(startedJob(project, design)), server(project) {}

    ~Visit() {
        browser.open("about:blank");
        server.stop(SIGTERM);
    }

    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;

    void open(const std::string& query) {
        browser.open(server.address() + pathOfJob(job.link) + query);
        settle();
    }

    void join(const std::string& query = "?worker=ann") {
        open(query);
        click("agree");
    }

    void click(const char* id) {
        browser.click(id);
        settle();
    }

    void press(const char* key, const char* code) {
        browser.press(key, code);
        settle();
    }

    void reload() {
        browser.reload();
        settle();
    }

    void settle() { waitUntil("main.ariaBusy === 'false'"); }

    void waitUntil(const char* expression) {
        if (!browser.waitUntil(qt(expression))) {
            qFatal("Never true: %s\n%s\n%s", expression, qPrintable(valueOf("document.body.innerText")),
                   qPrintable(browser.complaints().join(u'\n')));
        }
    }

    QString valueOf(const char* expression) { return browser.evaluate(qt(expression)).toVariant().toString(); }

    /// "value=slot", with a bar between them.
    QString chipsIn(const char* id) {
        const QString chips = qt("Array.from(%1.querySelectorAll('.chip'), (chip) => "
                                 "chip.firstChild.textContent + '=' + chip.lastChild.textContent).join('|')");
        return browser.evaluate(chips.arg(qt(id))).toString();
    }

    /// Whether the screen is no wider than a phone, and each of its controls has a name and suits a finger.
    bool suitsEveryone(const char* name) {
        if (const QString folder = qEnvironmentVariable("GLEANER_PICTURES"); !folder.isEmpty()) {
            for (const auto& [size, isDark] : {std::pair(Browser::phone, false), {Browser::desktop, true}}) {
                browser.resize(size, isDark);
                browser.savePicture(qt("%1/%2-%3.png").arg(folder, qt(name)).arg(size.width()));
            }
        }
        browser.resize({320, 600});
        const QString isFine = valueOf("document.documentElement.scrollWidth <= 320 && "
                                       "Array.from(document.querySelectorAll('button, input, textarea, summary'))"
                                       ".filter((control) => control.checkVisibility())"
                                       ".every((control) => control.offsetHeight >= 44 && "
                                       "(control.innerText || control.labels[0].innerText))");
        browser.resize(Browser::desktop);
        return isFine == u"true";
    }

    JobFigures figures() { return must(figuresOfJob(project, job.id, sandbox.progress)); }

    Browser& browser;
    Sandbox sandbox;
    Project project;
    CrowdJob job;
    ServeProcess server;
};

} // namespace

class PageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        useEnglish();
        m_browser = std::make_unique<Browser>();
    }

    void cleanup() { QCOMPARE(m_browser->complaints(), QStringList()); }
    void cleanupTestCase() { m_browser.reset(); }

    void aWorkerGoesFromConsentToTheirCode();
    void typingShowsEachValuesSlotAndWhatToMend();
    void theButtonPutsValuesInBraces();
    void markupStaysText();
    void everyVoteHasAKeyAndAButton();
    void aDraftOutlastsAReloadAndAnAnswerARestart();
    void anAnswerWhoseReplyIsLostCountsOnce();
    void anIdIsTypedAndStaysWithItsBrowser();
    void anInvitationNeedsNoId();
    void mechanicalTurkGetsAPreviewAndItsCode();
    void aPageWithoutStorageKeepsItsKey();
    void arabicRunsFromRightToLeft();

private:
    std::unique_ptr<Browser> m_browser;
};

void PageTest::aWorkerGoesFromConsentToTheirCode() {
    Visit visit(*m_browser, travelDesign());
    visit.open("?PROLIFIC_PID=5f3c9a&STUDY_ID=1&SESSION_ID=2");
    QCOMPARE(m_browser->textOf("consentText"), qt(defaultConsent()));
    QVERIFY(!m_browser->shows("workerId"));
    QVERIFY(visit.suitsEveryone("consent"));
    visit.click("agree");
    QVERIFY(visit.suitsEveryone("question"));
    for (int question = 1; question <= 4; ++question) {
        QCOMPARE(m_browser->textOf("progressText"), qt("Test question %1 of 4").arg(question));
        visit.click(m_browser->textOf("judged").contains(u"nonsense") ? "voteIntent" : "voteYes");
    }

    const QString skipped = m_browser->textOf("writingSlots");
    m_browser->type(qt("half a thought"));
    visit.click("skip");
    QVERIFY(m_browser->textOf("writingSlots") != skipped);
    QCOMPARE(m_browser->valueOf("phrasing"), QString());
    const int values = visit.valueOf("writingSlots.children.length").toInt();
    m_browser->type(qt("how do we best get there") + qt(" with {something}").repeated(values));
    visit.press("Enter", "Enter");
    QCOMPARE(m_browser->textOf("progressText"), qt("Task 2 of up to 40"));

    visit.click("stop");
    QVERIFY(visit.suitsEveryone("stopping"));
    visit.click("finish");
    const std::string code = m_browser->valueOf("code").toStdString();
    GLEANER_COMPARE_PART(must(verifyCode(visit.project, visit.job.id, code)), "5f3c9a");
    QVERIFY(!m_browser->shows("submitHit"));
    visit.click("copy");
    QVERIFY(m_browser->shows("copied"));
    QVERIFY(visit.suitsEveryone("code"));
    QCOMPARE(visit.figures().everyone().writing.answers, 1);
    visit.click("more");
    QVERIFY(m_browser->shows("writing"));
}

void PageTest::typingShowsEachValuesSlotAndWhatToMend() {
    Visit visit(*m_browser);
    visit.join();
    QVERIFY(visit.suitsEveryone("writing-empty"));
    m_browser->type(qt("😀 we want to see {Den Haag 🌷} on a {bike} with {Bo}"));
    visit.waitUntil("findings.children.length > 0");
    QCOMPARE(visit.chipsIn("reading"), qt("Den Haag 🌷=destination|bike=vehicle|Bo=not asked for"));
    QVERIFY(!m_browser->shows("notTaken"));

    visit.click("submit");
    QVERIFY(m_browser->shows("notTaken"));
    QCOMPARE(visit.valueOf("document.activeElement.id"), qt("phrasing"));
    QVERIFY(m_browser->valueOf("phrasing").endsWith(u"{Bo}"));
    QVERIFY(visit.suitsEveryone("writing-refused"));
    QCOMPARE(visit.figures().refusals[Fault::sequence], 1);

    visit.valueOf("phrasing.select()");
    m_browser->type(qt("can I reach {Delft} on a {bike} from here?"));
    visit.waitUntil("!passes.hidden");
    QVERIFY(!m_browser->shows("findings") && !m_browser->shows("notTaken"));
    QVERIFY(visit.suitsEveryone("writing"));
}

void PageTest::theButtonPutsValuesInBraces() {
    Visit visit(*m_browser);
    visit.join();
    m_browser->type(qt("we need São Paulo by ônibus"));
    visit.click("wrap");
    QCOMPARE(m_browser->valueOf("phrasing"), qt("we need São Paulo by {ônibus}"));
    visit.valueOf("phrasing.setSelectionRange(7, 18)");
    visit.click("wrap");
    visit.waitUntil("reading.querySelectorAll('.chip').length === 2");
    QCOMPARE(visit.chipsIn("reading"), qt("São Paulo=destination|ônibus=vehicle"));
    m_browser->type(qt(" "));
    visit.click("wrap");
    m_browser->type(qt("now"));
    QCOMPARE(m_browser->valueOf("phrasing"), qt("we need {São Paulo} {now} by {ônibus}"));
}

void PageTest::markupStaysText() {
    const std::string markup = "<img src=x onerror=document.title='run'>";
    JobDesign design = simpleDesign();
    design.writers = 1;
    design.consent = design.writingInstructions = design.judgingInstructions = markup;
    design.intents.front().about = design.intents.front().parameters.front().about = markup;
    Visit visit(*m_browser, design);
    const auto isText = [&](const char* id) {
        return m_browser->textOf(id).contains(qt(markup)) && visit.valueOf("document.title") != u"run" &&
               visit.valueOf("main.querySelectorAll('img, script, i').length") == u"0";
    };
    visit.open("?worker=ann");
    QVERIFY(isText("consentText"));
    visit.click("agree");
    m_browser->type(qt("please take the two of us to {" + markup + "} with the {<i>&amp;</i>} if you can </script>"));
    visit.waitUntil("!passes.hidden");
    QVERIFY(isText("reading") && isText("writingAbout") && isText("writingSlots") && isText("writingInstructions"));
    visit.click("submit");

    visit.valueOf("localStorage.clear()");
    visit.join("?worker=bo");
    QVERIFY(isText("judged"));
    QCOMPARE(visit.chipsIn("judged"), qt(markup + "=destination|<i>&amp;</i>=vehicle"));
    QVERIFY(visit.suitsEveryone("markup"));
}

void PageTest::everyVoteHasAKeyAndAButton() {
    JobDesign design = simpleDesign();
    design.writers = 10;
    Visit visit(*m_browser, design);
    std::deque<HttpWorker> writers;
    std::vector<QJsonObject> tasks;
    tasks.reserve(design.writers);
    for (int number = 0; number < design.writers; ++number) {
        tasks.push_back(writers.emplace_back(visit.server.port(), visit.job, number).join());
    }
    for (std::size_t place = 0; place < tasks.size(); ++place) {
        writers[place].answer(tasks[place]);
        writers[place].call("finish");
    }
    visit.join();
    QVERIFY(visit.suitsEveryone("judging"));
    for (const char* button : {"voteYes", "voteIntent", "voteSlots", "voteLanguage", "voteUnsure"}) {
        visit.click(button);
    }
    for (const auto& [key, code] :
         {std::pair("y", "KeyY"), {"é", "Digit2"}, {"3", "Numpad3"}, {"L", "KeyL"}, {"5", "Digit5"}}) {
        visit.press(key, code);
    }
    QVERIFY(m_browser->shows("parted"));

    Statement stored(visit.project.database(), "SELECT vote, reason FROM judgment ORDER BY id");
    std::vector<Judgment> votes;
    while (stored.next()) {
        votes.push_back({stored.integer<Opinion>(0), stored.integer<Objection>(1)});
    }
    const std::vector<Judgment> five{{Opinion::yes},
                                     {Opinion::no, Objection::intent},
                                     {Opinion::no, Objection::slots},
                                     {Opinion::no, Objection::language},
                                     {Opinion::unsure}};
    QCOMPARE(votes.size(), 10U);
    QVERIFY(std::ranges::equal(std::span(votes).first(5), five) && std::ranges::equal(std::span(votes).last(5), five));
}

void PageTest::aDraftOutlastsAReloadAndAnAnswerARestart() {
    Visit visit(*m_browser);
    visit.join();
    const QString draft = qt("can I reach {Delft} on a {bike} from here?");
    m_browser->type(draft);
    visit.reload();
    QCOMPARE(m_browser->valueOf("phrasing"), draft);

    visit.server.stop(SIGKILL);
    m_browser->click("submit");
    visit.waitUntil("!offline.hidden");
    m_browser->click("submit");
    QCOMPARE(m_browser->valueOf("phrasing"), draft);
    QVERIFY(visit.suitsEveryone("offline"));
    visit.server.start();
    visit.settle();
    QVERIFY(m_browser->shows("parted") && !m_browser->shows("offline"));
    QCOMPARE(visit.figures().total().pending, 1);
}

void PageTest::anAnswerWhoseReplyIsLostCountsOnce() {
    Visit visit(*m_browser, travelDesign());
    visit.join();
    visit.valueOf("const real = fetch; fetch = (...call) => { fetch = real; "
                  "return real(...call).then(() => Promise.reject(new TypeError())); }");
    visit.click("voteYes");
    QCOMPARE(visit.valueOf("fetch === real"), qt("true"));
    QCOMPARE(m_browser->textOf("progressText"), qt("Test question 2 of 4"));
    QCOMPARE(visit.figures().everyone().questions.answers, 1);
}

void PageTest::anIdIsTypedAndStaysWithItsBrowser() {
    Visit visit(*m_browser);
    visit.open({});
    visit.click("agree");
    QVERIFY(m_browser->shows("notice"));
    QVERIFY(visit.suitsEveryone("id"));
    visit.click("workerId");
    m_browser->type(qt("ann"));
    visit.press("Enter", "Enter");
    QVERIFY(m_browser->shows("writing") && !m_browser->shows("notice"));

    visit.open("?worker=bo");
    GLEANER_COMPARE_PART(m_browser->textOf("refusedText"), "“ann”");
    QVERIFY(visit.suitsEveryone("refused"));
    visit.open({});
    QVERIFY(m_browser->shows("writing"));
}

void PageTest::anInvitationNeedsNoId() {
    JobDesign design = simpleDesign();
    design.needsInvitation = true;
    Visit visit(*m_browser, design);
    visit.open("?worker=ann");
    QVERIFY(m_browser->shows("refused"));
    visit.join("?invitation=" + must(inviteWorkers(visit.project, visit.job.id, 1)).front());
    QVERIFY(m_browser->shows("writing"));
}

// The form is only looked at, and never sent.
void PageTest::mechanicalTurkGetsAPreviewAndItsCode() {
    Visit visit(*m_browser);
    visit.open("?hitId=H1&assignmentId=ASSIGNMENT_ID_NOT_AVAILABLE");
    QVERIFY(m_browser->shows("preview") && !m_browser->shows("agree"));
    QVERIFY(visit.suitsEveryone("preview"));

    must(closeJob(visit.project, visit.job.id));
    const std::string accepted = "?hitId=H1&assignmentId=A1&workerId=AZ34&turkSubmitTo=https%3A%2F%2Fwww.mturk.com";
    visit.join(accepted);
    QVERIFY(m_browser->shows("submitHit") && !m_browser->shows("more"));
    QCOMPARE(visit.valueOf("submitHit.form.action"), qt("https://www.mturk.com/mturk/externalSubmit"));
    QCOMPARE(visit.valueOf("String(new URLSearchParams(new FormData(submitHit.form)))"),
             qt("assignmentId=A1&code=" + visit.figures().workers.at(0).codes.at(0)));
    QVERIFY(visit.suitsEveryone("hit"));
    visit.open(accepted + ".invalid");
    QVERIFY(m_browser->shows("code") && !m_browser->shows("submitHit"));
}

void PageTest::aPageWithoutStorageKeepsItsKey() {
    Browser strict;
    strict.prepareWith("Object.defineProperty(window, 'localStorage', {get() { throw new DOMException(); }})");
    Visit visit(strict);
    visit.join();
    strict.type(qt("half a thought"));
    visit.reload();
    QVERIFY(strict.shows("writing"));
    QCOMPARE(strict.valueOf("phrasing"), qt("half a thought"));
    QCOMPARE(strict.complaints(), QStringList());
}

void PageTest::arabicRunsFromRightToLeft() {
    JobDesign design = simpleDesign();
    design.writingInstructions = "اكتب الطلب كما تقوله، وضع كل قيمة بين قوسين.";
    design.intents.front().about = "اسأل عن الطريق إلى مكان ما.";
    design.intents.front().examples[{0, 1}] = "خذني إلى {القاهرة} عن طريق {القطار}";
    Visit visit(*m_browser, design, "ar");
    visit.join();
    m_browser->type(qt("{Dubai Mall} هي وجهتي وأريد أن أسافر على متن {الحافلة} غدا"));
    visit.waitUntil("!passes.hidden");
    QCOMPARE(visit.valueOf("[phrasing, reading, example, writingAbout].every((part) => part.matches(':dir(rtl)'))"),
             qt("true"));
    QCOMPARE(visit.valueOf("reading.children[0].offsetLeft > reading.children[1].offsetLeft"), qt("true"));
    QVERIFY(visit.suitsEveryone("arabic"));
    visit.valueOf("document.dir = 'rtl'"); // As a translation sets it.
    QVERIFY(visit.suitsEveryone("mirrored"));
}

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (!Browser::isInstalled()) {
        qInfo("Skipped: Chromium is not installed.");
        return 77;
    }
    PageTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "page_test.moc"

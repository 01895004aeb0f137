#include "ui/commands/command_table.h"
#include "ui/widgets/mnemonics.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace gleaner::ui {
namespace {

// Letters belong to the picker and digits to the readings, so only judging, reviewing and checking, which have neither,
// have keys that type.
constexpr auto commands = std::to_array<CommandEntry>({
    {"newProject", Scope::window, "Ctrl+N", QT_TRANSLATE_NOOP("commands", "&New project…")},
    {"openProject", Scope::window, "Ctrl+O", QT_TRANSLATE_NOOP("commands", "&Open project…")},
    {"openOnServer", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Open on a &server…"),
     QT_TRANSLATE_NOOP("commands", "Opens the project of a team, which is in a PostgreSQL database.")},
    {"backups", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Back&ups…"),
     QT_TRANSLATE_NOOP("commands", "Lists the automatic backups, and restores one as a new project.")},
    {"snapshots", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Snaps&hots…"),
     QT_TRANSLATE_NOOP("commands", "Keeps the training data under a name, to compare it and export it again.")},
    {"moveProject", Scope::window, "", QT_TRANSLATE_NOOP("commands", "&Move the project…"),
     QT_TRANSLATE_NOOP("commands", "From a file to a server for a team, or from the server back to a file.")},
    {"openDemo", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Try the &demo")},
    {"importFiles", Scope::window, "Ctrl+I", QT_TRANSLATE_NOOP("commands", "&Import…")},
    {"importFolder", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Import a &folder…"),
     QT_TRANSLATE_NOOP("commands", "A bot's project, a corpus, or every file in it.")},
    {"pastImports", Scope::window, "", QT_TRANSLATE_NOOP("commands", "I&mports…"),
     QT_TRANSLATE_NOOP("commands", "Lists the imports, to undo or redo any one of them.")},
    {"valueLists", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Lists of &values…"),
     QT_TRANSLATE_NOOP("commands", "Gives the model known values of slots, such as your cities or products.")},
    {"checkProject", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Chec&k the project…"),
     QT_TRANSLATE_NOOP("commands", "Verifies the stored data, and names what is damaged.")},
    {"exportTraining", Scope::window, "Ctrl+E", QT_TRANSLATE_NOOP("commands", "Export the &training data…")},
    {"exportUntested", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Export the &untested training data…"),
     QT_TRANSLATE_NOOP("commands", "Without the texts that are test rows too, for a model that you will measure.")},
    {"exportTest", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Export the t&est rows…")},
    {"exportNegatives", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Export the &negatives…")},
    {"exportPool", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Export the open &pool…")},
    {"exportAnnotations", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Export the &annotations…")},
    {"exportJudgments", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Export the &judgments…")},
    {"writeBack", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Write &back to the bot…"),
     QT_TRANSLATE_NOOP("commands", "Shows what would change in an imported bot's files, and then changes that.")},
    {"sendBatch", Scope::window, "", QT_TRANSLATE_NOOP("commands", "&Send the batch as a file…"),
     QT_TRANSLATE_NOOP("commands", "For a labelling tool, or for someone who has no access to the project.")},
    {"batchPolicy", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Set the batch's polic&y…"),
     QT_TRANSLATE_NOOP("commands", "How many people answer each row, who, and when a label is accepted.")},
    {"switchPerson", Scope::window, "", QT_TRANSLATE_NOOP("commands", "&Work as someone else…")},
    {"closeProject", Scope::window, "Ctrl+W", QT_TRANSLATE_NOOP("commands", "&Close project")},
    {"quit", Scope::window, "Ctrl+Q", QT_TRANSLATE_NOOP("commands", "&Quit")},
    {"undo", Scope::window, "Ctrl+Z", QT_TRANSLATE_NOOP("commands", "&Undo")},
    {"redo", Scope::window, "Ctrl+Shift+Z; Ctrl+Y", QT_TRANSLATE_NOOP("commands", "&Redo")},
    {"find", Scope::window, "Ctrl+F", QT_TRANSLATE_NOOP("commands", "&Find rows")},
    {"findNewIntents", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Find new &intents…"),
     QT_TRANSLATE_NOOP("commands", "Shows the clusters of the pool that fit no known intent.")},
    {"palette", Scope::window, "Ctrl+P; Ctrl+Shift+P", QT_TRANSLATE_NOOP("commands", "Command &palette…")},
    {"showOverview", Scope::window, "Ctrl+1", QT_TRANSLATE_NOOP("commands", "Show the &project")},
    {"showDesk", Scope::window, "Ctrl+2", QT_TRANSLATE_NOOP("commands", "Show the &desk")},
    {"showData", Scope::window, "Ctrl+3", QT_TRANSLATE_NOOP("commands", "Show the d&ata")},
    {"showSchema", Scope::window, "Ctrl+4", QT_TRANSLATE_NOOP("commands", "Show the &schema")},
    {"showReview", Scope::window, "Ctrl+5", QT_TRANSLATE_NOOP("commands", "Show the re&view queue")},
    {"showTeam", Scope::window, "Ctrl+6", QT_TRANSLATE_NOOP("commands", "Show the &team")},
    {"showInbox", Scope::window, "Ctrl+7", QT_TRANSLATE_NOOP("commands", "Show the &inbox")},
    {"showResults", Scope::window, "Ctrl+8", QT_TRANSLATE_NOOP("commands", "Show the res&ults")},
    {"showCrowd", Scope::window, "Ctrl+9", QT_TRANSLATE_NOOP("commands", "Show the &crowd")},
    {"showAudit", Scope::window, "Ctrl+Shift+D", QT_TRANSLATE_NOOP("commands", "Show the audit o&f the labels")},
    {"buildTestSet", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Build a &test set…")},
    {"importPredictions", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Import another &model's predictions…")},
    {"writeReport", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Write a &report…")},
    {"newJob", Scope::window, "", QT_TRANSLATE_NOOP("commands", "&New job…")},
    {"copyJob", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Cop&y the job…")},
    {"renameJob", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Rena&me the job…")},
    {"removeJob", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Remove the &draft…")},
    {"importApi", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Add intents from an Open&API file…")},
    {"takeIntents", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Add intents from the sc&hema…")},
    {"typeIntent", Scope::window, "", QT_TRANSLATE_NOOP("commands", "&Type an intent…")},
    {"startJob", Scope::window, "", QT_TRANSLATE_NOOP("commands", "&Start the job")},
    {"resumeJob", Scope::window, "", QT_TRANSLATE_NOOP("commands", "&Resume the job"),
     QT_TRANSLATE_NOOP("commands", "Asks for everything that is still missing, also after a pilot.")},
    {"startPilot", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Start a pi&lot…"),
     QT_TRANSLATE_NOOP("commands", "Asks for only a few phrasings.")},
    {"pauseJob", Scope::window, "", QT_TRANSLATE_NOOP("commands", "&Pause the job")},
    {"closeJob", Scope::window, "", QT_TRANSLATE_NOOP("commands", "&Close the job…")},
    {"startServer", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Start the ser&ver")},
    {"stopServer", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Stop the server")},
    {"copyLink", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Copy the lin&k")},
    {"openLink", Scope::window, "", QT_TRANSLATE_NOOP("commands", "&Open the link"),
     QT_TRANSLATE_NOOP("commands", "Shows the job in your browser, as a worker gets it.")},
    {"inviteWorkers", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Invite workers…"),
     QT_TRANSLATE_NOOP("commands", "Makes links that each let one worker in.")},
    {"verifyCode", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Veri&fy a code…")},
    {"exportWriting", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Export the &writing tasks…")},
    {"exportJudging", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Export the &judging tasks…")},
    {"importResults", Scope::window, "", QT_TRANSLATE_NOOP("commands", "&Import results…")},
    {"exportPayments", Scope::window, "", QT_TRANSLATE_NOOP("commands", "E&xport the payments…")},
    {"checkSample", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Check a sample"),
     QT_TRANSLATE_NOOP("commands", "Your answers on some phrasings measure the accuracy before and after validation.")},
    {"showEnrichment", Scope::window, "", QT_TRANSLATE_NOOP("commands", "&Enrich the training data")},
    {"systemTheme", Scope::window, "", QT_TRANSLATE_NOOP("commands", "S&ystem theme")},
    {"lightTheme", Scope::window, "", QT_TRANSLATE_NOOP("commands", "&Light theme")},
    {"darkTheme", Scope::window, "", QT_TRANSLATE_NOOP("commands", "Dar&k theme")},
    {"largerText", Scope::window, "Ctrl++; Ctrl+=", QT_TRANSLATE_NOOP("commands", "La&rger text")},
    {"smallerText", Scope::window, "Ctrl+-", QT_TRANSLATE_NOOP("commands", "S&maller text")},
    {"normalText", Scope::window, "Ctrl+0", QT_TRANSLATE_NOOP("commands", "&Normal text size")},
    {"shortcuts", Scope::window, "F1", QT_TRANSLATE_NOOP("commands", "&Keys…")},
    {"about", Scope::window, "", QT_TRANSLATE_NOOP("commands", "&About Gleaner")},

    {"save", Scope::editor, "Ctrl+S", QT_TRANSLATE_NOOP("commands", "&Save")},
    {"unsupported", Scope::editor, "F2", QT_TRANSLATE_NOOP("commands", "&Unsupported"),
     QT_TRANSLATE_NOOP("commands", "A real request that no domain serves. It becomes a negative.")},
    {"junk", Scope::editor, "F3", QT_TRANSLATE_NOOP("commands", "&Junk"),
     QT_TRANSLATE_NOOP("commands", "A fragment or noise. It becomes a negative.")},
    {"wordRight", Scope::editor, "Right", QT_TRANSLATE_NOOP("commands", "Select the word to the right"), "", true},
    {"wordLeft", Scope::editor, "Left", QT_TRANSLATE_NOOP("commands", "Select the word to the left"), "", true},
    {"firstWord", Scope::editor, "Home", QT_TRANSLATE_NOOP("commands", "Select the first word")},
    {"lastWord", Scope::editor, "End", QT_TRANSLATE_NOOP("commands", "Select the last word")},
    {"nextSpan", Scope::editor, "Tab", QT_TRANSLATE_NOOP("commands", "Select the next span"), "", true},
    {"previousSpan", Scope::editor, "Shift+Tab", QT_TRANSLATE_NOOP("commands", "Select the previous span"), "", true},
    {"extendRight", Scope::editor, "Shift+Right", QT_TRANSLATE_NOOP("commands", "Move the end to the right"), "", true},
    {"extendLeft", Scope::editor, "Shift+Left", QT_TRANSLATE_NOOP("commands", "Move the end to the left"), "", true},
    {"startRight", Scope::editor, "Ctrl+Right", QT_TRANSLATE_NOOP("commands", "Move the start to the right"), "", true},
    {"startLeft", Scope::editor, "Ctrl+Left", QT_TRANSLATE_NOOP("commands", "Move the start to the left"), "", true},
    {"extendToStart", Scope::editor, "Shift+Home", QT_TRANSLATE_NOOP("commands", "Extend to the first word")},
    {"extendToEnd", Scope::editor, "Shift+End", QT_TRANSLATE_NOOP("commands", "Extend to the last word")},
    {"byCharacter", Scope::editor, "F7", QT_TRANSLATE_NOOP("commands", "Step by character"),
     QT_TRANSLATE_NOOP("commands", "For compounds: keys and the mouse move by character instead of by word.")},
    {"removeSpan", Scope::editor, "Del", QT_TRANSLATE_NOOP("commands", "Remove the selected spans")},
    {"removeAllSpans", Scope::editor, "Ctrl+Del", QT_TRANSLATE_NOOP("commands", "Remove all spans")},

    {"skipContext", Scope::desk, "F4", QT_TRANSLATE_NOOP("commands", "Skip: needs &context")},
    {"skipSeveral", Scope::desk, "F5", QT_TRANSLATE_NOOP("commands", "Skip: several &intents")},
    {"skipLanguage", Scope::desk, "F6", QT_TRANSLATE_NOOP("commands", "Skip: other &language")},
    {"flag", Scope::desk, "F8", QT_TRANSLATE_NOOP("commands", "&Flag…"),
     QT_TRANSLATE_NOOP("commands", "Leaves a comment for the lead.")},
    {"previous", Scope::desk, "PgUp", QT_TRANSLATE_NOOP("commands", "&Previous"), "", true},
    {"next", Scope::desk, "PgDown", QT_TRANSLATE_NOOP("commands", "&Next"), "", true},
    {"sidePanel", Scope::desk, "F9", QT_TRANSLATE_NOOP("commands", "Go to the side panel, or &back")},

    {"voteYes", Scope::judging, "Y; 1", QT_TRANSLATE_NOOP("commands", "Yes")},
    {"voteIntent", Scope::judging, "I; 2", QT_TRANSLATE_NOOP("commands", "No: intent")},
    {"voteSlots", Scope::judging, "S; 3", QT_TRANSLATE_NOOP("commands", "No: slots"),
     QT_TRANSLATE_NOOP("commands", "The intent is right, and a span is wrong or missing.")},
    {"voteLanguage", Scope::judging, "L; 4", QT_TRANSLATE_NOOP("commands", "No: language"),
     QT_TRANSLATE_NOOP("commands", "The utterance is in another language, or makes no sense.")},
    {"voteUnsure", Scope::judging, "U; 5", QT_TRANSLATE_NOOP("commands", "Unsure"),
     QT_TRANSLATE_NOOP("commands", "Counts neither way, and leaves the row to others or to the lead.")},

    {"editRow", Scope::data, "F2", QT_TRANSLATE_NOOP("commands", "&Edit…")},
    {"relabelRows", Scope::data, "Ctrl+L", QT_TRANSLATE_NOOP("commands", "Re&label…"),
     QT_TRANSLATE_NOOP("commands", "Gives the rows one intent, and keeps their spans.")},
    {"moveToTrain", Scope::data, "", QT_TRANSLATE_NOOP("commands", "Move to &training")},
    {"moveToTest", Scope::data, "", QT_TRANSLATE_NOOP("commands", "Move to te&st")},
    {"moveToNegatives", Scope::data, "", QT_TRANSLATE_NOOP("commands", "Move to the &negatives")},
    {"moveToPool", Scope::data, "", QT_TRANSLATE_NOOP("commands", "Move to the p&ool")},
    {"sendRows", Scope::data, "Ctrl+B", QT_TRANSLATE_NOOP("commands", "Send to a &batch…")},
    {"reviewRows", Scope::data, "Ctrl+H", QT_TRANSLATE_NOOP("commands", "Show votes and &history")},
    {"markGold", Scope::data, "Ctrl+G", QT_TRANSLATE_NOOP("commands", "&Mark as gold"),
     QT_TRANSLATE_NOOP("commands", "Their labels become the known answers of hidden checks and qualifying rounds.")},
    {"unmarkGold", Scope::data, "", QT_TRANSLATE_NOOP("commands", "&Unmark as gold")},
    {"flagRows", Scope::data, "F8", QT_TRANSLATE_NOOP("commands", "&Flag…")},
    {"unflagRows", Scope::data, "", QT_TRANSLATE_NOOP("commands", "Take the fla&gs down")},
    {"deleteRows", Scope::data, "Del", QT_TRANSLATE_NOOP("commands", "&Delete"),
     QT_TRANSLATE_NOOP("commands", "The rows no longer train, export or get selected. They can be restored.")},
    {"restoreRows", Scope::data, "", QT_TRANSLATE_NOOP("commands", "&Restore")},
    {"purgeRows", Scope::data, "", QT_TRANSLATE_NOOP("commands", "&Purge…"),
     QT_TRANSLATE_NOOP("commands", "Erases the text from the project for good.")},

    {"addDomain", Scope::schema, "", QT_TRANSLATE_NOOP("commands", "Add a d&omain…")},
    {"addIntent", Scope::schema, "Ins", QT_TRANSLATE_NOOP("commands", "Add an &intent…")},
    {"addSlot", Scope::schema, "Shift+Ins", QT_TRANSLATE_NOOP("commands", "Add a s&lot…")},
    {"renameName", Scope::schema, "F2", QT_TRANSLATE_NOOP("commands", "&Rename…")},
    {"mergeName", Scope::schema, "Ctrl+M", QT_TRANSLATE_NOOP("commands", "&Merge…")},
    {"moveIntent", Scope::schema, "Ctrl+Shift+M", QT_TRANSLATE_NOOP("commands", "Mo&ve…"),
     QT_TRANSLATE_NOOP("commands", "Moves the intent to another domain.")},
    {"splitIntent", Scope::schema, "", QT_TRANSLATE_NOOP("commands", "&Split…"),
     QT_TRANSLATE_NOOP("commands", "Adds intents, and sends this one's rows back to the desk.")},
    {"deleteName", Scope::schema, "Del", QT_TRANSLATE_NOOP("commands", "&Delete…")},
    {"showRows", Scope::schema, "", QT_TRANSLATE_NOOP("commands", "Show ro&ws")},

    {"editRival", Scope::review, "E; F2", QT_TRANSLATE_NOOP("commands", "Edit…"),
     QT_TRANSLATE_NOOP("commands", "Decides on a label that nobody gave.")},
    {"unseal", Scope::review, "S", QT_TRANSLATE_NOOP("commands", "Show the answers"),
     QT_TRANSLATE_NOOP("commands", "You can then decide the row, but no longer vote on it.")},
    {"writeReply", Scope::review, "R", QT_TRANSLATE_NOOP("commands", "Write a reply")},
    {"answerFlags", Scope::review, "A", QT_TRANSLATE_NOOP("commands", "Answer the flag"),
     QT_TRANSLATE_NOOP("commands", "Takes the flag down and sends the reply, and leaves the label as it is.")},

    {"acceptFix", Scope::audit, "A", QT_TRANSLATE_NOOP("commands", "Accept the fix")},
    {"keepLabel", Scope::audit, "K", QT_TRANSLATE_NOOP("commands", "Keep the label"),
     QT_TRANSLATE_NOOP("commands", "The audit leaves the row alone for as long as it has this label.")},
    {"editSuspect", Scope::audit, "E; F2", QT_TRANSLATE_NOOP("commands", "Edit the row…")},
    {"auditAgain", Scope::audit, "F5", QT_TRANSLATE_NOOP("commands", "Audit again")},

    {"sampleFits", Scope::sample, "Y; 1", QT_TRANSLATE_NOOP("commands", "It fits")},
    {"sampleMisfits", Scope::sample, "N; 2", QT_TRANSLATE_NOOP("commands", "It does not fit")},
    {"sampleBack", Scope::sample, "PgUp; Left", QT_TRANSLATE_NOOP("commands", "Back")},
    {"sampleSkip", Scope::sample, "PgDown; Right", QT_TRANSLATE_NOOP("commands", "Skip")},
});

} // namespace

QString CommandEntry::text() const {
    return QCoreApplication::translate("commands", source);
}

QString CommandEntry::title() const {
    return withoutMnemonic(text()).remove(u'…');
}

QString CommandEntry::help() const {
    return QCoreApplication::translate("commands", helpSource);
}

std::span<const CommandEntry> commandTable() {
    return commands;
}

const CommandEntry& commandNamed(std::string_view id) {
    const auto* const found = std::ranges::find(commands, id, &CommandEntry::id);
    if (found == commands.end()) {
        qFatal("There is no command %s", std::string(id).c_str());
    }
    return *found;
}

QString titleOf(Scope scope) {
    static constexpr std::array titles{QT_TRANSLATE_NOOP("commands", "Everywhere"),
                                       QT_TRANSLATE_NOOP("commands", "The desk"),
                                       QT_TRANSLATE_NOOP("commands", "Editing an utterance"),
                                       QT_TRANSLATE_NOOP("commands", "Judging"),
                                       QT_TRANSLATE_NOOP("commands", "Data"),
                                       QT_TRANSLATE_NOOP("commands", "Schema"),
                                       QT_TRANSLATE_NOOP("commands", "Review"),
                                       QT_TRANSLATE_NOOP("commands", "Checking a sample"),
                                       QT_TRANSLATE_NOOP("commands", "The audit")};
    return QCoreApplication::translate("commands", titles.at(static_cast<std::size_t>(scope)));
}

} // namespace gleaner::ui

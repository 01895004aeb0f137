#pragma once

#include "app/cli/command.h"

namespace gleaner {
struct BatchContents;
struct BotChanges;
class Losses;
struct ValueFile;
} // namespace gleaner

namespace gleaner::cli {

void declareNew(const Command& command);
void declareDemo(const Command& command);
void declareStatus(const Command& command);

void declareImport(const Command& command);
void declareExport(const Command& command);
void declareImports(const Command& command);
void declareFormats(const Command& command);
void declareBots(const Command& command);
void declareWriteBack(const Command& command);
// As messages.
void sayLosses(const Losses& losses);
void printBotChanges(std::span<const BotChanges> bots);
/// A list of objects.
std::string jsonOfBots(std::span<const BotChanges> bots);

void declareSelect(const Command& command);
void declareBatches(const Command& command);
void declareDiscard(const Command& command);
/// Its rows, and its explanation as a message.
void printBatch(const BatchContents& contents);

void declarePeople(const Command& command);
void declareAssign(const Command& command);
void declareGold(const Command& command);
void declareQualify(const Command& command);
void declareSend(const Command& command);
void declareAgreement(const Command& command);
void declareAccept(const Command& command);

void declareSearch(const Command& command);
void declarePurge(const Command& command);
void declareAudit(const Command& command);
void declareDiscover(const Command& command);

void declarePredict(const Command& command);
void declareEvaluate(const Command& command);
void declareThreshold(const Command& command);
void declareCurves(const Command& command);
void declareCosts(const Command& command);

void declareRounds(const Command& command);
void declareProgress(const Command& command);
void declareTestSet(const Command& command);
void declareModels(const Command& command);
void declareReport(const Command& command);
void declareSimulate(const Command& command);

void declareAggregate(const Command& command);

void declareSequences(const Command& command);
void declareDesign(const Command& command);
void declareJob(const Command& command);
void declareJobExport(const Command& command);
void declareJobImport(const Command& command);
void declareServe(const Command& command);
void declareEnrich(const Command& command);
void declareValues(const Command& command);
/// FILE or SLOT=FILE.
ValueFile valueFileIn(const std::string& argument);

void declareCheck(const Command& command);
void declareBackups(const Command& command);
void declareRestore(const Command& command);
void declareSnapshots(const Command& command);

void declareMove(const Command& command);
void declarePublish(const Command& command);

} // namespace gleaner::cli

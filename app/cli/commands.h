#pragma once

#include "app/cli/command.h"

namespace gleaner::cli {

void declareNew(const Command& command);
void declareDemo(const Command& command);
void declareStatus(const Command& command);

void declareImport(const Command& command);
void declareExport(const Command& command);

void declareSelect(const Command& command);
void declareBatches(const Command& command);
void declareDiscard(const Command& command);

void declarePeople(const Command& command);
void declareAssign(const Command& command);
void declareGold(const Command& command);
void declareQualify(const Command& command);
void declareSend(const Command& command);
void declareAgreement(const Command& command);
void declareAccept(const Command& command);

void declareSearch(const Command& command);
void declarePurge(const Command& command);

void declarePredict(const Command& command);
void declareEvaluate(const Command& command);
void declareSimulate(const Command& command);

void declareAggregate(const Command& command);

} // namespace gleaner::cli

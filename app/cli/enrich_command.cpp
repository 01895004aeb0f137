#include "app/cli/commands.h"

namespace gleaner::cli {

void declareEnrich(const Command& /*command*/) {}

} // namespace gleaner::cli

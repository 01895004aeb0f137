#include "app/cli/commands.h"

namespace gleaner::cli {

void declareServe(const Command& /*command*/) {}

} // namespace gleaner::cli

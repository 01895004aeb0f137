#pragma once

#include "core/server/http_listener.h"

namespace gleaner {

/// The one page of every job, in the user's language. Its style and script are inside it, so it works under any path,
/// and its policy allows those two and nothing else. It holds nothing of the project.
HttpResponse workerPage();

} // namespace gleaner

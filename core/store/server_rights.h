#pragma once

#include "core/store/layout.h"

namespace gleaner::store {

/// The script that has a server enforce who may do what. Whoever has a login in the table `person` may read. A lead may
/// write anything under their own name, and an annotator only what saving their own work takes.
std::string rightsOn(const Layout& layout);

} // namespace gleaner::store

#pragma once

#include "core/store/drivers/driver.h"
#include "core/store/drivers/server_address.h"

namespace gleaner {

/// It connects when it is first used, and again after a connection is lost.
std::unique_ptr<Driver> serverDriver(const ServerAddress& address);

/// Holds the number for as long as the result lasts and this program lives. Null if someone else holds it.
std::shared_ptr<void> tryToHoldOnServer(const ServerAddress& address, std::int32_t number);

} // namespace gleaner

#pragma once

#include "core/store/database.h"
#include "core/store/layout.h"

/// A project on a server is the schema "gleaner" of one database.
namespace gleaner::store {

/// Creates it if it is missing and the login may do so.
void provideDatabase(const Database& database);

/// Within a writing transaction. Fails if the database has a project. See `build`.
void buildOnServer(const Database& database, const Layout& layout, const std::function<void()>& fill,
                   std::string_view person);
void dropFromServer(const Database& database);

/// Fails if there is no project, or the login is no member of it.
std::int64_t versionOnServer(const Database& database);

std::string ownLogin(const Database& database);
[[noreturn]] void failAsStranger(const Database& database);
bool hasLogin(const Database& database, std::string_view login);
/// Only the login that made the tables can remake them.
void requireRightToMigrate(const Database& database);

/// So that their files hold nothing of deleted rows.
void rewriteTables(const Database& database);

} // namespace gleaner::store

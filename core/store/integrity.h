#pragma once

#include "core/model/label.h"
#include "core/store/database.h"

/// Ways in which the stored data can be at odds with itself. In a sound project, each of these is empty.
namespace gleaner::store {

/// The first few, in SQLite's own words. A server looks after its files itself.
std::vector<std::string> faultsInFile(const Database& database);

struct BrokenReferences {
    std::string table;
    std::string target;
    std::int64_t rows = 0;
};
std::vector<BrokenReferences> brokenReferences(const Database& database);

struct MiscountedImport {
    Revision revision = 0;
    std::int64_t recorded = 0;
    std::int64_t found = 0;
};
/// Those whose pool rows are not as many as when they were stored or last purged.
std::vector<MiscountedImport> miscountedImports(const Database& database);

} // namespace gleaner::store

#pragma once

#include "core/store/database.h"

namespace gleaner::test {

/// While it lives, the database fails each such write with the words "no room".
class Refusal {
public:
    /// The event is INSERT, UPDATE or DELETE.
    Refusal(const Database& database, const std::string& event, std::string table);
    ~Refusal();
    Refusal(const Refusal&) = delete;
    Refusal& operator=(const Refusal&) = delete;

private:
    const Database& m_database;
    std::string m_table;
};

} // namespace gleaner::test

#include "tests/support/refusal.h"

#include "tests/support/sandbox.h"

namespace gleaner::test {

Refusal::Refusal(const Database& database, const std::string& event, std::string table)
    : m_database(database), m_table(std::move(table)) {
    const std::string name = "refuse_" + m_table;
    const std::string trigger = "CREATE TRIGGER " + name + " BEFORE " + event + " ON " + m_table + " FOR EACH ROW ";
    const std::string sql = database.isOnServer()
                                ? "CREATE FUNCTION " + name +
                                      "() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'no room'; END $$;" +
                                      trigger + "EXECUTE FUNCTION " + name + "()"
                                : trigger + "BEGIN SELECT RAISE(ABORT, 'no room'); END";
    database.script(sql.c_str());
}

Refusal::~Refusal() {
    must(guarded([this] {
        const std::string name = "refuse_" + m_table;
        m_database.script(
            (m_database.isOnServer() ? "DROP FUNCTION " + name + " CASCADE" : "DROP TRIGGER " + name).c_str());
    }));
}

} // namespace gleaner::test

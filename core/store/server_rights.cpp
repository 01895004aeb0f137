#include "core/store/server_rights.h"

#include "core/model/dossier.h"
#include "core/store/database.h"
#include "core/store/drivers/sql_text.h"

#include <QString>

#include <map>

namespace gleaner::store {
namespace {

// Triggers, and not row security, which forbids COPY and skips a forbidden row without a word. The functions run as
// the owner, on a path that a temporary table cannot get ahead of.
constexpr const char* asOwner = "LANGUAGE plpgsql SECURITY DEFINER SET search_path = gleaner, pg_temp";

constexpr const char* membership = R"(
CREATE FUNCTION require_lead() RETURNS trigger %1 AS $$ BEGIN
    IF NOT EXISTS (SELECT FROM person WHERE login = session_user AND is_lead = 1) THEN
        RAISE 'only a lead may change %', TG_TABLE_NAME USING ERRCODE = 'GL001';
    END IF;
    RETURN NULL;
END $$;

CREATE FUNCTION require_own_name() RETURNS trigger %1 AS $$ BEGIN
    IF NOT EXISTS (SELECT FROM person WHERE login = session_user AND id = NEW.person) THEN
        RAISE 'a change is made under one''s own login' USING ERRCODE = 'insufficient_privilege';
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER own_name BEFORE INSERT ON history FOR EACH ROW EXECUTE FUNCTION require_own_name();

CREATE FUNCTION set_access(login TEXT, is_member BOOLEAN) RETURNS void %1 AS $$
DECLARE
    rule TEXT := CASE WHEN is_member THEN 'GRANT %s TO %I' ELSE 'REVOKE %s FROM %I' END;
BEGIN
    IF EXISTS (SELECT FROM pg_roles WHERE rolname::TEXT = login AND rolcanlogin AND rolname <> current_user) THEN
        EXECUTE format(rule, 'USAGE ON SCHEMA gleaner', login);
        EXECUTE format(rule, 'SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA gleaner', login);
    END IF;
END $$;
UPDATE person SET login = NULL WHERE login NOT IN (SELECT rolname::TEXT FROM pg_roles WHERE rolcanlogin);
SELECT set_access(login, true) FROM person;

CREATE FUNCTION follow_login() RETURNS trigger %1 AS $$ BEGIN
    IF OLD.login IS DISTINCT FROM NEW.login THEN
        IF NEW.login NOT IN (SELECT rolname::TEXT FROM pg_roles WHERE rolcanlogin) THEN
            RAISE '%', NEW.login USING ERRCODE = 'GL002';
        END IF;
        PERFORM set_access(OLD.login, false);
    END IF;
    PERFORM set_access(NEW.login, true);
    RETURN NULL;
END $$;
CREATE TRIGGER follow_login AFTER INSERT OR DELETE OR UPDATE OF login ON person
    FOR EACH ROW EXECUTE FUNCTION follow_login();

ALTER TABLE masking ENABLE ROW LEVEL SECURITY;
CREATE POLICY for_leads ON masking USING (EXISTS (SELECT FROM person WHERE login = session_user AND is_lead = 1));
)";

/// Takes a name, the table, the event with its rows, and what each of those rows `r` must be for an annotator.
/// `me` is the person, `own` the change that they are making, and `turned` the one that it undoes or redoes, if any.
constexpr const char* guard = R"(
CREATE FUNCTION %2() RETURNS trigger %1 AS $$
DECLARE
    me BIGINT; lead BIGINT; own BIGINT; turned BIGINT;
BEGIN
    SELECT id, is_lead INTO me, lead FROM person WHERE login = session_user;
    IF lead = 1 OR NOT EXISTS (SELECT FROM changed) THEN
        RETURN NULL;
    END IF;
    SELECT id, CASE WHEN action IN ('undo', 'redo') THEN subject END INTO own, turned FROM history
        WHERE id = (SELECT max(id) FROM history) AND person = me AND xmin = pg_current_xact_id()::xid;
    IF EXISTS (SELECT FROM changed r WHERE (%5) IS NOT TRUE) THEN
        RAISE 'only a lead may make that change to %', TG_TABLE_NAME USING ERRCODE = 'GL001';
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER %2 AFTER %4 ON %3 REFERENCING %6 TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION %2();
)";

/// What an annotator may do to one table, as conditions on a row. An empty one allows nothing.
struct Allowance {
    std::string insert{};
    std::string remove{};
    std::vector<std::string> columns{}; ///< That an update may set.
    std::string before{};               ///< Of an updated row.
    std::string after{};
};

/// An id that was not counted out could pose as the latest, or be in the way of another's.
std::string isCounted(const std::string& table) {
    return "r.id <= (SELECT last_value FROM " + table + "_id_seq)";
}

std::string isOwnWork(const std::string& table) {
    return isCounted(table) + " AND r.person = me AND r.revision = own AND turned IS NULL";
}

/// A gold row outside the batch takes only a check, which is no vote.
std::string isOwnVote(const std::string& table, const std::string& isCheck) {
    return isOwnWork(table) +
           " AND r.merged = 0 AND r.batch IS NOT NULL AND (EXISTS (SELECT FROM pick WHERE utterance = r.utterance AND "
           "batch = r.batch) OR " +
           isCheck + " AND EXISTS (SELECT FROM gold WHERE utterance = r.utterance))";
}

/// They may add a name, and take it away by undoing that while no label has it.
Allowance ofNames(const std::string& table, const std::string& isUsed) {
    return {.insert = isCounted(table) + " AND own IS NOT NULL AND r.created IS NULL AND r.successor IS NULL",
            .columns = {"created", "removed"},
            .before = "r.created IS NULL OR r.created = turned",
            .after = "r.created = coalesce(turned, own) AND (r.removed = 0 OR NOT EXISTS (SELECT FROM live_annotation "
                     "WHERE " +
                     isUsed + ") AND NOT EXISTS (SELECT FROM imported_label WHERE " + isUsed + "))"};
}

std::map<std::string, Allowance> allowances() {
    const std::string worked =
        "ARRAY(SELECT utterance FROM annotation WHERE revision = coalesce(turned, own) UNION ALL "
        "SELECT utterance FROM judgment WHERE revision = coalesce(turned, own))";
    const std::string followsWork = "r.utterance = ANY (" + worked +
                                    ") OR EXISTS (SELECT FROM generated_from WHERE "
                                    "utterance = r.utterance AND source = ANY (" +
                                    worked + "))";
    const Allowance projection{.insert = followsWork, .remove = followsWork};
    return {
        {"history",
         {.insert =
              isCounted("history") +
              " AND (r.action IN ('annotate', 'judge', 'flag') OR r.action IN ('undo', 'redo') AND EXISTS (SELECT "
              "FROM history WHERE id = r.subject AND person = me AND action IN ('annotate', 'judge', 'flag')))"}},
        {"annotation",
         {.insert = isOwnVote("annotation", "r.kind = " + sqlOf(AnswerKind::check)) +
                    " AND r.verdict <= " + sqlOf(Verdict::skipped) + " AND r.kind IN (" + sqlOf(AnswerKind::vote) +
                    ", " + sqlOf(AnswerKind::check) + ')'}},
        {"judgment", {.insert = isOwnVote("judgment", "r.expected IS NOT NULL")}},
        {"flag", {.insert = isOwnWork("flag")}},
        {"undone", {.insert = "r.revision = turned", .remove = "r.revision = turned"}},
        {"projected_label", projection},
        {"set_aside", projection},
        {"undecided", projection},
        {"domain", ofNames("domain", "domain = r.id")},
        {"intent", ofNames("intent", "intent = r.id")},
        {"slot", ofNames("slot", R"(spans ~ ('(?n)^\d+ \d+ ' || r.id || ' '))")},
        {"domain_slot", {.insert = "own IS NOT NULL"}},
        {"bookmark",
         {.insert = "r.person = me",
          .columns = {"batch", "place", "utterance", "at"},
          .before = "r.person = me",
          .after = "r.person = me"}},
        {"person", {.columns = {"inbox_read"}, .before = "r.id = me", .after = "r.id = me"}},
        // An undo looks for batches to withdraw, and an annotator's finds none.
        {"batch", {.columns = {"discarded"}, .before = "false", .after = "false"}},
    };
}

std::string guardsOf(const Layout::Table& table, const Allowance& allowance) {
    const auto guarding = [&](const char* name, const char* event, const std::string& condition, const char* rows) {
        return condition.empty() ? std::string()
                                 : QString::fromUtf8(guard)
                                       .arg(QLatin1String(asOwner), QString::fromStdString(table.name + name),
                                            QString::fromStdString(table.name), QLatin1String(event),
                                            QString::fromStdString(condition), QLatin1String(rows))
                                       .toStdString();
    };
    std::vector<std::string> others;
    for (const Layout::Column& column : table.columns) {
        if (std::ranges::count(allowance.columns, column.name) == 0) {
            others.push_back(column.name);
        }
    }
    const std::string forLeads = std::string("TRUNCATE OR UPDATE")
                                     .append(allowance.columns.empty() ? "" : " OF " + sqlList(others))
                                     .append(allowance.insert.empty() ? " OR INSERT" : "")
                                     .append(allowance.remove.empty() ? " OR DELETE" : "");
    return "CREATE TRIGGER for_leads BEFORE " + forLeads + " ON " + table.name +
           " FOR EACH STATEMENT EXECUTE FUNCTION require_lead();" +
           guarding("_insert", "INSERT", allowance.insert, "NEW") +
           guarding("_remove", "DELETE", allowance.remove, "OLD") +
           guarding("_before", "UPDATE", allowance.before, "OLD") +
           guarding("_after", "UPDATE", allowance.after, "NEW");
}

} // namespace

std::string rightsOn(const Layout& layout) {
    std::string sql = QString::fromUtf8(membership).arg(QLatin1String(asOwner)).toStdString();
    std::map<std::string, Allowance> allowed = allowances();
    for (const Layout::Table& table : layout.tables) {
        sql += guardsOf(table, allowed[table.name]);
    }
    return sql + guardsOf({.name = "format"}, {}) + guardsOf({.name = "published_model"}, {}) +
           "REVOKE ALL ON ALL FUNCTIONS IN SCHEMA gleaner FROM PUBLIC";
}

} // namespace gleaner::store

#include "core/project/demo.h"

#include "core/enrich/grammar.h"
#include "core/formats/formats.h"
#include "core/project/importing.h"
#include "core/task/tr.h"
#include "core/text/tokenizer.h"

#include <QDir>
#include <QFileInfo>

#include <unordered_set>

namespace gleaner {
namespace {

constexpr std::string_view newDomain = "cinema";
constexpr std::string_view noiseDomain = "noise";

/// Draws rows that differ from all before them, so that no test row is also in the pool or the training data.
class Traffic {
public:
    Traffic() : m_grammar(grammarText()) {}

    /// `share` of the intent's templates are in use, as first labels never cover a whole domain.
    void draw(std::vector<Row>& rows, std::string_view domain, int count, double share = 1) {
        const std::vector<Grammar::Intent> intents = m_grammar.intentsOf(domain);
        for (int tries = 0, made = 0; made < count && tries < 4 * count; ++tries) {
            Row row = m_grammar.expand(intents[m_random.below(intents.size())], share, m_random);
            if (m_seen.insert(twinKeyOf(row.text)).second) {
                row.metadata = R"({"origin": "synthetic"})";
                rows.push_back(std::move(row));
                ++made;
            }
        }
    }

    /// Cut-off openings, as a speech front end produces.
    void addFragments(std::vector<Row>& rows, std::span<const Row> whole, int count) {
        for (int tries = 0; tries < count; ++tries) {
            Row row = whole[m_random.below(whole.size())];
            row.text = qt(row.text).section(u' ', 0, static_cast<int>(m_random.below(3))).toStdString();
            if (m_seen.insert(twinKeyOf(row.text)).second) {
                rows.push_back(std::move(row));
            }
        }
    }

    [[nodiscard]] const Grammar& grammar() const { return m_grammar; }
    Random& random() { return m_random; }

private:
    static QString grammarText() {
        QFile file(QStringLiteral(":/demo/grammar.txt"));
        file.open(QIODevice::ReadOnly);
        return QString::fromUtf8(file.readAll());
    }

    Grammar m_grammar;
    Random m_random{2027};
    std::unordered_set<TwinKey> m_seen;
};

std::map<Role, std::vector<Row>> generate() {
    Traffic traffic;
    std::map<Role, std::vector<Row>> rows;
    for (const std::string& domain : traffic.grammar().domains()) {
        if (domain == noiseDomain) {
            traffic.draw(rows[Role::negatives], domain, 120, 0.6);
            traffic.draw(rows[Role::pool], domain, 1500);
            continue;
        }
        const bool isNew = domain == newDomain;
        traffic.draw(rows[Role::train], domain, isNew ? 30 : 500, isNew ? 0.4 : 1);
        traffic.draw(rows[Role::test], domain, isNew ? 300 : 100);
        traffic.draw(rows[Role::pool], domain, isNew ? 2500 : 10'000);
    }
    traffic.addFragments(rows[Role::negatives], rows[Role::train], 60);
    traffic.addFragments(rows[Role::pool], std::vector(rows[Role::pool]), 1500);
    traffic.random().shuffle(rows[Role::pool]);
    for (const Role unlabelled : {Role::pool, Role::negatives}) {
        for (Row& row : rows[unlabelled]) {
            row.meaning = {};
        }
    }
    return rows;
}

} // namespace

Result<void> createDemo(const QString& path, Progress& progress) {
    return Project::createWhole(path, QStringLiteral("en"), [&](const Project& project) {
        progress.begin(Tr::tr("Generating synthetic utterances"));
        const QString file = QFileInfo(project.path()).dir().filePath(QStringLiteral("synthetic.jsonl"));
        for (const auto& part : generate()) {
            writeRows(file, {}, [&](const auto& write) { std::ranges::for_each(part.second, write); });
            required(importFiles(project, {.files = {file}, .role = part.first}, progress));
        }
    });
}

} // namespace gleaner

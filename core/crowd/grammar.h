#pragma once

#include "core/model/random.h"
#include "core/model/row.h"

#include <QStringList>

#include <map>

namespace gleaner {

/// Templates that expand into labelled rows. `resources/demo/grammar.txt` describes their syntax.
class Grammar {
public:
    struct Intent {
        std::string domain;
        std::string name;
        QStringList templates;
    };

    explicit Grammar(const QString& source);

    [[nodiscard]] std::vector<std::string> domains() const;
    [[nodiscard]] std::vector<Intent> intentsOf(std::string_view domain) const;

    /// One random row, from the first `share` of the intent's templates.
    Row expand(const Intent& intent, double share, Random& random) const;

private:
    void expand(QStringView pattern, Random& random, Row& row) const;

    std::map<QString, QString> m_rules;
    std::vector<Intent> m_intents;
};

} // namespace gleaner

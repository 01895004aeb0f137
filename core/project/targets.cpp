#include "core/project/targets.h"

#include "core/formats/row_check.h"
#include "core/task/tr.h"
#include "core/text/comma_list.h"
#include "core/text/edit_distance.h"
#include "core/text/schema_names.h"

#include <QRegularExpression>

namespace gleaner {
namespace {

void tidy(std::string& name) {
    if (const QString fault = tidyAndCheckName(name); !fault.isEmpty()) {
        fail(Tr::tr("Cannot use that target: %1.").arg(fault));
    }
}

void tidy(std::vector<std::string>& names) {
    for (std::string& name : names) {
        tidy(name);
    }
    std::erase(names, "");
}

QString listOf(QStringList names) {
    constexpr int mostListed = 20;
    names.sort(Qt::CaseInsensitive);
    return names.first(std::min<qsizetype>(names.size(), mostListed)).join(QStringLiteral(", ")) +
           (names.size() > mostListed ? QStringLiteral(", …") : QString());
}

QStringList domainNames(const Schema& schema) {
    QStringList names;
    for (const auto& [id, domain] : schema.domains) {
        names << qt(domain.name);
    }
    return names;
}

QStringList intentNames(const Schema& schema, DomainId domain) {
    QStringList names;
    for (const auto& [id, intent] : schema.intents) {
        if (intent.domain == domain) {
            names << qt(intent.name);
        }
    }
    return names;
}

/// A domain that only a discarded batch or a test row ever named does not count against a labelled one.
std::string onlyDomain(const Schema& schema, const TrainingSet& training) {
    std::set<DomainId> labelled;
    for (const Example& example : training.examples()) {
        labelled.insert(example.label.domain);
    }
    labelled.erase(noId);
    if (labelled.size() == 1) {
        return schema.domains.at(*labelled.begin()).name;
    }
    if (schema.domains.size() > 1) {
        fail(Tr::tr("Name the domain to select for. The project has these: %1.").arg(listOf(domainNames(schema))));
    }
    return schema.domains.empty() ? defaultDomain : schema.domains.begin()->second.name;
}

std::vector<std::string> splitAtCommas(const std::vector<std::string>& lists) {
    std::vector<std::string> items;
    for (const std::string& list : lists) {
        std::ranges::move(itemsOfCommaList(qt(list).simplified()), std::back_inserter(items));
    }
    return items;
}

/// Refuses what looks like a typing slip, and returns the error for a name that turns out to mean nothing.
QString doubtAbout(const QString& name, const QStringList& known) {
    if (known.isEmpty()) {
        return {};
    }
    for (const QString& other : known) {
        if (qsizetype{4} * editDistance(name.toCaseFolded(), other.toCaseFolded()) <=
            std::min<qsizetype>(name.size() + 3, 8)) {
            fail({.message = Tr::tr("The project has no “%1”. Did you mean “%2”?").arg(name, other),
                  .kind = Error::Kind::needsKeywords});
        }
    }
    return Tr::tr("The project has no “%1”. It has these: %2.").arg(name, listOf(known));
}

/// "book_flight" and "BookFlight" both become "book flight".
std::string wordsOfName(const std::string& name) {
    const QRegularExpression breaks(QStringLiteral(R"([^\p{L}\p{M}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}))"));
    return qt(name).split(breaks, Qt::SkipEmptyParts).join(u' ').toLower().toStdString();
}

bool hasLabels(const TrainingSet& training, const Target& target) {
    return std::ranges::any_of(training.examples(),
                               [&](const Example& example) { return target.covers(example.label); });
}

std::vector<std::string> keywordsFromNames(const ResolvedTarget& resolved, const TrainingSet& training) {
    const auto& [names, target, doubt] = resolved;
    std::vector<std::string> unlabelled;
    if (names.intents.empty() && names.domain != defaultDomain && !hasLabels(training, target)) {
        unlabelled.push_back(names.domain);
    }
    for (std::size_t index = 0; index < names.intents.size(); ++index) {
        if (!hasLabels(training, {.domain = target.domain, .intents = {target.intents[index]}})) {
            unlabelled.push_back(names.intents[index]);
        }
    }
    if (!unlabelled.empty() && unlabelled.size() < names.intents.size()) {
        fail({.message = Tr::tr("“%1” has no labels yet, but other intents of the target do. Select for it alone, or "
                                "give keywords.")
                             .arg(qt(unlabelled.front())),
              .kind = Error::Kind::needsKeywords});
    }
    std::ranges::transform(unlabelled, unlabelled.begin(), wordsOfName);
    return unlabelled;
}

} // namespace

ResolvedTarget resolveTarget(TargetRequest request, const Schema& schema, const TrainingSet& training,
                             const Strategy& strategy) {
    tidy(request.domain);
    tidy(request.intents);
    request.keywords = splitAtCommas(request.keywords);
    tidy(request.keywords);
    if (request.domain.empty()) {
        request.domain = onlyDomain(schema, training);
    }
    const SchemaNames ids(schema);
    const bool isConfirmed = request.mayBeNew || !request.keywords.empty();
    ResolvedTarget resolved{.names = request,
                            .target = {.domain = ids.domain(request.domain), .keywords = request.keywords}};
    Target& target = resolved.target;
    if (target.domain != noId) {
        resolved.names.domain = schema.domains.at(target.domain).name;
    } else if (!isConfirmed) {
        resolved.unlessInPool = doubtAbout(qt(request.domain), domainNames(schema));
    }
    for (const std::string& intent : request.intents) {
        target.intents.push_back(ids.intent(target.domain, intent));
        if (target.domain != noId && target.intents.back() == noId && !isConfirmed) {
            resolved.unlessInPool = doubtAbout(qt(intent), intentNames(schema, target.domain));
        }
    }
    if (target.keywords.empty() && strategy.filter.needs != Source::nothing) {
        target.keywords = keywordsFromNames(resolved, training);
    }
    return resolved;
}

} // namespace gleaner

#include "core/project/bots.h"

#include "core/formats/formats.h"
#include "core/formats/span_text.h"
#include "core/store/bot_store.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

QString nameOf(const Meaning& meaning, std::string_view text) {
    QStringList spans;
    for (const Span& span : meaning.spans()) {
        const QString part = qt(textOf(text, span.start, span.end));
        spans << QStringLiteral("%1: %2").arg(qt(span.label),
                                              span.details.empty() ? part : part + u' ' + qt(span.details));
    }
    return spans.isEmpty() ? qt(meaning.intent)
                           : QStringLiteral("%1 [%2]").arg(qt(meaning.intent), spans.join(QStringLiteral(", ")));
}

} // namespace

Result<std::vector<KnownBot>> knownBots(const Project& project) {
    return guarded([&] {
        const std::vector<store::Bot> stored = store::loadBots(project.database());
        std::vector<KnownBot> bots;
        bots.reserve(stored.size());
        for (const store::Bot& bot : stored) {
            bots.push_back({.id = bot.id,
                            .path = bot.path,
                            .format = bot.format,
                            .examples = bot.examples,
                            .canWriteBack = canWriteBack(bot)});
        }
        return bots;
    });
}

bool canWriteBack(const store::Bot& bot) {
    return !bot.isReplaced && formatNamed(bot.format).rewrite != nullptr;
}

QString sentenceOf(const BotChange& change) {
    const QString text = qt(change.text);
    const QString before = nameOf(change.before, change.text);
    const QString after = nameOf(change.after, change.text);
    if (change.kind == BotChange::Kind::relabelled) {
        return Tr::tr("Relabelled “%1” from %2 to %3.").arg(text, before, after);
    }
    return change.kind == BotChange::Kind::added ? Tr::tr("Added “%1” as %2.").arg(text, after)
                                                 : Tr::tr("Removed “%1” from %2.").arg(text, before);
}

} // namespace gleaner

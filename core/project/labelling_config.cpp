#include "core/project/labelling_config.h"

#include "core/task/tr.h"

#include <QXmlStreamWriter>

namespace gleaner {
namespace {

/// Each once.
QStringList namesOf(const Schema::Entries& entries) {
    QStringList names;
    for (const auto& [id, entry] : entries) {
        names << qt(entry.name);
    }
    names.sort(Qt::CaseInsensitive);
    const auto isSame = [](const QString& one, const QString& other) {
        return one.compare(other, Qt::CaseInsensitive) == 0;
    };
    names.erase(std::ranges::unique(names, isSame).begin(), names.end());
    return names;
}

void writeControl(QXmlStreamWriter& xml, const char* tag, const char* name, const QStringList& values) {
    if (values.isEmpty()) {
        return;
    }
    xml.writeStartElement(qt(tag) + u's');
    xml.writeAttribute(qt("name"), qt(name));
    xml.writeAttribute(qt("toName"), qt("text"));
    xml.writeAttribute(qt("showInline"), qt("true"));
    for (const QString& value : values) {
        xml.writeEmptyElement(qt(tag));
        xml.writeAttribute(qt("value"), value);
    }
    xml.writeEndElement();
}

} // namespace

QString labelStudioConfig(const Schema& schema, bool hasJudgments) {
    QString config;
    QXmlStreamWriter xml(&config);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(2);
    xml.writeStartElement(qt("View"));
    writeControl(xml, "Label", "label", namesOf(schema.slots));
    xml.writeEmptyElement(qt("Text"));
    xml.writeAttribute(qt("name"), qt("text"));
    xml.writeAttribute(qt("value"), qt("$text"));
    const QStringList intents = namesOf(schema.intents);
    if (intents.size() < std::ssize(schema.intents)) { // Otherwise the intent says which domain it is.
        writeControl(xml, "Choice", "domain", namesOf(schema.domains));
    }
    writeControl(xml, "Choice", "intent", intents);
    writeControl(xml, "Choice", "gleaner_verdict", {qt("unsupported"), qt("junk"), qt("skipped")});
    if (hasJudgments) {
        writeControl(xml, "Choice", "gleaner_vote", {qt("yes"), qt("no"), qt("unsure")});
    }
    xml.writeEndElement();
    return config.trimmed();
}

} // namespace gleaner

#include "ui/widgets/name_choices.h"

#include "core/task/tr.h"
#include "ui/widgets/parts.h"

#include <QComboBox>

#include <set>

namespace gleaner::ui {

void offerNames(QComboBox* box, int first, const Schema::Entries& entries, const QString& pattern) {
    const int place = box->currentIndex();
    const QVariant chosen = box->currentData();
    while (box->count() > first) {
        box->removeItem(first);
    }
    std::set<std::string> names;
    for (const auto& [id, entry] : entries) {
        names.insert(entry.name);
    }
    for (const std::string& name : names) {
        box->addItem(pattern.arg(oneLine(name)), qt(name));
    }
    box->setCurrentIndex(place < first ? place : std::max(0, box->findData(chosen)));
}

} // namespace gleaner::ui

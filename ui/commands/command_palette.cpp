#include "ui/commands/command_palette.h"

#include "ui/widgets/mnemonics.h"
#include "ui/widgets/picker.h"

#include <QAction>
#include <QVBoxLayout>

#include <map>

namespace gleaner::ui {

CommandPalette::CommandPalette(QWidget* parent, QList<QAction*> commands)
    : QDialog(parent), m_commands(std::move(commands)),
      m_picker(new Picker("commandQuery", "commands", tr("Commands"))) {
    setWindowTitle(tr("Commands"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_picker->setPlaceholder(tr("Type a few letters of a command"));
    (new QVBoxLayout(this))->addWidget(m_picker);
    resize(40 * fontMetrics().height(), 26 * fontMetrics().height());
    connect(m_picker, &Picker::queryChanged, this, &CommandPalette::showMatches);
    connect(m_picker, &Picker::chosen, this, [this](int line) {
        QMetaObject::invokeMethod(m_shown.at(line), &QAction::trigger, Qt::QueuedConnection); // Once this has gone.
        accept();
    });
    showMatches();
}

void CommandPalette::showMatches() {
    std::multimap<std::pair<int, bool>, QAction*, std::greater<>> ranked;
    for (QAction* command : std::as_const(m_commands)) {
        const QString title = withoutMnemonic(command->text());
        if (const std::optional<int> score = m_picker->query().fit(title)) {
            // Of two that fit alike, “Move…” comes before “Move the project…”.
            ranked.emplace(std::pair(*score, *score > 0 && !title.contains(u' ')), command);
        }
    }
    m_shown.clear();
    std::vector<PickerLine> lines;
    for (const auto& [score, command] : ranked) {
        m_shown << command;
        lines.push_back({.title = withoutMnemonic(command->text()),
                         .detail = command->shortcut().toString(QKeySequence::NativeText)});
    }
    m_picker->setLines(std::move(lines), 0);
}

} // namespace gleaner::ui

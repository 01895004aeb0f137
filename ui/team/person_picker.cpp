#include "ui/team/person_picker.h"

#include "core/project/batch_file.h"
#include "core/project/people.h"
#include "core/task/tr.h"
#include "core/text/tokenizer.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/picker.h"

#include <QDialog>
#include <QFileInfo>
#include <QSettings>

namespace gleaner::ui {
namespace {

constexpr QLatin1String lastPersonSetting("lastPerson");

class PersonDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(gleaner::ui::PersonDialog)

public:
    PersonDialog(QWidget* parent, const Project& project, const std::function<void(const std::string&)>& chosen)
        : QDialog(parent), m_path(project.path()), m_people(peopleOf(project).value_or(std::vector<Person>())),
          m_usual(QSettings().value(lastPersonSetting).toMap().value(m_path, qt(userOf(project).name)).toString()),
          m_picker(new Picker("person", "personList", tr("Your name"))) {
        setWindowTitle(QFileInfo(m_path).completeBaseName());
        m_picker->setPlaceholder(tr("Type your name"));
        auto* column = new QVBoxLayout(this);
        column->addWidget(headingLabel(tr("Who is working?")));
        column->addWidget(hintLabel(tr("Your answers are kept under your name. If it is not listed, type it.")));
        column->addWidget(m_picker, 1);
        addDialogButtons(this, {});
        resize(24 * fontMetrics().height(), 20 * fontMetrics().height());
        connect(m_picker, &Picker::queryChanged, this, &PersonDialog::offer);
        connect(m_picker, &Picker::chosen, this, [this, chosen](int line) { choose(m_offered.at(line), chosen); });
        offer();
    }

private:
    void offer() {
        const PickerQuery query = m_picker->query();
        std::vector<Person> fitting;
        std::ranges::copy_if(m_people, std::back_inserter(fitting),
                             [&](const Person& one) { return query.fit(qt(one.name)).has_value(); });
        std::ranges::stable_sort(fitting, std::greater(),
                                 [&](const Person& one) { return query.text.isEmpty() ? 0 : query.fit(qt(one.name)); });
        const std::string typed = query.text.trimmed().toStdString();
        if (!typed.empty() && std::ranges::count(m_people, twinKeyOf(typed),
                                                 [](const Person& one) { return twinKeyOf(one.name); }) == 0) {
            fitting.push_back({.name = typed});
        }
        std::vector<PickerLine> lines;
        int highlight = typed.empty() ? -1 : 0;
        for (const Person& person : fitting) {
            highlight = typed.empty() && qt(person.name) == m_usual ? static_cast<int>(lines.size()) : highlight;
            const QString role = person.isLead ? tr("lead") : QString();
            lines.push_back({.title = oneLine(person.name), .detail = person.id == 0 ? tr("new annotator") : role});
        }
        m_offered = std::move(fitting);
        m_picker->setLines(std::move(lines), highlight);
    }

    void choose(const Person& person, const std::function<void(const std::string&)>& chosen) {
        const Result<std::string> name =
            person.id != 0 ? person.name
                           : Project::open(m_path).and_then([&](const Project& own) { return join(own, person.name); });
        if (!name) {
            showError(this, name.error().message);
            return;
        }
        QVariantMap last = QSettings().value(lastPersonSetting).toMap();
        last[m_path] = qt(*name);
        QSettings().setValue(lastPersonSetting, last);
        accept();
        chosen(*name);
    }

    QString m_path;
    std::vector<Person> m_people;
    std::vector<Person> m_offered;
    QString m_usual;
    Picker* m_picker;
};

} // namespace

std::optional<std::string> obviousPerson(const Project& project) {
    const std::vector<Person> people = peopleOf(project).value_or(std::vector<Person>());
    if (people.empty()) {
        return project.person();
    }
    const bool isAlone = people.size() == 1 && userOf(project).id != 0;
    return isAlone || isBatchFile(project) ? std::optional(people.front().name) : std::nullopt;
}

void askForPerson(QWidget* parent, const Project& project, const std::function<void(const std::string&)>& chosen) {
    (new PersonDialog(parent, project, chosen))->open();
}

} // namespace gleaner::ui

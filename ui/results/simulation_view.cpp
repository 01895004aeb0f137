#include "ui/results/simulation_view.h"

#include "core/project/corpus_loading.h"
#include "core/report/simulation_panels.h"
#include "core/task/tr.h"
#include "ui/results/section_view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/mnemonics.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QListWidget>
#include <QMenu>
#include <QSpinBox>
#include <QWidgetAction>

#include <ranges>

namespace gleaner::ui {
namespace {

QListWidget* listOf(const QPushButton* ticks) {
    return ticks->menu()->findChild<QListWidget*>();
}

std::vector<std::string> tickedIn(const QPushButton* ticks, int role = Qt::UserRole) {
    std::vector<std::string> names;
    for (int row = 0; row < listOf(ticks)->count(); ++row) {
        if (const QListWidgetItem* item = listOf(ticks)->item(row); item->checkState() == Qt::Checked) {
            names.push_back(item->data(role).toString().toStdString());
        }
    }
    return names;
}

/// Opens a list that stays open while several lines are ticked, and names those.
QPushButton* tickButton(const char* name, const QString& withoutTicks) {
    QPushButton* ticks = menuButton(name, withoutTicks, {});
    ticks->setFocusPolicy(Qt::StrongFocus);
    auto* list = new QListWidget;
    auto* holder = new QWidgetAction(ticks);
    holder->setDefaultWidget(list);
    ticks->menu()->addAction(holder);
    QObject::connect(ticks->menu(), &QMenu::aboutToShow, list, qOverload<>(&QWidget::setFocus));
    QObject::connect(list, &QListWidget::itemChanged, ticks, [ticks, withoutTicks] {
        QStringList names;
        std::ranges::transform(tickedIn(ticks, Qt::DisplayRole), std::back_inserter(names), qt);
        const QString shown = ticks->fontMetrics().elidedText(names.join(QStringLiteral(", ")), Qt::ElideRight,
                                                              15 * ticks->fontMetrics().height());
        ticks->setText(names.isEmpty() ? withoutTicks : withPlainAmpersands(shown));
    });
    return ticks;
}

void addTick(const QPushButton* ticks, const QString& title, std::string_view name, bool isTicked) {
    auto* item = new QListWidgetItem(title, listOf(ticks));
    item->setData(Qt::UserRole, qt(name));
    item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
}

} // namespace

SimulationView::SimulationView(Session& session)
    : ResultView(session, "simulationView", {}), m_corpus(addChoice("corpus", tr("Corpus"))),
      m_targets(tickButton("simulatedTargets", tr("The three largest"))),
      m_strategies(tickButton("simulatedStrategies", tr("Random picks, and the default"))),
      m_start(spinBox("start", 1, SimulationSettings::mostLabels)),
      m_size(spinBox("batchSize", 1, SimulationSettings::mostLabels)),
      m_rounds(spinBox("roundCount", 1, SimulationSettings::mostRounds)),
      m_seeds(spinBox("seeds", 1, SimulationSettings::mostSeeds)), m_noise(spinBox("noise", 0, 100, tr("%"))),
      m_oneRound(checkBox("oneRound", tr("Also in one round"))),
      m_run(button("simulate", tr("&Run"), Emphasis::primary)) {
    m_corpus->addItems({tr("This project’s labels"), tr("A file of labelled rows…")});
    // The first is the baseline, so the list starts with random picks.
    for (const Strategy& strategy : strategies() | std::views::reverse) {
        addTick(m_strategies, QString::fromUtf8(strategy.title), strategy.name, false);
    }
    const SimulationSettings usual;
    for (const auto& [box, value] :
         {std::pair(m_start, usual.start), {m_size, usual.size}, {m_rounds, usual.rounds}, {m_seeds, usual.seeds}}) {
        box->setValue(static_cast<int>(value));
    }
    m_noise->setValue(qRound(100 * usual.noise));
    qobject_cast<QBoxLayout*>(layout())->insertLayout(0, makeForm());
    sectionView()->setSection(
        {.panels = {{.id = "simulation",
                     .title = tr("Which strategy needs the fewest labels?"),
                     .sentence = tr(
                         "A simulation hides the labels of a corpus, and reveals them as a strategy picks. Each target "
                         "in turn starts with only a few. Choose what to compare, and press Run.")}}});
    connect(m_corpus, &QComboBox::activated, this, &SimulationView::chooseCorpus);
    connect(m_run, &QPushButton::clicked, this, &SimulationView::run);
    connect(&job(), &Job::runningChanged, m_run, &QWidget::setDisabled);
}

QLayout* SimulationView::makeForm() {
    auto* what = new QHBoxLayout;
    addLabelled(what, tr("Targets"), m_targets);
    addLabelled(what, tr("Strategies"), m_strategies);
    what->addWidget(m_oneRound);
    what->addStretch();
    what->addWidget(m_run);
    auto* howMuch = new QHBoxLayout;
    addLabelled(howMuch, tr("First labels"), m_start);
    addLabelled(howMuch, tr("Batch size"), m_size);
    addLabelled(howMuch, tr("Rounds"), m_rounds);
    addLabelled(howMuch, tr("Seeds"), m_seeds);
    addLabelled(howMuch, tr("Added noise"), m_noise);
    howMuch->addStretch();
    auto* form = new QVBoxLayout;
    QVBoxLayout* card = addCard(form);
    card->addLayout(what);
    card->addLayout(howMuch);
    return form;
}

void SimulationView::load() {
    if (m_file.isEmpty()) {
        offerTargets(session().vocabulary().schema());
    }
}

void SimulationView::chooseCorpus() {
    constexpr int another = 1;
    if (m_corpus->currentIndex() != another) {
        m_file = m_corpus->currentData().toString();
        m_file.isEmpty() ? load() : offerTargets(m_fileSchema);
        return;
    }
    m_corpus->setCurrentIndex(m_file.isEmpty() ? 0 : another + 1);
    fileDialog(this, tr("A labelled corpus"), {tr("All files (*)")}, [this](const QStringList& files) {
        job().start(
            [file = files.front()](Progress& progress) {
                return loadCorpus(file, progress).map([](LabelledCorpus corpus) { return std::move(corpus.schema); });
            },
            [this, file = files.front()](Result<Schema> schema) {
                if (session().succeeded(schema)) {
                    m_fileSchema = std::move(*schema);
                    m_corpus->removeItem(another + 1);
                    m_corpus->addItem(drawable(QFileInfo(file).fileName()), file);
                    m_corpus->setCurrentIndex(another + 1);
                    chooseCorpus();
                }
            });
    })->open();
}

// With one domain there is no boundary to learn, but its intents have theirs.
void SimulationView::offerTargets(const Schema& schema) {
    const std::vector<std::string> ticked = tickedIn(m_targets);
    listOf(m_targets)->clear();
    const bool takesIntents = schema.domains.size() == 1;
    for (const auto& [id, entry] : takesIntents ? schema.intents : schema.domains) {
        const std::string name = takesIntents ? schema.domains.at(entry.domain).name + '/' + entry.name : entry.name;
        addTick(m_targets, oneLine(entry.name), name, std::ranges::count(ticked, name) > 0);
    }
    listOf(m_targets)->sortItems();
}

void SimulationView::run() {
    job().start(
        [file = m_file.isEmpty() ? session().project().path() : m_file, chosen = settings()](Progress& progress) {
            return loadCorpus(file, progress).and_then([&](LabelledCorpus corpus) {
                return simulate(std::move(corpus), chosen, progress);
            });
        },
        [this, corpus = m_corpus->currentText()](const Result<Simulation>& simulation) {
            if (!isLoaded(simulation)) {
                sectionView()->setSection(m_section.value_or(Section()));
            } else {
                Section section = simulationSection(*simulation);
                section.note.prepend(tr("Corpus: %1.").arg(corpus) + u' ');
                sectionView()->setSection(m_section.emplace(std::move(section)));
            }
        });
}

SimulationSettings SimulationView::settings() const {
    return {.targets = tickedIn(m_targets),
            .strategies = tickedIn(m_strategies),
            .start = m_start->value(),
            .size = m_size->value(),
            .rounds = m_rounds->value(),
            .seeds = m_seeds->value(),
            .noise = m_noise->value() / 100.0,
            .alsoInOneRound = m_oneRound->isChecked()};
}

} // namespace gleaner::ui

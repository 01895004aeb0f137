#include "ui/enrich/enrich_form.h"

#include "core/task/tr.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/name_choices.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>
#include <QSpinBox>

namespace gleaner::ui {
namespace {

// The first choices of the two boxes. Domains follow in one, and slots in the other.
enum Start : std::uint8_t { allRows, grammarFile, firstDomain };
enum ListKind : std::uint8_t { valueList, synonymList, openingList, endingList, firstSlot };

constexpr int kindRole = Qt::UserRole;
constexpr int slotRole = Qt::UserRole + 1;
constexpr int pathRole = Qt::UserRole + 2;

QComboBox* narrowBox(const char* name, const QString& accessibleName, const QStringList& choices) {
    auto* box = new QComboBox;
    box->setObjectName(QLatin1String(name));
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(12);
    box->addItems(choices);
    return box;
}

} // namespace

EnrichForm::EnrichForm()
    : m_start(narrowBox("enrichStart", tr("Start from"), {tr("All training rows"), tr("A grammar…")})),
      m_count(spinBox("enrichCount", 1, EnrichmentSettings::mostRows)),
      m_seed(spinBox("enrichSeed", 0, std::numeric_limits<int>::max())), m_lists(new QListWidget),
      m_listKind(narrowBox("listKind", tr("Kind of list"),
                           {tr("Values, as the file says"), tr("Synonyms"), tr("Openings"), tr("Endings")})),
      m_dropList(button("dropList", tr("Take out"))) {
    m_count->setValue(static_cast<int>(EnrichmentSettings().count));
    auto* fields = new QFormLayout;
    fields->addRow(tr("&Start from"), m_start);
    fields->addRow(tr("&Count"), m_count);
    fields->addRow(tr("See&d"), m_seed);
    auto* ticks = new QGridLayout;
    for (int place = 0; const VariationEntry& entry : variations()) {
        QCheckBox* box = m_variations.emplace_back(checkBox(std::string(entry.name).c_str(), Tr::tr(entry.title)));
        ticks->addWidget(box, place / 2, place % 2);
        connect(box, &QCheckBox::toggled, this, &EnrichForm::changed);
        ++place;
    }
    tick(allVariations);
    m_lists->setObjectName(QStringLiteral("enrichLists"));
    m_lists->setAccessibleName(tr("Lists"));
    m_lists->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_lists->setMinimumHeight(3 * fontMetrics().height());
    m_dropList->setEnabled(false);
    QPushButton* add = button("addList", tr("&Add a file…"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addWidget(m_dropList);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(fields);
    column->addLayout(ticks);
    column->addWidget(headingLabel(tr("Lists")));
    column->addWidget(hintLabel(tr("Lists of values help most: lines, a table, a GeoNames dump or labelled rows.")));
    column->addWidget(m_listKind);
    column->addLayout(buttons);
    column->addWidget(m_lists, 1);
    setFocusProxy(m_start);

    connect(m_start, &QComboBox::activated, this, &EnrichForm::chooseStart);
    connect(m_count, &QSpinBox::valueChanged, this, &EnrichForm::changed);
    connect(m_seed, &QSpinBox::valueChanged, this, &EnrichForm::changed);
    connect(add, &QPushButton::clicked, this, &EnrichForm::askForList);
    connect(m_lists, &QListWidget::currentRowChanged, this, [this](int row) { m_dropList->setEnabled(row >= 0); });
    connect(m_dropList, &QPushButton::clicked, this, [this] {
        delete m_lists->currentItem();
        Q_EMIT changed();
    });
}

void EnrichForm::offer(const Schema& schema) {
    offerNames(m_start, firstDomain, schema.domains, tr("The rows of %1"));
    offerNames(m_listKind, firstSlot, schema.slots, tr("Values of %1"));
}

EnrichRequest EnrichForm::request() const {
    EnrichRequest request{.settings = {.count = m_count->value(), .seed = static_cast<std::uint64_t>(m_seed->value())},
                          .domain = m_start->currentData().toString().toStdString(),
                          .grammar = m_grammar};
    for (std::size_t number = 0; number < m_variations.size(); ++number) {
        request.settings.variations[number] = m_variations[number]->isChecked();
    }
    const std::map<int, QString*> single{
        {synonymList, &request.synonyms}, {openingList, &request.openings}, {endingList, &request.endings}};
    for (int row = 0; row < m_lists->count(); ++row) {
        const QListWidgetItem* list = m_lists->item(row);
        const QString path = list->data(pathRole).toString();
        if (const auto found = single.find(list->data(kindRole).toInt()); found != single.end()) {
            *found->second = path;
        } else {
            request.values.push_back({.path = path, .slot = list->data(slotRole).toString().toStdString()});
        }
    }
    return request;
}

void EnrichForm::chooseStart() {
    if (m_start->currentIndex() != grammarFile) {
        if (!std::exchange(m_grammar, {}).isEmpty()) {
            m_start->setItemText(grammarFile, tr("A grammar…"));
            tick(allVariations);
        }
        Q_EMIT changed();
        return;
    }
    m_start->setCurrentIndex(m_grammar.isEmpty() ? allRows : grammarFile); // In case the dialog is cancelled.
    Q_EMIT changed();
    fileDialog(this, tr("A template grammar"), {tr("All files (*)")}, [this](const QStringList& files) {
        m_grammar = files.front();
        m_start->setItemText(grammarFile, tr("The grammar %1").arg(drawable(QFileInfo(m_grammar).fileName())));
        m_start->setCurrentIndex(grammarFile);
        tick({});
        Q_EMIT changed();
    })->open();
}

void EnrichForm::askForList() {
    const int kind = m_listKind->currentIndex();
    const QString slot = m_listKind->currentData().toString();
    fileDialog(this, m_listKind->currentText(), {tr("All files (*)")}, [this, kind, slot](const QStringList& files) {
        addList(kind, slot, files.front());
    })->open();
}

void EnrichForm::addList(int kind, const QString& slot, const QString& path) {
    const bool hasValues = kind == valueList || kind >= firstSlot;
    for (int row = m_lists->count(); !hasValues && row-- > 0;) {
        if (m_lists->item(row)->data(kindRole) == kind) {
            delete m_lists->item(row);
        }
    }
    const QString title = kind == valueList ? tr("Values") : m_listKind->itemText(kind);
    auto* list = new QListWidgetItem(tr("%1: %2").arg(title, drawable(QFileInfo(path).fileName())), m_lists);
    list->setData(kindRole, kind);
    list->setData(slotRole, slot);
    list->setData(pathRole, path);
    list->setToolTip(asTip(path));
    Q_EMIT changed();
}

void EnrichForm::tick(Variations chosen) {
    for (std::size_t number = 0; number < m_variations.size(); ++number) {
        m_variations[number]->setChecked(chosen[number]);
    }
}

} // namespace gleaner::ui

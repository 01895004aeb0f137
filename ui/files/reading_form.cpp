#include "ui/files/import_forms.h"

#include "core/formats/known_formats.h"
#include "core/task/tr.h"
#include "ui/files/fields.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

namespace gleaner::ui {
namespace {

struct ColumnKind {
    const char* key;
    const char* title;
    bool isInRows;
    bool isInLogs;
};

constexpr auto columnKinds = std::to_array<ColumnKind>({
    {"text", QT_TRANSLATE_NOOP("Tr", "&Text"), true, true},
    {"domain", QT_TRANSLATE_NOOP("Tr", "Domain"), true, true},
    {"intent", QT_TRANSLATE_NOOP("Tr", "&Intent"), true, true},
    {"slots", QT_TRANSLATE_NOOP("Tr", "Slots"), true, false},
    {"speaker", QT_TRANSLATE_NOOP("Tr", "Speaker"), false, true},
    {"conversation", QT_TRANSLATE_NOOP("Tr", "Conversation"), false, true},
    {"time", QT_TRANSLATE_NOOP("Tr", "Time"), false, true},
    {"channel", QT_TRANSLATE_NOOP("Tr", "Channel"), false, true},
    {"confidence", QT_TRANSLATE_NOOP("Tr", "Confidence"), false, true},
});

/// After its first choice. Leaves an unchanged box alone, which may be open.
void offerNames(QComboBox* box, const std::vector<std::string>& names) {
    QStringList present;
    for (int index = 1; index < box->count(); ++index) {
        present << box->itemData(index).toString();
    }
    if (!std::ranges::equal(present, names, {}, &QString::toStdString)) {
        box->model()->removeRows(1, box->count() - 1);
        for (const std::string& name : names) {
            box->addItem(oneLine(name), qt(name));
        }
    }
}

void choose(QComboBox* box, const std::string& name) {
    box->setCurrentIndex(std::max(0, box->findData(qt(name))));
}

} // namespace

ReadingForm::ReadingForm(const ReadOptions& options)
    : m_form(newForm(this)), m_format(addChoice(m_form, "format", tr("&Format"))),
      m_encoding(addOpenChoice(m_form, "encoding", tr("E&ncoding"), tr("UTF-8, or as marked"), options.encoding)),
      m_sheet(addChoice(m_form, "sheet", tr("S&heet"))), m_columnsTitle(hintLabel(tr("Which column holds what"))),
      m_chosen(options) {
    m_format->addItem(tr("Automatic"), QString());
    m_format->insertSeparator(1);
    addFormats(m_format, [](const Format& format) { return format.read != nullptr; });
    choose(m_format, options.format);
    for (const char* usual : {"windows-1252", "windows-1250", "windows-1251", "ISO-8859-1", "ISO-8859-2", "macintosh",
                              "Shift_JIS", "GB18030", "Big5", "EUC-KR", "UTF-16LE", "UTF-16BE"}) {
        m_encoding->addItem(QLatin1String(usual));
    }
    m_sheet->addItem(tr("The first with a header"), QString());
    m_columnsTitle->setContentsMargins(0, gap / 2, 0, 0);
    m_form->addRow(m_columnsTitle);
    m_columns.reserve(columnKinds.size());
    for (const ColumnKind& kind : columnKinds) {
        QComboBox* box = addChoice(m_form, (QByteArray(kind.key) + "Column").constData(), Tr::tr(kind.title));
        m_columns.push_back(box);
        box->setAccessibleName(tr("%1 column").arg(box->accessibleName()));
        box->addItem(tr("None"), QString());
        m_form->setRowVisible(box, false);
        connect(box, &QComboBox::activated, this, [this, box, key = kind.key] {
            m_chosen.columns[key] = choiceIn(box);
            Q_EMIT changed();
        });
    }
    m_form->setRowVisible(m_sheet, false);
    m_form->setRowVisible(m_columnsTitle, false);

    connect(m_format, &QComboBox::activated, this, &ImportForm::changed);
    connect(m_encoding, &QComboBox::editTextChanged, this, &ImportForm::changed);
    connect(m_sheet, &QComboBox::activated, this, [this] {
        if (std::exchange(m_chosen.sheet, choiceIn(m_sheet)) != m_chosen.sheet) {
            m_chosen.columns.clear();
            Q_EMIT changed();
        }
    });
}

void ReadingForm::fill(ImportRequest& request) const {
    request.reading = m_chosen;
    request.reading.format = choiceIn(m_format);
    request.reading.encoding = typedIn(m_encoding);
}

void ReadingForm::fitTo(const ImportOutlook& outlook) {
    showRecognised(outlook);
    m_form->setRowVisible(m_encoding, outlook.format != &xlsxFormat || !typedIn(m_encoding).empty());
    offerNames(m_sheet, outlook.shape.sheets);
    choose(m_sheet, m_chosen.sheet);
    m_form->setRowVisible(m_sheet, outlook.shape.sheets.size() > 1 || !m_chosen.sheet.empty());
    showColumns(outlook);
}

void ReadingForm::showRecognised(const ImportOutlook& outlook) {
    if (m_format->currentIndex() != 0) {
        return;
    }
    const std::size_t kinds = outlook.preview ? outlook.preview->report.formats.size() : 0;
    QString title;
    if (kinds > 1) {
        title = tr("%Ln format(s)", nullptr, static_cast<int>(kinds));
    } else if (kinds == 1) {
        title = m_format->itemText(m_format->findData(qt(outlook.preview->report.formats.front())));
    } else if (const Format* first = outlook.format != nullptr ? outlook.format : outlook.tableFormat;
               first != nullptr) {
        title = titleOf(*first);
    }
    m_format->setItemText(0, title.isEmpty() ? tr("Not recognised") : tr("Found: %1").arg(title));
}

void ReadingForm::showColumns(const ImportOutlook& outlook) {
    const TableShape& shape = outlook.shape;
    const bool isLog = outlook.tableFormat == &transcriptFormat;
    m_form->setRowVisible(m_columnsTitle, !shape.columns.empty());
    for (std::size_t place = 0; const ColumnKind& kind : columnKinds) {
        QComboBox* box = m_columns[place++];
        offerNames(box, shape.columns);
        const auto& known = m_chosen.columns.contains(kind.key) ? m_chosen.columns : shape.taken;
        choose(box, known.contains(kind.key) ? known.at(kind.key) : std::string());
        m_form->setRowVisible(box, !shape.columns.empty() && ((isLog ? kind.isInLogs : kind.isInRows) ||
                                                              m_chosen.columns.contains(kind.key)));
    }
}

} // namespace gleaner::ui

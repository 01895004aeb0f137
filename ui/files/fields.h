#pragma once

#include "core/formats/format.h"

#include <QComboBox>
#include <QFormLayout>

/// What the forms of importing and exporting share.
namespace gleaner::ui {

/// Its labels line up with those of the others.
QFormLayout* newForm(QWidget* owner);
/// In a new row. Long choices do not widen it, and the wheel scrolls the form past it.
QComboBox* addChoice(QFormLayout* form, const char* name, const QString& title);
void addField(QFormLayout* form, const char* name, const QString& title, QWidget* field);
/// For a name that is typed or chosen. Its first choice is none.
QComboBox* addOpenChoice(QFormLayout* form, const char* name, const QString& title, const QString& placeholder,
                         const std::string& text);
std::string typedIn(const QComboBox* box);
/// The data of the current item.
std::string choiceIn(const QComboBox* box);

QString titleOf(const Format& format);
/// Such a format is written as a folder or as a zip archive.
bool hasSeveralFiles(const Format& format);
/// For `saveDialog`.
QString filterToWrite(const Format& format);
/// By title, each with its name as data.
void addFormats(QComboBox* box, const std::function<bool(const Format&)>& isOffered);
/// The first one's name, and how many more there are.
QString titleOf(const QStringList& files);

} // namespace gleaner::ui

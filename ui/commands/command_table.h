#pragma once

#include <QKeySequence>
#include <QString>

#include <cstdint>
#include <span>

namespace gleaner::ui {

/// Where a command works. Two commands may share keys only if they never work in the same place.
enum class Scope : std::uint8_t { window, desk, editor, judging, data, schema, review, sample, audit };

/// The one list behind the menus, the buttons, the palette and the shortcut sheet.
struct CommandEntry {
    const char* id = ""; ///< Stable, since rebound keys are stored under it.
    Scope scope = Scope::window;
    const char* keys = ""; ///< By default. Several stand between semicolons.
    const char* source = "";
    const char* helpSource = "";
    bool repeats = false; ///< While its key is held.

    /// With its mnemonic.
    [[nodiscard]] QString text() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString help() const;
};

std::span<const CommandEntry> commandTable();
const CommandEntry& commandNamed(std::string_view id);

QString titleOf(Scope scope);

} // namespace gleaner::ui

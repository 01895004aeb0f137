#pragma once

namespace gleaner::cli {

/// The program's application object, with the English plural forms. Scripts read its output, so it is never translated.
class Application {
public:
    explicit Application(char* programName);
    ~Application();
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;

    /// Swaps it for one with fonts, which takes too long for every command to have. It needs no display.
    static void prepareToDraw();
};

} // namespace gleaner::cli

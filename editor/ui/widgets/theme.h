#pragma once

#include <QIcon>
#include <QPalette>

namespace wallsnap {

enum class Theme : std::uint8_t { System, Light, Dark };

class Themes {
public:
    /// Remembers the system's palette, so make it before any theme is applied.
    Themes();
    void apply(Theme theme) const;

private:
    QPalette system_;
};

[[nodiscard]] bool isDark(const QPalette& palette);
/// One of `resources/icons`, drawn at any size in the colour of the present palette's text.
[[nodiscard]] QIcon icon(const QString& name);

} // namespace wallsnap

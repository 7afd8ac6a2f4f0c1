#include "ui/widgets/common/system_contrast.h"

#include <QPalette>

namespace interfile {

/// No setting is common to the desktops, but only their themes for high contrast are pure black and white.
bool systemHasHighContrast(const QPalette& palette) {
    return std::abs(palette.color(QPalette::Window).lightness() - palette.color(QPalette::WindowText).lightness()) ==
           255;
}

} // namespace interfile

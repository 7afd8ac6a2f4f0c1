#include "ui/widgets/common/system_contrast.h"

#include <windows.h>

namespace interfile {

bool systemHasHighContrast(const QPalette& /*palette*/) {
    HIGHCONTRASTW contrast{.cbSize = sizeof(HIGHCONTRASTW)};
    return SystemParametersInfoW(SPI_GETHIGHCONTRAST, contrast.cbSize, &contrast, 0) != 0 &&
           (contrast.dwFlags & HCF_HIGHCONTRASTON) != 0;
}

} // namespace interfile

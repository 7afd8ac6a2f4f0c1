#pragma once

class QWidget;

namespace interfile {

/// Has F1 open the manual in any dialog, at the page about that dialog, for as long as `window` lasts.
void offerManualInDialogs(QWidget* window);

} // namespace interfile

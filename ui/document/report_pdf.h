#pragma once

#include "core/report/report_content.h"

namespace interfile {

/// The report on numbered pages, A4 or, in the United States, Letter. Any thread may call this.
QByteArray reportAsPdf(const report::Content& content);

} // namespace interfile

#pragma once

class QWidget;

namespace interfile {

class JobDocument;

/// Opens a dialog in which the two tables of the step that is shown are given names.
void askForTableNames(JobDocument* document, QWidget* parent);

} // namespace interfile

#pragma once

#include <QTreeWidget>

namespace interfile {

/// An item's QBitArray in this role has a bit for each character of its text, which is set if that is to be marked.
inline constexpr int marksRole = Qt::UserRole + 1;

/// Has a plain list draw marked letters bold and underlined, on a tint.
void showMarkedLetters(QTreeWidget* list);

} // namespace interfile

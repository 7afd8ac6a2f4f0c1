#pragma once

#include "core/plan/plan.h"

#include <QJsonArray>
#include <QJsonObject>

namespace interfile::cli {

/// "text", "date (DD.MM.YYYY)".
QString typeInWords(const Field& field);
QJsonObject fieldAsJson(const Field& field, std::size_t position);

QString fieldsAsText(const Fields& fields);
QJsonArray fieldsAsJson(const Fields& fields);

/// Both tables' fields side by side, with a verdict for each pair.
QString comparisonAsText(const Comparison& comparison, const PerSide<SharedTable>& tables);
QJsonArray comparisonAsJson(const Comparison& comparison, const PerSide<SharedTable>& tables, const Step& step);

/// Each message with its fixes as options.
QJsonArray messagesAsJson(const std::vector<Message>& messages, const Step& step);

} // namespace interfile::cli

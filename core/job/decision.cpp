#include "core/job/decision.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/table/row_text.h"

namespace interfile {
namespace {

void appendEscaped(Bytes& label, std::string_view text) {
    for (const char character : text) {
        const bool isBreak = character == '\n' || character == '\r';
        if (isBreak || character == ';' || character == '\\')
            label.push('\\');
        label.push(isBreak ? (character == '\n' ? 'n' : 'r') : character);
    }
}

} // namespace

Decision parseDecision(const QString& text) {
    static const QRegularExpression form(
        R"re(\A(accept|accept-likely|reject),("(?:[^"]++|"")++"|[^",]+),("(?:[^"]++|"")++"|[^",]+)(?:,(\w+))?\z)re");
    const auto match = form.match(text);
    if (!match.hasMatch())
        throw wrongCall(QObject::tr("%1 is not of the form accept,PRIMARY,SECONDARY or reject,PRIMARY,SECONDARY.")
                            .arg(quoted(text)));
    const auto cell = [&](int number) {
        Bytes scratch;
        return toQString(cellText(match.captured(number).toStdString(), scratch));
    };
    return {*spelled<Decision::Word>(match.captured(1)), {cell(2), cell(3)}, match.captured(4)};
}

QString spellDecision(const Decision& decision) {
    const Bytes row = rowTextOf({spell(decision.word).toStdString(), decision.rows.primary.toStdString(),
                                 decision.rows.secondary.toStdString()});
    return toQString(viewOf(row)).chopped(1) + (decision.rule.isEmpty() ? "" : ',' + decision.rule);
}

QString unusedDecisionsInWords(std::int64_t count) {
    return counted(
        count,
        QObject::tr(
            "%1 decision was not used: its rows are not all there, are in another match, or have different keys."),
        QObject::tr(
            "%1 decisions were not used: their rows are not all there, are in other matches, or have different keys."));
}

RowLabels::RowLabels(const TableInfo& table) {
    for (const Field& field : table.ownFields())
        names_.push_back(field.name.toStdString());
}

std::string_view RowLabels::of(std::string_view row) {
    using namespace std::string_view_literals;
    label_.resize(0);
    for (const std::string& name : names_) {
        const std::string_view cell = cellText(takeStoredCell(row), scratch_);
        if (isBlank(cell))
            continue;
        label_.append(label_.empty() ? ""sv : "; "sv);
        appendEscaped(label_, name);
        label_.append(": "sv);
        appendEscaped(label_, trimmed(cell));
    }
    return viewOf(label_);
}

} // namespace interfile

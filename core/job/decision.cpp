#include "core/job/decision.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/table/row_text.h"

#include <QCryptographicHash>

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
        R"re(\A(accept|accept-likely|reject),("(?:[^"]++|"")++"|[^",]+),("(?:[^"]++|"")++"|[^",]+)(?:,(\w*))re"
        R"re((?:,("(?:[^"]++|"")++"|[^",]+))?)?\z)re");
    const auto match = form.match(text);
    if (!match.hasMatch())
        throw wrongCall(QObject::tr("%1 is not of the form accept,PRIMARY,SECONDARY or reject,PRIMARY,SECONDARY.")
                            .arg(quoted(text)));
    const auto cell = [&](int number) {
        Bytes scratch;
        return toQString(cellText(match.captured(number).toStdString(), scratch));
    };
    return {*spelled<Decision::Word>(match.captured(1)), {cell(2), cell(3)}, match.captured(4), cell(5)};
}

QString spellDecision(const Decision& decision) {
    std::vector cells{spell(decision.word).toStdString(), decision.rows.primary.toStdString(),
                      decision.rows.secondary.toStdString(), decision.rule.toStdString(),
                      decision.within.toStdString()};
    while (cells.back().empty())
        cells.pop_back();
    return toQString(viewOf(rowTextOf(cells))).chopped(1);
}

QString sha256Of(std::span<const Decision> decisions) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Decision& decision : decisions)
        hash.addData(spellDecision(decision).toUtf8() + '\n');
    return hash.result().toHex();
}

QString DecisionCounts::inWords() const {
    QStringList ways;
    for (const auto& [count, way] :
         {std::pair(accepted, QObject::tr("%1 accepted on review")), std::pair(byHand, QObject::tr("%1 made by hand")),
          std::pair(asLikely, QObject::tr("%1 accepted as likely")), std::pair(rejected, QObject::tr("%1 rejected"))}) {
        if (count > 0)
            ways << way.arg(grouped(count));
    }
    return ways.isEmpty() ? QString() : QObject::tr("Matches decided: %1.").arg(ways.join(", "));
}

QString unusedDecisionsInWords(std::int64_t count, bool areOnRows) {
    if (!areOnRows) {
        return counted(count,
                       QObject::tr("%1 decision was not used: one of its names is not there, the name matches exactly, "
                                   "or a later decision replaces it."),
                       QObject::tr("%1 decisions were not used: one of their names is not there, the name matches "
                                   "exactly, or a later decision replaces them."));
    }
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

#include "core/formats/xlsx/cell_styles.h"

#include "core/base/wording.h"

namespace interfile::xlsx {
namespace {

QString colorElement(const QString& name, std::uint32_t color) {
    return QString(R"(<%1 rgb="FF%2"/>)").arg(name, QString::number(color, 16).rightJustified(6, '0').toUpper());
}

QString fontElement(const CellLook& look) {
    return QString(R"(<font>%1%2<sz val="%3"/>%4<name val="%5"/><family val="2"/></font>)")
        .arg(look.isBold ? "<b/>" : "", look.isItalic ? "<i/>" : "", QString::number(look.size),
             look.ink != 0 ? colorElement("color", look.ink) : "", look.hasFixedFont ? "Courier New" : "Calibri");
}

QString fillElement(const QString& pattern, const QString& colors = {}) {
    return QString(R"(<fill><patternFill patternType="%1">%2</patternFill></fill>)").arg(pattern, colors);
}

QString borderElement(CellLook::Lines lines) {
    using enum CellLook::Lines;
    constexpr std::uint32_t faintLine = 0xdde1e8;
    const QString color = lines == Below ? colorElement("color", faintLine) : R"(<color auto="1"/>)";
    const auto edge = [&](const QString& name, CellLook::Lines alone) {
        return lines == Around || lines == alone ? QString(R"(<%1 style="thin">%2</%1>)").arg(name, color)
                                                 : QString("<%1/>").arg(name);
    };
    return "<border>" + edge("left", Around) + edge("right", Around) + edge("top", Above) + edge("bottom", Below) +
           "<diagonal/></border>";
}

/// Empty for the usual one.
QString alignmentElement(const CellLook& look) {
    QString attributes;
    if (look.alignsRight || look.indent > 0)
        attributes += QString(R"( horizontal="%1")").arg(look.alignsRight ? "right" : "left");
    if (look.indent > 0)
        attributes += QString(R"( indent="%1")").arg(int{look.indent});
    if (look.wraps)
        attributes += R"( vertical="top" wrapText="1")";
    return attributes.isEmpty() ? attributes : "<alignment" + attributes + "/>";
}

} // namespace

qsizetype CellStyles::ElementList::positionOf(const QString& element) {
    const qsizetype position = positions_.value(element, positions_.size());
    if (position == positions_.size()) {
        positions_.insert(element, position);
        elements_ += element;
    }
    return position;
}

QString CellStyles::ElementList::xml(const QString& name) const {
    return positions_.isEmpty()
               ? QString()
               : QString(R"(<%1 count="%2">%3</%1>)").arg(name, QString::number(positions_.size()), elements_);
}

CellStyles::CellStyles() {
    // Excel takes the first two fills to be these, whatever they say.
    fills_.positionOf(fillElement("none"));
    fills_.positionOf(fillElement("gray125"));
    numberOf({}, {});
}

std::size_t CellStyles::numberOf(const CellLook& look, const std::string& format) {
    const auto [found, isNew] = numbers_.try_emplace({look, format});
    if (isNew)
        found->second = static_cast<std::size_t>(styles_.positionOf(styleElement(look, format)));
    return found->second;
}

QString CellStyles::xml() const {
    return formats_.xml("numFmts") + fonts_.xml("fonts") + fills_.xml("fills") + borders_.xml("borders") +
           R"(<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>)" +
           styles_.xml("cellXfs") +
           R"(<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>)";
}

int CellStyles::idOfFormat(const std::string& format) {
    constexpr int firstFreeId = 164;
    if (format.empty())
        return 0;
    const int id = formatIds_.try_emplace(format, firstFreeId + std::ssize(formatIds_)).first->second;
    formats_.positionOf(QString(R"(<numFmt numFmtId="%1" formatCode="%2"/>)")
                            .arg(QString::number(id), toQString(format).toHtmlEscaped()));
    return id;
}

QString CellStyles::styleElement(const CellLook& look, const std::string& format) {
    const QString fill = look.fill == 0
                             ? fillElement("none")
                             : fillElement("solid", colorElement("fgColor", look.fill) + R"(<bgColor indexed="64"/>)");
    return QString(R"(<xf numFmtId="%1" fontId="%2" fillId="%3" borderId="%4" xfId="0" applyNumberFormat="1" )"
                   R"(applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1">%5</xf>)")
        .arg(idOfFormat(format))
        .arg(fonts_.positionOf(fontElement(look)))
        .arg(fills_.positionOf(fill))
        .arg(borders_.positionOf(borderElement(look.lines)))
        .arg(alignmentElement(look));
}

} // namespace interfile::xlsx

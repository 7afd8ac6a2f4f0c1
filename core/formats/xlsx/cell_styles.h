#pragma once

#include <QHash>
#include <QString>

#include <cstdint>
#include <map>
#include <string>

namespace interfile::xlsx {

/// How a cell looks, apart from its number format.
struct CellLook {
    enum class Lines { None, Below, Above, Around };

    /// In points.
    int size = 11;
    bool isBold = false;
    bool isItalic = false;
    bool hasFixedFont = false;
    /// As 0xRRGGBB, or 0 for the usual one.
    std::uint32_t ink = 0;
    std::uint32_t fill = 0;
    Lines lines = Lines::None;
    bool alignsRight = false;
    /// In steps of about a character, from the side that it is aligned to.
    std::uint8_t indent = 0;
    /// It then starts at the top of its row.
    bool wraps = false;

    auto operator<=>(const CellLook&) const = default;
};

/// The styles of a workbook that is being written, numbered in the order of their first use.
class CellStyles {
public:
    CellStyles();

    /// `format` is empty for text. The usual look of a text has the number 0.
    std::size_t numberOf(const CellLook& look, const std::string& format);
    /// The content of the root element of their part.
    QString xml() const;

private:
    /// Elements that others refer to by their position.
    class ElementList {
    public:
        /// Adds it if it is new.
        qsizetype positionOf(const QString& element);
        QString xml(const QString& name) const;

    private:
        QHash<QString, qsizetype> positions_;
        QString elements_;
    };

    int idOfFormat(const std::string& format);
    QString styleElement(const CellLook& look, const std::string& format);

    std::map<std::pair<CellLook, std::string>, std::size_t> numbers_;
    std::map<std::string, int> formatIds_;
    ElementList formats_;
    ElementList fonts_;
    ElementList fills_;
    ElementList borders_;
    ElementList styles_;
};

} // namespace interfile::xlsx

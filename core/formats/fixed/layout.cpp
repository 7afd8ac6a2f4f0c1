#include "core/formats/fixed/layout.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/formats/csv/delimited_file.h"
#include "core/formats/grid/size_limits.h"
#include "core/table/field_names.h"

namespace interfile::fixed {
namespace {

constexpr auto versionField = "interfile_layout";

Failure wrongLayout(const Place& place, const QString& text) {
    return {Failure::Kind::Data, {place, text}};
}

class LayoutParser {
public:
    explicit LayoutParser(const TableInfo& table) : index_(table.fields), name_(index_.find("name")) {
        if (!name_)
            name_ = index_.find("column");
        if (!name_ || !index_.find("start") || !index_.find("length")) {
            throw wrongLayout(table.place,
                              QObject::tr("A layout needs the fields name, start and length. This one has %1.")
                                  .arg(quoted(namesOf(table.fields).join(", "))));
        }
    }

    LayoutField parse(const RowBatch& rows, std::size_t row) {
        const Place place = rows.origin().at(rows.line(row));
        const auto cell = [&](const char* field) {
            const auto position = index_.find(field);
            return position ? rows.cellString(row, *position).trimmed() : QString();
        };
        const auto count = [&](const char* field) {
            const int value = cell(field).toInt();
            if (value < 1 || std::cmp_greater(value, maxRowBytes)) {
                throw wrongLayout(place.at(place.line, field),
                                  QObject::tr("%1 is not a count of characters. A line's first character is number 1.")
                                      .arg(quoted(cell(field))));
            }
            return value;
        };
        if (cell(versionField).toInt() > layoutVersion)
            throw wrongLayout(place, QObject::tr("The layout is from a newer Interfile. Update to read it."));
        LayoutField field{rows.cellString(row, *name_), {count("start"), count("length")}, cell("type")};
        totalLength_ += static_cast<std::size_t>(field.extent.length);
        if (totalLength_ > maxRowBytes)
            throw wrongLayout(place, QObject::tr("The fields add up to more than the limit of 16 MiB for a row."));
        checkType(field, place);
        return field;
    }

private:
    static void checkType(const LayoutField& field, const Place& place) {
        try {
            if (!field.type.isEmpty())
                declare(field.name, field.type);
        } catch (const Failure& failure) {
            throw wrongLayout(place.at(place.line, "type"), failure.messages().front().text);
        }
    }

    FieldIndex index_;
    std::optional<std::size_t> name_;
    std::size_t totalLength_ = 0;
};

} // namespace

Layout parseLayout(const InputFile& file, const std::stop_token& stop) {
    const auto table = csv::openDelimitedFile(file, {}, stop);
    LayoutParser parser(table->info());
    Layout layout;
    const auto source = table->rows({64 * kibibyte, stop});
    for (RowBatch rows; source->read(rows);) {
        throwIfStopped(stop);
        if (!rows.findings.badRows.empty())
            throw Failure(Failure::Kind::Data, rows.findings.badRows.front().reason);
        for (std::size_t row = 0; row < rows.size(); ++row)
            layout.push_back(parser.parse(rows, row));
        refuseTooManyFields(layout.size(), file.place());
    }
    if (layout.empty())
        throw wrongLayout(file.place(), QObject::tr("The layout is empty: it lists no fields."));
    return layout;
}

std::string layoutText(const Layout& layout) {
    std::string text(viewOf(rowTextOf({"name", "start", "length", "type", versionField})));
    for (const auto& [name, extent, type] : layout) {
        text += viewOf(rowTextOf({name.toStdString(), std::to_string(extent.start), std::to_string(extent.length),
                                  type.toStdString(), std::to_string(layoutVersion)}));
    }
    return text;
}

std::size_t widthOf(const Layout& layout) {
    int width = 0;
    for (const LayoutField& field : layout)
        width = std::max(width, field.extent.start + field.extent.length - 1);
    return static_cast<std::size_t>(width);
}

} // namespace interfile::fixed

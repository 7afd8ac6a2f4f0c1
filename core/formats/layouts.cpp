#include "core/formats/layouts.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/formats/file_kind.h"
#include "core/formats/fixed/line_reader.h"
#include "core/formats/folder.h"
#include "core/io/paths.h"
#include "core/table/field_names.h"

namespace interfile::fixed {
namespace {

/// What the lines have at one position.
struct Column {
    qsizetype filled = 0;
    qsizetype digits = 0;
    qsizetype letters = 0;
};

std::vector<Column> columnsOf(const QStringList& lines) {
    std::vector<Column> columns;
    for (const QString& line : lines) {
        const std::u32string characters = line.toStdU32String();
        columns.resize(std::max(columns.size(), characters.size()));
        for (std::size_t at = 0; at < characters.size(); ++at) {
            columns[at].filled += QChar::isSpace(characters[at]) ? 0 : 1;
            columns[at].digits += QChar::isDigit(characters[at]) ? 1 : 0;
            columns[at].letters += QChar::isLetter(characters[at]) ? 1 : 0;
        }
    }
    return columns;
}

/// Whether a field starts at `at`, where `rows` lines were counted.
bool startsField(const std::vector<Column>& columns, std::size_t at, qsizetype rows) {
    const Column& before = columns[at - 1];
    const Column& here = columns[at];
    // A word that only the longest few values have does not start a field; a number that is aligned right does.
    if (before.filled == 0 && here.filled > 0)
        return here.filled * 2 >= rows || here.letters == 0 || (at >= 2 && columns[at - 2].filled == 0);
    return before.digits == rows && here.letters == rows;
}

QString textAt(const QString& line, Field::Extent extent) {
    const std::u32string characters = line.toStdU32String();
    const std::size_t start = std::min(characters.size(), static_cast<std::size_t>(extent.start - 1));
    return QString::fromStdU32String(characters.substr(start, static_cast<std::size_t>(extent.length))).trimmed();
}

void nameFields(Layout& layout, const QStringList& lines) {
    const auto hasDigit = [](const QString& text) {
        return std::ranges::any_of(text, [](QChar one) { return one.isDigit(); });
    };
    QStringList names;
    for (const LayoutField& field : layout)
        names << textAt(lines.front(), field.extent);
    if (hasDigit(lines.front()) || !hasDigit(lines.back()) || names.contains(QString("")))
        names.fill({});
    names = uniqueNames(names);
    for (std::size_t field = 0; field < layout.size(); ++field)
        layout[field].name = names[static_cast<qsizetype>(field)];
}

} // namespace

Layout readLayout(const InputFile& file, const std::stop_token& stop) {
    try {
        if (!formatOf(file).isText())
            throw Failure(Failure::Kind::Data,
                          {file.place(), QObject::tr("A layout must be a CSV file. Save this one as CSV.")});
        return parseLayout(file, stop);
    } catch (const Failure& failure) {
        // The options that a fix would change are the table's, and do not apply to its layout.
        Message message = failure.messages().front();
        if (!std::exchange(message.fixes, {{Fix::Action::ChooseLayout}}).empty())
            message.text += QObject::tr(" A layout is a CSV file in UTF-8, with its header on the first line.");
        throw Failure(failure.kind(), message);
    }
}

void saveLayout(const Layout& layout, const QString& path, IfExists ifExists, const TableSpec& table,
                FileSystem& files) {
    const auto existing = files.status(path == standardStream ? "/dev/stdout" : path);
    const bool isFile = existing && existing->kind == FileStatus::Kind::File;
    const QStringList inputs = tablePathsOf(table, files);
    for (const QString& input : inputs) {
        if (const auto status = files.status(input); isFile && status && status->isSameFileAs(*existing)) {
            throw Failure(Failure::Kind::Request,
                          Message{.text = QObject::tr("That file is the table itself. Give the layout another name.")});
        }
    }
    if (isFile && !namesOpenFile(path) && ifExists == IfExists::Refuse) {
        throw Failure(Failure::Kind::Request,
                      {{}, QObject::tr("%1 exists already.").arg(path), {{Fix::Action::ReplaceOutput}}});
    }
    const auto file = files.createOutput(path, ifExists, inputs);
    file->write(layoutText(layout));
    file->flush();
    file->commit();
}

FirstLines readFirstLines(const TableSpec& spec, Side side, const Context& context) {
    constexpr qsizetype mostLines = 500;
    constexpr std::size_t longestLine = 8 * kibibyte;
    const QStringList paths = tablePathsOf(spec, *context.files);
    const InputFile file(paths.value(0, spec.path), side, context);
    if (!formatOf(file).isText())
        throw Failure(Failure::Kind::Data,
                      {file.place(), QObject::tr("This is not a text file, and needs no layout.")});
    LineReader reader(file, encodingOf(file, spec.options.encoding), {0, 1});
    FirstLines first;
    for (std::optional<std::string_view> line; first.lines.size() < mostLines && (line = reader.next());) {
        throwIfStopped(context.stop);
        const std::int64_t number = reader.upcoming().line - 1;
        if (number <= spec.options.skip.value_or(0) || trimmed(*line).empty() || line == endOfFileMark)
            continue;
        if (first.lines.isEmpty())
            first.firstNumber = number;
        first.lines << toQString(firstCharacters(*line, longestLine));
    }
    if (first.lines.isEmpty())
        throw Failure(Failure::Kind::Data, {file.place(), QObject::tr("The file is empty.")});
    return first;
}

Layout suggestLayout(const QStringList& lines) {
    const std::vector<Column> columns = columnsOf(lines);
    Layout layout(1);
    bool hasText = false;
    for (std::size_t at = 0; at < columns.size(); ++at) {
        if (hasText && startsField(columns, at, lines.size()))
            layout.push_back({.extent = {static_cast<int>(at) + 1}});
        hasText |= columns[at].filled > 0;
        ++layout.back().extent.length;
    }
    if (!lines.isEmpty())
        nameFields(layout, lines);
    return layout;
}

bool isHeaderOf(const Layout& layout, const QString& line) {
    return !layout.empty() && layout.front().name == textAt(line, layout.front().extent);
}

} // namespace interfile::fixed

#include "ui/document/file_names.h"

#include "core/base/failure.h"
#include "core/formats/format_list.h"

#include <QDir>
#include <QFileInfo>

namespace interfile {

QString formatEndingOf(const QString& path) {
    QStringList endings{".pdf", ".html", ".interfile"};
    for (const FileFormat& format : fileFormats())
        std::ranges::transform(format.outputs, std::back_inserter(endings), &FileFormat::Output::ending);
    qsizetype longest = 0;
    for (const QString& ending : std::as_const(endings))
        longest = std::max(longest, path.endsWith(ending, Qt::CaseInsensitive) ? ending.size() : 0);
    return path.right(longest);
}

QString stemOf(const QString& name) {
    const QString ending = formatEndingOf(name);
    return ending.isEmpty() ? QFileInfo(name).completeBaseName() : name.chopped(ending.size());
}

void refuseOtherFormats(const QString& path, const QStringList& endings) {
    const QString ending = formatEndingOf(path);
    if (!ending.isEmpty() && !endings.contains(ending, Qt::CaseInsensitive)) {
        throw wrongCall(QObject::tr("The ending %1 stands for another kind of file. Choose a name that ends in %2.")
                            .arg(ending, endings.join(QObject::tr(" or "))));
    }
}

QString freePath(const QString& folder, const QString& name) {
    const QDir parent(folder);
    const QString stem = stemOf(name);
    QString candidate = name;
    for (int number = 2; parent.exists(candidate); ++number)
        candidate = stem + '-' + QString::number(number) + name.mid(stem.size());
    return parent.filePath(candidate);
}

QString firstWritableOf(const QStringList& folders) {
    const auto found = std::ranges::find_if(folders, [](const QString& path) {
        const QFileInfo folder(path);
        return folder.isDir() && folder.isWritable();
    });
    return found == folders.end() ? QDir::homePath() : *found;
}

QString standInFile(const QString& path) {
    const auto address = addressIn(path);
    if (!address)
        return path;
    const QDir folder = address->kind == ServerKind::Sqlite ? QFileInfo(address->database).dir() : QDir::home();
    return folder.filePath(address->name().replace('/', '_') + ".csv");
}

QStringList tableNameFilters() {
    QStringList endings;
    for (const FileFormat& format : fileFormats())
        endings << format.endings << format.looseEndings;
    return {QObject::tr("Tables (*%1 *.gz *.db *.sqlite)").arg(endings.join(" *")), QObject::tr("All files (*)")};
}

QStringList outputNameFilters() {
    QStringList filters;
    for (const FileFormat& format : fileFormats()) {
        for (const auto& [ending, name] : format.outputs) {
            if (!name.isEmpty())
                filters << QString("%1 (*%2)").arg(name, ending);
        }
    }
    return filters;
}

QString withEndingOf(const QString& path, const QString& filter) {
    return path.chopped(formatEndingOf(path).size()) + filter.section('*', -1).section(')', 0, 0);
}

} // namespace interfile

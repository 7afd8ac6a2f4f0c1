#include "ui/document/file_names.h"

#include "core/base/failure.h"
#include "core/formats/server/address.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace interfile {

QString formatEndingOf(const QString& path) {
    static const QRegularExpression ending(R"((\.(csv|tsv))?\.gz$|\.(csv|tsv|xlsx|pdf|html|interfile)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return ending.match(path).captured();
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
    return {QObject::tr("Tables (*.csv *.tsv *.tab *.psv *.txt *.dat *.prn *.gz *.xlsx *.xlsm *.xls *.db *.sqlite)"),
            QObject::tr("All files (*)")};
}

QStringList outputNameFilters() {
    return {QObject::tr("CSV (%1)").arg("*.csv"), QObject::tr("Tab-separated (%1)").arg("*.tsv"),
            QObject::tr("Compressed CSV (%1)").arg("*.csv.gz"), QObject::tr("Excel workbook (%1)").arg("*.xlsx")};
}

QString withEndingOf(const QString& path, const QString& filter) {
    return path.chopped(formatEndingOf(path).size()) + filter.section('*', -1).section(')', 0, 0);
}

} // namespace interfile

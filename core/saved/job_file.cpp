#include "core/saved/job_file.h"

#include "core/base/wording.h"
#include "core/saved/job_members.h"
#include "core/saved/migration.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QStringDecoder>

namespace interfile {
namespace {

/// It says both that the file is a job, and of which version of the format.
constexpr QStringView versionMember = u"interfile_job";

constexpr int currentVersion = 2;
constexpr std::int64_t mostBytes = 16 * mebibyte;
constexpr int deepestNesting = 200;

Failure refusal(const QString& text, std::int64_t line = 0) {
    return {Failure::Kind::Request, {{.line = line}, text}};
}

Failure notAJob() {
    return refusal(QObject::tr("This is not a job that Interfile saved."));
}

QByteArray bytesAt(const QString& path, FileSystem& files) {
    const std::optional<FileStatus> status = files.status(path);
    if (!status) {
        throw Failure(Failure::Kind::System,
                      Message{.text = QObject::tr("There is no job %1. Check its name and its folder.").arg(path)});
    }
    if (status->kind != FileStatus::Kind::File)
        throw refusal(QObject::tr("A job is a file, and cannot be a folder or a pipe."));
    if (status->size > mostBytes) {
        throw refusal(QObject::tr("The file has %1, and a job has at most %2. Is it a table?")
                          .arg(sizeInWords(status->size), sizeInWords(mostBytes)));
    }
    QByteArray bytes(status->size, Qt::Uninitialized);
    bytes.resize(static_cast<qsizetype>(files.open(path)->readAt(0, bytes)));
    return bytes;
}

/// Editors add byte-order marks, and some save as UTF-16.
QByteArray asUtf8(const QByteArray& bytes) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    if (!text.trimmed().startsWith('{'))
        throw notAJob();
    if (decoder.hasError())
        throw refusal(QObject::tr("The job is not in UTF-8. Save it again in that encoding."));
    return text.toUtf8();
}

bool nestsDeeperThan(const QJsonValue& value, int levels) {
    if (!value.isArray() && !value.isObject())
        return false;
    const auto hasDeepItem = [levels](const auto& items) {
        return std::any_of(items.begin(), items.end(),
                           [levels](const QJsonValue& item) { return nestsDeeperThan(item, levels - 1); });
    };
    return levels == 0 || (value.isArray() ? hasDeepItem(value.toArray()) : hasDeepItem(value.toObject()));
}

QJsonObject parsed(const QByteArray& text) {
    QJsonParseError error;
    const QJsonObject object = QJsonDocument::fromJson(text, &error).object();
    if (error.error == QJsonParseError::DeepNesting || nestsDeeperThan(object, deepestNesting))
        throw refusal(QObject::tr("The job is nested more than %1 levels deep.").arg(deepestNesting));
    if (error.error != QJsonParseError::NoError) {
        throw refusal(QObject::tr("The job is not valid JSON: %1. Look for a missing or extra comma, quote or bracket.")
                          .arg(error.errorString()),
                      text.left(error.offset).trimmed().count('\n') + 1);
    }
    return object;
}

void checkVersion(const QJsonValue& member) {
    const qint64 version = member.toInteger();
    if (version < 1)
        throw notAJob();
    if (version > currentVersion) {
        throw refusal(QObject::tr("The job was saved by a newer Interfile, in version %1 of the format. Interfile %2 "
                                  "reads version %3. Update it to open this job.")
                          .arg(QString::number(version), INTERFILE_VERSION, QString::number(currentVersion)));
    }
}

Job jobFrom(QJsonObject object, const JobFolder& folder) {
    const QJsonValue version = object.take(versionMember);
    checkVersion(version);
    Job job;
    const auto read = version.toInteger() == 1 ? readFormat1 : readJob;
    JsonMembers::read(object, {}, [&](JsonMembers& members) { job = read(members, folder); });
    return job;
}

} // namespace

QByteArray jobFileText(const Job& job, const QString& path) {
    QJsonObject object = jobToJson(job, JobFolder(path));
    object[versionMember] = currentVersion;
    return QJsonDocument(object).toJson(QJsonDocument::Indented);
}

Job readJobFile(const QString& path, FileSystem& files) {
    try {
        const QJsonObject object = parsed(asUtf8(bytesAt(path, files)));
        return jobFrom(object, JobFolder(path));
    } catch (const Failure& failure) {
        Message message = failure.messages().front();
        if (failure.kind() == Failure::Kind::Request)
            message.place.table = QFileInfo(path).fileName();
        throw Failure(failure.kind(), message);
    }
}

} // namespace interfile

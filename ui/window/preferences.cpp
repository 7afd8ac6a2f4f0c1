#include "ui/window/preferences.h"

#include <QMap>
#include <QSettings>

namespace interfile {
namespace {

constexpr auto versionKey = "formatVersion";
constexpr auto geometryKey = "window/geometry";
constexpr auto themeKey = "window/theme";
constexpr auto openFolderKey = "folders/open";
constexpr auto saveFolderKey = "folders/save";
constexpr auto recentJobsKey = "jobs/recent";
constexpr auto lastServerKey = "servers/last";

QMap<Theme, QString> themeNames() {
    return {
        {Theme::System, "system"}, {Theme::Light, "light"}, {Theme::Dark, "dark"}, {Theme::HighContrast, "contrast"}};
}

} // namespace

Preferences Preferences::load(const QSettings& settings) {
    if (settings.value(versionKey).toInt() != formatVersion)
        return {};
    return {.geometry = QByteArray::fromHex(settings.value(geometryKey).toString().toLatin1()),
            .openFolder = settings.value(openFolderKey).toString(),
            .saveFolder = settings.value(saveFolderKey).toString(),
            .theme = themeNames().key(settings.value(themeKey).toString(), Theme::System),
            .recentJobs = settings.value(recentJobsKey).toStringList(),
            .lastServer = settings.value(lastServerKey).toString()};
}

void Preferences::save(QSettings& settings) const {
    if (settings.value(versionKey).toInt() > formatVersion)
        return;
    settings.setValue(versionKey, formatVersion);
    settings.setValue(geometryKey, QString::fromLatin1(geometry.toHex()));
    settings.setValue(openFolderKey, openFolder);
    settings.setValue(saveFolderKey, saveFolder);
    settings.setValue(themeKey, themeNames().value(theme));
    settings.setValue(recentJobsKey, recentJobs);
    settings.setValue(lastServerKey, lastServer);
}

} // namespace interfile

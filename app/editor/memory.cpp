#include "app/editor/memory.h"

#include "editor-core/document/files.h"
#include "editor-core/document/workspace.h"
#include "widgets/look/theme.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFile>
#include <QSettings>
#include <QStandardPaths>

#include <cmath>

namespace tactus {
namespace {

constexpr auto recentKey = "files/recent";
constexpr qsizetype mostRecentFiles = 10;

constexpr auto formatKey = "format";
/// Also that of a file without the key.
constexpr int settingsFormat = 1;

bool isOfNewerFormat(const QSettings& settings) {
    return settings.value(formatKey).toInt() > settingsFormat;
}

QString fullName(const std::filesystem::path& path) {
    std::error_code ignored;
    return pathText(std::filesystem::absolute(path, ignored).lexically_normal());
}

/// In the user's data folder, under a name made from the key.
QString dataPath(const QString& kind, const QString& key) {
    return pathText(dataFolder(kind.toStdString())) + '/' +
           QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha1).toHex();
}

/// One small file a chart, so that two windows never write the same one.
QString memoryFileOf(const std::filesystem::path& chart) {
    return dataPath("files", fullName(chart)) + ".ini";
}

QString originFileOf(std::string_view playtest) {
    return dataPath("playtests", qString(playtest)) + ".ini";
}

} // namespace

void setUpSettings() {
    QCoreApplication::setApplicationName("tactus");
    QCoreApplication::setApplicationVersion(TACTUS_VERSION);
    QCoreApplication::setOrganizationName("tactus");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    if (isOfNewerFormat(QSettings())) {
        const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope,
                           folder + QString("/format %1").arg(settingsFormat));
    }
    if (!QSettings().contains(formatKey)) QSettings().setValue(formatKey, settingsFormat);
}

std::filesystem::path dataFolder(std::string_view name) {
    return pathOf(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) / name;
}

std::filesystem::path demoFolder() {
    return pathOf(QCoreApplication::applicationDirPath()).parent_path() / "share/tactus/demo";
}

bool isInDemo(const std::filesystem::path& path) {
    return isSameFile(path.parent_path(), demoFolder());
}

QString pathText(const std::filesystem::path& path) {
    return QFile(path).fileName();
}

std::filesystem::path pathOf(const QString& text) {
    return QFile(text).filesystemFileName();
}

std::vector<std::filesystem::path> recentFiles() {
    std::vector<std::filesystem::path> paths;
    for (const QString& name : QSettings().value(recentKey).toStringList()) paths.push_back(pathOf(name));
    return paths;
}

void noteRecentFile(const std::filesystem::path& path) {
    QSettings settings;
    QStringList names = settings.value(recentKey).toStringList();
    names.removeAll(fullName(path));
    names.prepend(fullName(path));
    settings.setValue(recentKey, names.mid(0, mostRecentFiles));
}

FileMemory recall(const std::filesystem::path& chart) {
    const QSettings file(memoryFileOf(chart), QSettings::IniFormat);
    const auto positive = [&](const char* key) {
        const double value = file.value(key).toDouble();
        return std::isfinite(value) && value > 0 ? std::optional(value) : std::nullopt;
    };
    const QString song = file.value("song").toString();
    return {.song = song.isEmpty() ? std::nullopt : std::optional(pathOf(song)),
            .playhead = {positive("playhead").value_or(0)},
            .zoom = positive("zoom"),
            .snapsToHeardBeats = file.value("snapsToHeardBeats").toBool()};
}

void remember(const std::filesystem::path& chart, const FileMemory& memory) {
    QSettings file(memoryFileOf(chart), QSettings::IniFormat);
    if (isOfNewerFormat(file)) return;
    file.setValue(formatKey, settingsFormat);
    file.setValue("chart", fullName(chart));
    if (memory.song) file.setValue("song", fullName(*memory.song));
    file.setValue("playhead", memory.playhead.value);
    file.setValue("zoom", memory.zoom.value_or(0));
    file.setValue("snapsToHeardBeats", memory.snapsToHeardBeats);
}

std::filesystem::path playsFolderOf(const OpenFile& file) {
    std::error_code ignored;
    // A playtest's chart has the playtest for its folder.
    if (file.needsPath && !std::filesystem::exists(file.path, ignored) &&
        !std::filesystem::is_regular_file(file.path.parent_path(), ignored))
        return {};
    return pathOf(dataPath("plays", fullName(file.path)));
}

void notePlaytest(std::string_view id, const PlaytestOrigin& origin) {
    QSettings file(originFileOf(id), QSettings::IniFormat);
    file.setValue("home", fullName(origin.home));
    file.setValue("chart", pathText(origin.chart));
}

std::optional<PlaytestOrigin> originOfPlaytest(std::string_view id) {
    const QSettings file(originFileOf(id), QSettings::IniFormat);
    if (!file.contains("home")) return std::nullopt;
    return PlaytestOrigin{pathOf(file.value("home").toString()), pathOf(file.value("chart").toString())};
}

} // namespace tactus

#include "app/songs/songs.h"

#include "audio/song_file.h"
#include "editor-core/document/files.h"

namespace tactus {

std::optional<std::filesystem::path> findSong(const OpenFile& file) {
    const std::filesystem::path folder = file.path.parent_path();
    if (const std::string name = file.chart->songName(); !name.empty()) return findNamedFile(folder, name);
    for (const std::string_view extension : audio::songExtensions()) {
        if (auto song = findNamedFile(folder, file.path.stem().string().append(extension))) return song;
    }
    return std::nullopt;
}

std::optional<arrows::ExportSong> songForExport(const std::optional<std::filesystem::path>& song) {
    if (!song) return std::nullopt;
    const std::filesystem::path& path = *song;
    return arrows::ExportSong{
        .path = path,
        .silentLead =
            [path] { return audio::silentLead(path).map([](double lead) { return Seconds{lead}; }); },
        .writeShifted =
            [path](const std::filesystem::path& copy, Seconds padding) {
                return audio::writeShiftedWav(path, copy, padding.value);
            }};
}

} // namespace tactus

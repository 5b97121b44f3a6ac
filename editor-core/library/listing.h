#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

// What a folder of maps or levels holds, told from the first lines of its files.
namespace tactus {

/// In the order that a set lists them.
enum class ListedKind { Catch, Standard, Taiko, Mania, Level, Archive };

std::string_view nameOf(ListedKind kind);

struct ListedChart {
    /// Within the set's folder.
    std::string file;
    std::string name;
    ListedKind kind = ListedKind::Level;
    /// Its name and kind, and what it says that the set's first chart does not, as `searchable` text.
    std::string words;
};

/// The maps of one song in one folder, or one level, or one archive.
struct ListedSet {
    std::string folder;
    std::string title;
    /// Who it is by, or for a level its song.
    std::string byline;
    /// As the first map names it; empty if there is none.
    std::string background;
    /// Never empty. Within a kind, from the smallest file up.
    std::vector<ListedChart> charts;
    /// The title and artist, in both scripts, and the mapper.
    std::string chiefWords;
    std::string otherWords;

    std::filesystem::path pathOf(std::size_t chart) const {
        return std::filesystem::path(folder) / charts[chart].file;
    }
};

/// Without letter case, accents or full-width forms.
std::string searchable(std::string_view text);

/// Hands over each set in the folders, and in those up to five levels below, until `stop` is set. What
/// cannot be read is passed over.
void scanForSets(const std::vector<std::filesystem::path>& folders, const std::atomic<bool>& stop,
                 const std::function<void(ListedSet)>& take);

} // namespace tactus

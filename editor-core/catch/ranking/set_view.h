#pragma once

#include "editor-core/catch/ranking/tier.h"
#include "editor-core/catch/ranking/used_files.h"
#include "editor-core/document/check_context.h"

namespace tactus::osu {

/// What the checks of a set need to know of one difficulty. Times are the map's own.
struct Digest {
    struct Video {
        LineId line = LineId::None;
        std::string name;
        double offset = 0;
    };

    std::string fileName;
    Header header;
    /// Absent where the criteria of catch do not apply.
    std::optional<Tier> tier;
    bool isTierGuessed = false;
    std::vector<TimingPoint> reds;
    bool hasObjects = false;
    bool hasStreams = false;
    double lastEnd = 0;
    double drainTime = 0;
    double breakTime = 0;
    std::vector<Video> videos;
    Storyboard storyboard;
    /// The names that each of its samples may have.
    std::vector<std::vector<std::string>> samples;

    /// "[Salad]", or else the file's name.
    std::string title() const;
};

/// One difficulty with the rest of its set: those that are open as they are now, and the others as
/// they lie in the folder. So it does not matter how the set was opened.
class SetView {
public:
    /// The context must have a folder.
    SetView(const Map& map, const CheckContext& context);

    const Folder& folder() const { return m_folder; }
    /// Of the whole difficulty, in any order.
    const std::vector<Sound>& sounds() const { return m_sounds; }
    const Digest& own() const { return m_own; }
    /// By file name, its own among them.
    const std::vector<const Digest*>& all() const { return m_all; }
    /// The set's files are there, so it is no loose map that someone has sent.
    bool isAtHome() const { return m_isAtHome; }
    /// Also, all that is in the folder can be taken for the set's.
    bool ownsFolder() const { return m_ownsFolder; }
    /// Of a rule that only a whole set can break.
    Severity certainty() const { return m_isAtHome ? Severity::Error : Severity::Warning; }

private:
    bool isKin(const Header& other) const;

    const Folder& m_folder;
    std::vector<Sound> m_sounds;
    Digest m_own;
    std::vector<const Digest*> m_all;
    bool m_isAtHome = false;
    bool m_ownsFolder = false;
};

} // namespace tactus::osu

#pragma once

#include "editor-core/convert/open.h"
#include "editor-core/recovery/journal.h"
#include "editor-core/recovery/resume.h"
#include "tests/support/scratch.h"

namespace tactus::recovery {

inline std::string mapNamed(const std::string& version) {
    return "osu file format v14\r\n\r\n[General]\r\nAudioFilename: song.ogg\r\nMode: "
           "2\r\n\r\n[Metadata]\r\nTitle:T\r\n"
           "Artist:A\r\nCreator:C\r\nVersion:" +
           version +
           "\r\n\r\n[Difficulty]\r\nSliderMultiplier:1.4\r\n\r\n"
           "[TimingPoints]\r\n0,500,4,1,1,100,1,0\r\n\r\n[HitObjects]\r\n100,192,1000,1,0";
}

/// Each file's name and bytes.
using Contents = std::map<std::string, std::string>;

inline Contents contentsOf(const Workspace& workspace) {
    Contents contents;
    for (const OpenFile& file : workspace.files())
        contents[file.path.filename().string()] = file.chart->document().toBytes();
    return contents;
}

/// One run of the program on a file, without its window. Destroying it unclosed is a crash.
struct Sitting {
    Sitting(const std::filesystem::path& journals, const std::filesystem::path& file)
        : resumed(resume(journals, openWorkspace(file).value())),
          journal(journals, std::move(resumed.journal), {}) {
        journal.follow(work);
    }

    void record() { journal.record(work); }
    void close() { journal.close(work); }

    /// Adds a bookmark, as any chart can.
    void mark(double beat) {
        std::vector<Beat> marks = work.chart().bookmarks();
        marks.push_back({beat});
        work.perform("Mark", work.chart().setBookmarks(marks));
        record();
    }

    Resumed resumed;
    Workspace& work = resumed.workspace;
    Journal journal;
};

class Desk {
public:
    std::unique_ptr<Sitting> sit(const std::string& name) const {
        return std::make_unique<Sitting>(journals, folder.path(name));
    }

    /// Two difficulties in "set".
    void writeSet() const {
        for (const char* version : {"Cup", "Rain"})
            folder.write(fmt::format("set/A - T (C) [{}].osu", version), mapNamed(version));
    }

    Scratch folder;
    std::filesystem::path journals = folder.path("journals");
    std::string level = "# BPM: 120\n\n4,arrow,up,5,normalarrow\n";
    std::filesystem::path levelPath = folder.write("level.txt", level);
};

} // namespace tactus::recovery

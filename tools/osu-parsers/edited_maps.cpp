#include "editor-core/catch/files/mapset.h"
#include "editor-core/document/files.h"
#include "tests/catch/random_edits.h"

#include <nlohmann/json.hpp>

// edited-maps FOLDER SONG [MAP...] writes maps made from nothing, and edited copies of the given ones.
// Beside each goes a .json of what the editor showed after the last edit.
namespace tactus::osu {
namespace {

nlohmann::json shownIn(const Map& map) {
    using Json = nlohmann::json;
    Json shown{{"reds", Json::array()}, {"breaks", Json::array()}, {"objects", Json::array()}};
    for (const TempoSection& section : map.tempo().sections())
        shown["reds"].push_back({mapTime(section.start), section.beatLength.milliseconds(), section.meter});
    for (const Break& pause : map.breaks()) shown["breaks"].push_back({pause.start, pause.end});
    for (const TimedLine& line : map.objects().order()) {
        const MapObject& object = map.objects()[line.id];
        const TimingPoint state = map.timing().stateAt(object.time);
        Json caught = Json::array();
        if (object.kind == ObjectKind::Stream) {
            for (const Nested& nested : object.body->nested) {
                if (givesCombo(nested.type)) caught.push_back({nested.time, nested.x});
            }
        }
        shown["objects"].push_back({{"line", map.document().lineNumber(line.id)},
                                    {"kind", int(object.kind)},
                                    {"time", object.time},
                                    {"end", object.endTime},
                                    {"x", object.x},
                                    {"kiai", state.isKiai()},
                                    {"volume", state.volume},
                                    {"caught", caught}});
    }
    return shown;
}

Result<> editAndWrite(Workspace workspace, unsigned seed, int edits, const std::filesystem::path& path) {
    std::mt19937 random(seed);
    const Seconds length = workspace.chart().extent().value_or(TimeSpan{{}, {90}}).end;
    for (int i = 0; i < edits; ++i) editAtRandom(workspace, length, random);
    return writeFile(path, workspace.chart().document().toBytes()).and_then([&] {
        return writeFile(path.string() + ".json",
                         shownIn(dynamic_cast<const Map&>(workspace.chart())).dump());
    });
}

Result<> writeEditedMaps(const std::vector<std::filesystem::path>& arguments) {
    if (arguments.size() < 2) return failure("usage: edited-maps FOLDER SONG [MAP...]");
    const std::filesystem::path& folder = arguments[0];
    Result<> done;
    for (unsigned seed = 0; done && seed < 20; ++seed) {
        done = createMapset(folder, {.song = arguments[1], .title = "Made", .bpm = 90 + 7.3 * seed})
                   .and_then([&](Workspace made) {
                       return editAndWrite(std::move(made), seed, 600,
                                           folder / fmt::format("made-{}.osu", seed));
                   });
    }
    for (unsigned i = 2; done && i < arguments.size(); ++i) {
        done = openMap(arguments[i]).and_then([&](OpenFile file) {
            return editAndWrite(Workspace(std::move(file)), i, 150,
                                folder / ("edited-" + arguments[i].filename().string()));
        });
    }
    return done;
}

} // namespace
} // namespace tactus::osu

int main(int argc, char** argv) {
    try {
        const tactus::Result<> done = tactus::osu::writeEditedMaps({argv + 1, argv + argc});
        if (done) return 0;
        std::fprintf(stderr, "%s\n", done.error().c_str());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
    }
    return 1;
}

#pragma once

#include "editor-core/catch/conversion/object_table.h"
#include "editor-core/catch/conversion/playfield.h"
#include "editor-core/catch/conversion/timing_table.h"
#include "editor-core/document/chart.h"

namespace tactus::osu {

/// Objects that start within this many ms stand on one tick.
constexpr double sameMoment = 2;

/// What a line is to the game. A line with a flaw that drops it is `Unused`.
enum class LineRole : std::uint8_t { Unused, SectionStart, Header, Break, TimingPoint, Object, Drawing };

/// In map time.
struct Break {
    double start = 0;
    double end = 0;
    LineId line = LineId::None;
};

/// An osu! map of any mode. Catch and osu!standard maps are edited as catch; the others have timing
/// and settings, but no events.
class Map final : public Chart {
public:
    struct SectionStart {
        Place place = 0;
        Section section = Section::General;
    };

    explicit Map(Document document);

    /// Refuses text that is no map at all, and a map that asks for more than the limits.
    static Result<std::unique_ptr<Map>> read(Document document);
    static Result<std::unique_ptr<Map>> fromBytes(std::string bytes);

    const Header& header() const { return *m_header; }
    bool playsAsCatch() const { return header().mode == Mode::Catch || header().mode == Mode::Standard; }
    Playfield playfield(const Mods& mods = {}) const { return {header().difficulty, mods}; }
    /// Like `songName`, empty if there is none or it would lie outside the map's folder.
    std::string backgroundName() const;

    const ObjectTable& objects() const { return m_objects; }
    const TimingTable& timing() const { return m_timing; }
    /// By start.
    const std::vector<Break>& breaks() const { return m_breaks; }
    /// The comments that keep streams as they were drawn, and those of derandomised streams alone.
    const TimeIndex& drawings() const { return m_drawings; }
    const TimeIndex& derandomised() const { return m_derandomised; }

    LineRole roleOf(LineId id) const { return m_lines[id].role; }
    Flaw flawOf(LineId id) const { return m_lines[id].flaw; }
    std::size_t flawCount() const { return m_flawCount; }
    const std::vector<SectionStart>& sections() const { return m_sections; }
    Section sectionAt(Place place) const;

    std::string_view textOf(LineId id) const { return document().line(id).text(); }
    ObjectLine objectLine(LineId id) const { return parseObject(textOf(id), header().version); }
    TimedLine keyOf(LineId object) const {
        return {m_objects[object].time, document().line(object).place, object};
    }
    /// The objects in the game's order.
    std::vector<LineId> inOrder(const Selection& objects) const;
    Pace paceAt(double time) const;

    /// The beat that a written time stands for, and the whole ms to write for a beat.
    Beat beatOf(double time) const { return tempo().beatAt(songTime(m_timing.tickNear(time))); }
    double wholeTimeOf(Beat beat) const { return m_timing.wholeTime(mapTime(tempo().secondsAt(beat))); }

    std::unique_ptr<Chart> snapshot() const override { return std::make_unique<Map>(*this); }
    const TempoMap& tempo() const override { return m_timing.tempo(); }
    std::string songName() const override;
    std::vector<Beat> bookmarks() const override;
    std::string fileName() const override;

    bool isEvent(LineId line) const override { return roleOf(line) == LineRole::Object && playsAsCatch(); }
    BeatSpan spanOf(LineId event) const override;
    std::vector<LineId> eventsIn(TimeSpan span) const override;
    std::size_t countBefore(Seconds time) const override;
    std::optional<TimeSpan> extent() const override;

    // In sounds.cpp.
    std::vector<Sound> soundsIn(TimeSpan span) const override;
    std::vector<std::string> filesForSample(std::string_view sample) const override;

    // In timestamps.cpp.
    std::string timestampOf(const Selection& events, Seconds playhead) const override;
    std::optional<Timestamp> readTimestamp(std::string_view text) const override;

    // In edits/transforms.cpp and edits/clipboard.cpp.
    Edit move(const Selection& events, const Retiming& retiming, double across) const override;
    Edit remove(const Selection& events) const override;
    Edit mirror(const Selection& events) const override;
    Edit reverse(const Selection& events) const override;
    std::string copy(const Selection& events) const override;
    Result<Edit> paste(std::string_view text, Beat at) const override;

    // In edits/object_fields.cpp.
    std::vector<Field> fieldsOf(const Selection& events) const override;
    Result<Edit> setField(const Selection& events, std::string_view key,
                          std::string_view value) const override;

    // In edits/settings.cpp.
    Edit setSongName(std::string_view name) const override;
    Edit setBookmarks(std::vector<Beat> bookmarks) const override;
    std::vector<Field> settings() const override;
    Result<Edit> setSetting(std::string_view key, std::string_view value) const override;
    Result<Edit> followSetting(const Chart& source, std::string_view key,
                               std::string_view value) const override;

    // In edits/regrid.cpp.
    Edit setTempo(const TempoMap& tempo) const override;
    Result<Edit> setSection(std::size_t section, Seconds start, double bpm) const override;
    bool hasTempoChanges() const override { return true; }

    // In edits/follow_ups.cpp.
    Edit followUp(const Chart& before, const Selection& changedLines) const override;

    // In game/start.cpp.
    Result<std::unique_ptr<Play>> play(const Conditions& conditions) const override;
    std::vector<Input> autoplay(const Conditions& conditions) const override;

    // In checks.cpp and edits/tidy.cpp.
    Rating rating(std::string_view mods) const override;
    std::vector<Selection> findSimilar(const Selection& figure) const override;

    std::vector<Problem> check(const CheckContext& context) const override;
    std::vector<Remedy> remedies() const override;
    Edit mend(std::string_view remedy) const override;

private:
    struct Meaning {
        LineRole role = LineRole::Unused;
        Flaw flaw = Flaw::None;
    };
    struct Update;

    // In map_reading.cpp.
    void recompile(const std::vector<Line>& removed, const std::vector<Line>& inserted) override;
    void readAll();
    bool learnSectionStart(const Line& line);
    bool changesOtherLines(const std::vector<Line>& removed, const std::vector<Line>& inserted) const;
    void forget(const Line& line, Update& update);
    void learn(const Line& line, Section section, Update& update);
    Meaning learnHeaderLine(const Line& line, Section section, Update& update);
    void setMeaning(LineId id, Meaning meaning);
    void readHeader(int version);
    void finish(Update& update);
    void learnObject(const Line& line, BodyMaker& maker);
    void repace(double from, double to, BodyMaker& maker);

    IdTable<Meaning> m_lines;
    std::size_t m_flawCount = 0;
    /// Of the first line that is not blank, which gives the version.
    Place m_firstPlace = 0;
    std::vector<SectionStart> m_sections;
    SortedChunks<Document::Slot> m_headerLines;
    std::shared_ptr<const Header> m_header;
    TimingTable m_timing;
    ObjectTable m_objects;
    std::vector<Break> m_breaks;
    TimeIndex m_drawings;
    TimeIndex m_derandomised;
};

} // namespace tactus::osu

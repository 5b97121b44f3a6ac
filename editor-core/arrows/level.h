#pragma once

#include "editor-core/arrows/header.h"
#include "editor-core/document/chart.h"
#include "editor-core/document/time_index.h"

namespace tactus::arrows {

class ChallengeTable;
class PatternLibrary;

constexpr std::string_view notALevel =
    "it is not a Violet Rush level: it has no \"# BPM:\" line and no events";

/// A Violet Rush level. Its events lie where the game will play them once the file is tidy.
class Level final : public Chart {
public:
    explicit Level(Document document);

    /// Refuses text that has neither a tempo nor an event.
    static Result<std::unique_ptr<Level>> read(Document document);
    static std::unique_ptr<Level> blank(std::string_view songName);

    const Header& header() const { return m_header; }
    /// Its kind is `None` for any other line.
    const Event& event(LineId id) const { return m_lines[id].event; }
    /// Every event, by written beat.
    const TimeIndex& events() const { return m_events; }
    /// The challenges and pattern blocks alone.
    const TimeIndex& blocks() const { return m_blocks; }
    /// Of those, the challenges of Tactus's own.
    const TimeIndex& courses() const { return m_courses; }
    std::size_t countOf(EventKind kind) const { return m_counts[std::size_t(kind)]; }
    LineRole roleOf(LineId id) const { return m_lines[id].role; }
    Flaw flawOf(LineId id) const { return m_lines[id].flaw; }

    const PatternLibrary& patterns() const { return *m_patterns; }
    const ChallengeTable& challengeTable() const { return *m_challengeTable; }
    /// The event's challenge as the level's own table has it; null if it has none.
    const Challenge* challengeOf(const Event& event) const;

    /// Eight if the header says so, or if some arrow is diagonal all the same.
    int laneCount() const { return m_diagonalCount > 0 ? 8 : m_header.directions; }
    /// Bounds on all arrows and pattern blocks that the level has held, for finding those in view.
    double slowestSpeed() const { return m_slowestSpeed; }
    Seconds longestBlock() const;

    // Between written beats, the grid's beats and the song.
    Seconds beatLength() const { return {60 / m_header.bpm()}; }
    Seconds timeOf(double writtenBeat) const { return beatLength() * writtenBeat; }
    double writtenBeatAt(Seconds time) const { return time / beatLength(); }
    Beat gridBeatOf(double writtenBeat) const;
    double writtenBeatOf(Beat beat) const;
    /// To an arrow's last catch, or to a block's end.
    Beats lengthOf(const Event& event) const;
    Seconds durationOf(const Event& event) const;

    std::unique_ptr<Chart> snapshot() const override { return std::make_unique<Level>(*this); }
    const TempoMap& tempo() const override { return m_tempo; }
    std::string songName() const override { return m_header.song; }
    std::vector<Beat> bookmarks() const override { return m_header.bookmarks; }

    bool isEvent(LineId line) const override { return roleOf(line) == LineRole::Event; }
    BeatSpan spanOf(LineId id) const override;
    bool endsWithHit(LineId id) const override { return event(id).kind == EventKind::Arrow; }
    std::vector<LineId> eventsIn(TimeSpan span) const override;
    std::size_t countBefore(Seconds time) const override;
    std::optional<TimeSpan> extent() const override;
    std::vector<Sound> soundsIn(TimeSpan span) const override;

    // In event_edits.cpp.
    Edit move(const Selection& events, const Retiming& retiming, double across) const override;
    Edit remove(const Selection& events) const override;
    Edit mirror(const Selection& events) const override;
    Edit reverse(const Selection& events) const override;
    std::string copy(const Selection& events) const override;
    Result<Edit> paste(std::string_view text, Beat at) const override;

    // In event_fields.cpp.
    std::vector<Field> fieldsOf(const Selection& events) const override;
    Result<Edit> setField(const Selection& events, std::string_view key,
                          std::string_view value) const override;

    // In level_settings.cpp.
    Edit setSongName(std::string_view name) const override;
    Edit setBookmarks(std::vector<Beat> bookmarks) const override;
    Edit setTempo(const TempoMap& tempo) const override;
    Result<Edit> setSection(std::size_t section, Seconds start, double bpm) const override;
    std::vector<Field> settings() const override;
    Result<Edit> setSetting(std::string_view key, std::string_view value) const override;
    std::vector<Remedy> remedies() const override;
    Edit mend(std::string_view remedy) const override;

    // In companions.cpp and game/start.cpp.
    Companions findCompanions(const std::filesystem::path& path) const override;
    Result<std::unique_ptr<Play>> play(const Conditions& conditions) const override;
    std::vector<Input> autoplay(const Conditions& conditions) const override;

    // In checks.cpp.
    Rating rating(std::string_view mods) const override;
    std::vector<Selection> findSimilar(const Selection& figure) const override;

    std::vector<Problem> check(const CheckContext& context) const override;

private:
    struct Meaning {
        Event event;
        LineRole role = LineRole::Blank;
        Flaw flaw = Flaw::None;
    };

    struct IndexChange {
        std::vector<TimedLine> events;
        std::vector<TimedLine> blocks;
        std::vector<TimedLine> courses;
    };

    void recompile(const std::vector<Line>& removed, const std::vector<Line>& inserted) override;
    void readCompanions() override;
    void learn(const Line& line, IndexChange& arriving);
    void tally(const Line& line, int sign, IndexChange& change);
    void finishChange(IndexChange leaving, IndexChange arriving);

    IdTable<Meaning> m_lines;
    TimeIndex m_events;
    TimeIndex m_blocks;
    TimeIndex m_courses;
    std::map<Place, LineId> m_headerLines;
    Header m_header;
    TempoMap m_tempo;
    std::shared_ptr<const PatternLibrary> m_patterns;
    std::shared_ptr<const ChallengeTable> m_challengeTable;

    std::array<std::size_t, 4> m_counts{};
    std::size_t m_diagonalCount = 0;
    std::size_t m_flawCount = 0;
    double m_slowestSpeed = 10;
    std::int32_t m_mostBlockBeats = 0;
};

} // namespace tactus::arrows

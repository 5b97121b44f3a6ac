#pragma once

#include "editor-core/document/circumstances.h"
#include "editor-core/document/document.h"
#include "editor-core/document/field.h"
#include "editor-core/document/problem.h"
#include "editor-core/document/selection.h"
#include "editor-core/timing/tempo_map.h"

#include <functional>

namespace tactus {

class Play;
struct CheckContext;
struct Conditions;
struct Input;
struct Rating;

/// What an edit would do. Making one changes nothing; a `Transaction` applies it.
struct Edit {
    Patch patch;
    /// The selection afterwards; absent to keep what is left of it.
    std::optional<Selection> selection;
};

/// Gives an event's new start from its present one.
using Retiming = std::function<Beat(Beat)>;

struct Sound {
    enum class Voice { Hit, Accent, Whistle, Finish, Clap, Tick };

    Seconds time;
    Voice voice = Voice::Hit;
    float gain = 1;
    /// The chart's own sample, for `Workspace::findSample`. Without one, or without its file, the
    /// voice is heard.
    std::string sample;
};

/// A moment of a chart, and events there, as the game's community names them in text.
struct Timestamp {
    Seconds time;
    Selection events;
};

/// Trouble with the whole file that one edit mends.
struct Remedy {
    std::string key;
    std::string trouble;
    std::string label;

    bool operator==(const Remedy&) const = default;
};

/// The seam between the editor and a game: a document, with what its lines mean in that game.
/// An event is a line that the user can select on the timeline.
class Chart {
public:
    virtual ~Chart() = default;

    const Document& document() const { return m_document; }

    /// Returns the patch that undoes it.
    Patch apply(Patch patch) {
        Patch opposite = m_document.apply(std::move(patch));
        recompile(opposite.inserted, opposite.removed);
        return opposite;
    }

    /// A cheap copy for a worker to read. Destroy it on the thread that edits.
    virtual std::unique_ptr<Chart> snapshot() const = 0;

    // The song and the grid.
    virtual const TempoMap& tempo() const = 0;
    /// As written in the file, relative to its folder; empty if there is none.
    virtual std::string songName() const = 0;
    virtual std::vector<Beat> bookmarks() const = 0;
    /// The name that the game would give its file; empty if any will do.
    virtual std::string fileName() const { return {}; }

    // Events.
    virtual bool isEvent(LineId line) const = 0;
    virtual BeatSpan spanOf(LineId event) const = 0;
    /// Whether the player acts at the very end of its span, so that nothing else may start there.
    virtual bool endsWithHit(LineId /*event*/) const { return true; }
    /// The events that start in `span`, ends included, in time order.
    virtual std::vector<LineId> eventsIn(TimeSpan span) const = 0;
    /// How many events start before `time`. Its cost does not grow with the answer.
    virtual std::size_t countBefore(Seconds time) const = 0;
    /// From the first event's start to the last one's; absent if there are none.
    virtual std::optional<TimeSpan> extent() const = 0;
    /// The hitsounds in `span`, in any order.
    virtual std::vector<Sound> soundsIn(TimeSpan span) const = 0;
    /// The names that a sound's sample may have in the chart's folder, in the order to try them.
    virtual std::vector<std::string> filesForSample(std::string_view /*sample*/) const { return {}; }
    /// Of the events, or with none of the playhead. Empty for a game that has no timestamps.
    virtual std::string timestampOf(const Selection& /*events*/, Seconds /*playhead*/) const { return {}; }
    virtual std::optional<Timestamp> readTimestamp(std::string_view /*text*/) const { return {}; }

    // Edits of events.
    /// `across` is along the timeline's other axis, in the game's unit; the group stops whole at an edge.
    virtual Edit move(const Selection& events, const Retiming& retiming, double across) const = 0;
    virtual Edit remove(const Selection& events) const = 0;
    virtual Edit mirror(const Selection& events) const = 0;
    virtual Edit reverse(const Selection& events) const = 0;
    /// The events in the game's own text.
    virtual std::string copy(const Selection& events) const = 0;
    /// Adds copied events, the first at `at`, and selects them.
    virtual Result<Edit> paste(std::string_view text, Beat at) const = 0;
    virtual std::vector<Field> fieldsOf(const Selection& events) const = 0;
    virtual Result<Edit> setField(const Selection& events, std::string_view key,
                                  std::string_view value) const = 0;

    // Edits of the whole.
    virtual Edit setSongName(std::string_view name) const = 0;
    virtual Edit setBookmarks(std::vector<Beat> bookmarks) const = 0;
    /// Another grid under events that stay where they are in the song. Without `hasTempoChanges`, only
    /// the first section counts.
    virtual Edit setTempo(const TempoMap& tempo) const = 0;
    /// Gives one section of the tempo map another start and tempo. What is on it keeps its beat.
    virtual Result<Edit> setSection(std::size_t section, Seconds start, double bpm) const = 0;
    virtual bool hasTempoChanges() const { return false; }
    virtual std::vector<Field> settings() const = 0;
    virtual Result<Edit> setSetting(std::string_view key, std::string_view value) const = 0;
    /// What this chart does when another open one, `source`, is about to get that setting.
    virtual Result<Edit> followSetting(const Chart& /*source*/, std::string_view /*key*/,
                                       std::string_view /*value*/) const {
        return Edit{};
    }

    /// What must change because those lines did. A transaction adds it to its step, and asks again
    /// until there is nothing.
    virtual Edit followUp(const Chart& /*before*/, const Selection& /*changedLines*/) const { return {}; }

    // Play.
    const Circumstances& circumstances() const { return m_circumstances; }
    void setCircumstances(Circumstances circumstances) {
        const bool hasOtherFiles = circumstances.companions != m_circumstances.companions;
        m_circumstances = std::move(circumstances);
        if (hasOtherFiles) readCompanions();
    }
    /// Reads the disk around `path`, where the chart lies.
    virtual Companions findCompanions(const std::filesystem::path& /*path*/) const { return {}; }
    /// On a snapshot. Its cost does not grow with the chart.
    virtual Result<std::unique_ptr<Play>> play(const Conditions& conditions) const = 0;
    /// What a perfect player presses, in time order, from at most a second before the start.
    virtual std::vector<Input> autoplay(const Conditions& conditions) const = 0;

    // Reading the whole, for a worker.
    virtual Rating rating(std::string_view mods) const = 0;
    /// Every place where that figure comes, as it is, turned or mirrored, in time order.
    virtual std::vector<Selection> findSimilar(const Selection& figure) const = 0;

    // Trouble.
    /// In file order.
    virtual std::vector<Problem> check(const CheckContext& context) const = 0;
    /// Cheap enough to ask after every edit.
    virtual std::vector<Remedy> remedies() const = 0;
    virtual Edit mend(std::string_view remedy) const = 0;

protected:
    explicit Chart(Document document) : m_document(std::move(document)) {}
    Chart(const Chart&) = default;

    /// Brings what is derived from the lines up to date; the document has already changed.
    virtual void recompile(const std::vector<Line>& removed, const std::vector<Line>& inserted) = 0;

    virtual void readCompanions() {}

private:
    Document m_document;
    Circumstances m_circumstances;
};

} // namespace tactus

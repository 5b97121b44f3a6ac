#pragma once

#include "widgets/editor/listener.h"

namespace tactus {

class Editor;

/// What has been heard in the song, and how the user wants to see it and snap to it. It listens only
/// once something needs that.
class SongAnalysis : public QObject {
    Q_OBJECT

public:
    enum class Look { Waveform, Spectrogram, Both };
    /// The last three are the onsets of one band.
    enum class Snap { Grid, HeardBeats, Onsets, Low, Middle, High };

    explicit SongAnalysis(Editor& editor);

    /// Null until the whole song has been heard.
    const audio::Timing* timing() const { return m_timing ? &*m_timing : nullptr; }
    /// Null without a steady beat, too.
    const TempoMap* heardGrid() const { return m_heardGrid ? &*m_heardGrid : nullptr; }
    /// `changed` follows, unless it has been heard or there is no song.
    void listen();
    bool isListening() const { return m_listener.isListening(); }

    /// Those of a band that start in `span`.
    std::span<const audio::Onset> onsetsIn(audio::Band band, TimeSpan span) const;
    /// Among the bands that the user snaps to, or else all.
    std::optional<Seconds> onsetNear(Seconds time, Seconds reach) const;

    Look look() const { return m_look; }
    void setLook(Look look);
    bool showsOnsets() const { return m_showsOnsets || snapsToOnsets(); }
    void setShowsOnsets(bool shows);

    Snap snap() const { return m_snap; }
    void setSnap(Snap snap);
    bool snapsToOnsets() const { return m_snap >= Snap::Onsets; }
    bool snapsTo(audio::Band band) const;
    /// The grid whose ticks are snapped to and drawn.
    const TempoMap& grid() const;
    Seconds snapped(Seconds time, int divisor) const;
    /// The `count`th place to snap to after `time`, or before it.
    Seconds stepped(Seconds time, int divisor, int count) const;

signals:
    /// More has been heard, or the song is another.
    void changed();

private:
    void followSong();
    void announceOptions();
    std::vector<Seconds> snapOnsetsIn(TimeSpan span) const;

    Editor& m_editor;
    std::shared_ptr<const audio::Song> m_song;
    std::optional<audio::Timing> m_timing;
    std::optional<TempoMap> m_heardGrid;
    Look m_look;
    bool m_showsOnsets;
    Snap m_snap = Snap::Grid;
    Listener m_listener;
};

} // namespace tactus

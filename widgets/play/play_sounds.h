#pragma once

#include "editor-core/runtime/play.h"

namespace tactus {

class Transport;

/// What a play sounds like besides the song.
///
/// A hitsound that waited for its judgement would come a buffer and a frame late. So while the player
/// is catching, hitsounds are cued ahead, exactly on the beat; after a miss they wait for the next catch.
class PlaySounds {
public:
    /// What has been judged so far stays silent.
    PlaySounds(Transport& transport, const Play& play, bool needsMetronome);

    /// Call after each advance.
    void follow();

private:
    void cue();

    Transport& m_transport;
    const Play& m_play;
    bool m_needsMetronome;
    std::size_t m_soundedCount;
    Seconds m_soundedUntil = m_play.now();
    bool m_expectsCatches = true;
    int m_combo;
    /// The hitsounds up to here are not cued.
    Seconds m_cuedAfter;
    Seconds m_cuedAt;
};

} // namespace tactus

#pragma once

namespace tactus::osu {

/// The sounds that may join an object's normal one, as the format's bits.
enum class Addition { Whistle = 2, Finish = 4, Clap = 8 };

/// `Auto` leaves the choice to the timing point or, for the additions, to the normal sound.
enum class SampleSet { Auto, Normal, Soft, Drum };

/// What the next object is placed with.
struct Style {
    bool newCombo = false;
    /// A sum of `Addition`s. A stream gets them on its head.
    int additions = 0;
    SampleSet normalSet = SampleSet::Auto;
    SampleSet additionSet = SampleSet::Auto;
};

} // namespace tactus::osu

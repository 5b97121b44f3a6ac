#pragma once

namespace tactus {

class Transport;

/// What calibration finds. They belong to the user's sound device, and never to a chart.
struct Offsets {
    static constexpr int leastMilliseconds = -200;
    static constexpr int mostMilliseconds = 500;

    /// How much later the sound is heard than the device says.
    int audioMilliseconds = 0;
    /// How late presses come.
    int inputMilliseconds = 0;
};

/// Those of the device that is sounding.
Offsets storedOffsets(Transport& transport);
void storeOffsets(Transport& transport, Offsets offsets);
void useOffsets(Transport& transport, Offsets offsets);

} // namespace tactus

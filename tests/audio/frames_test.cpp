#include "audio/frames.h"

#include <catch2/catch.hpp>

#include <cmath>

using namespace tactus::audio;

TEST_CASE("Any time has a nearest frame") {
    CHECK(frameAt(1.5) == 72000);
    CHECK(frameAt(secondsAt(-12345)) == -12345);
    CHECK(frameAt(0.6 / sampleRate) == 1);
    CHECK(frameAt(NAN) == 0);
    CHECK(frameAt(INFINITY) > frameAt(1e9));
}

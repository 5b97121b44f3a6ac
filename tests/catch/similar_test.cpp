#include "tests/catch/maps.h"

namespace tactus::osu {
namespace {

/// The map times at which the figure of the first two seconds comes.
std::vector<double> similarTimes(const std::string& points, const std::string& objects) {
    const auto map = readMap(mapText(points, objects));
    std::vector<double> times;
    for (const Selection& place : map->findSimilar(Selection(map->eventsIn({{0}, {2.1}}))))
        times.push_back(map->objects()[map->inOrder(place).front()].time);
    return times;
}

} // namespace

TEST_CASE("A figure of fruit is found shifted, mirrored and at another tempo") {
    const std::string figure = fruitLines({{1000, 100}, {1250, 200}, {1750, 150}});
    const std::string shifted = fruitLines({{4000, 300}, {4250, 400}, {4750, 350}});
    const std::string mirrored = fruitLines({{6000, 300}, {6250, 200}, {6750, 250}});
    const std::string nearly = fruitLines({{8000, 100}, {8250, 204}, {8750, 150}});
    const std::string wider = fruitLines({{10'000, 100}, {10'250, 205}, {10'750, 150}});
    const std::string otherRhythm = fruitLines({{12'000, 100}, {12'250, 200}, {12'625, 150}});
    const std::string faster = fruitLines({{20'000, 100}, {20'166, 200}, {20'500, 150}});
    CHECK(similarTimes(std::string(steady120) + "20000,333.333333,4,1,0,100,1,0\n",
                       figure + shifted + mirrored + nearly + wider + otherRhythm + faster) ==
          std::vector<double>{1000, 4000, 6000, 8000, 20'000});
}

TEST_CASE("A stream matches by its course, and a shower by its length") {
    const std::string points(steady120);
    CHECK(similarTimes(points, "100,192,1000,2,0,L|380:192,1,280\n400,192,4000,2,0,L|120:192,1,280\n"
                               "100,0,6000,2,0,L|100:280,1,280\n100,192,8000,2,0,L|380:192,2,280\n" +
                                   fruitLines({{12'000, 100}, {12'500, 240}, {13'000, 380}})) ==
          std::vector<double>{1000, 4000});
    CHECK(similarTimes(points, "256,192,1000,8,0,2000\n256,192,4000,8,0,5500\n256,192,8000,8,0,9000\n") ==
          std::vector<double>{1000, 8000});
}

} // namespace tactus::osu

#include "editor-core/document/check_context.h"
#include "tests/support/levels.h"

#include <catch2/catch.hpp>

namespace tactus::arrows {
namespace {

/// "4 error short-line; 5 warning duplicate"
std::string findings(const std::string& text, const CheckContext& context = {}) {
    const auto level = levelFrom(text);
    std::string all;
    for (const Problem& problem : level->check(context)) {
        all += fmt::format("{}{} {} {}", all.empty() ? "" : "; ", level->document().lineNumber(problem.line),
                           problem.severity == Severity::Error ? "error" : "warning", problem.rule);
    }
    return all;
}

TEST_CASE("Check finds what the game would skip, stop at or misplay") {
    const auto [events, expected] = GENERATE(table<std::string, std::string>({
        {"4,arrow,up,5,normalarrow", ""},
        {"4,arrow,up", "4 error short-line"},
        {"34,obstacle,simplelanedodger", "4 error short-line"},
        {"4,arow,up,5,normalarrow", "4 error unknown-kind"},
        {"four,arrow,up,5,normalarrow", "4 error bad-number"},
        {"1e300,arrow,up,5,normalarrow", "4 error bad-number"},
        {"4,arrow,up,NaN,normalarrow", "4 error bad-number"},
        {"4,pattern,easy,2.5,6", "4 error bad-number"},
        {"4,5,arrow,up,5,normalarrow", "4 error decimal-comma"},
        {"4,arrow,north,5,normalarrow", "4 error unknown-direction"},
        {"4,arrow,up,5,normalarrow # note", "4 error unknown-arrow"},
        {"4,obstacle,0,0,lanedodger", "4 error unknown-challenge"},
        {"4,pattern,5,2,6", "4 error unknown-pattern"},
        {"4,pattern,4,0,6", "4 error empty-pattern"},
        {"4,arrow,up,0,normalarrow", "4 error bad-speed"},
        {"-1,arrow,up,5,normalarrow", "4 error before-song"},
        {"4,arrow,up-left,5,normalarrow", "4 warning diagonal"},
        {"4,arrow,up,5,normalarrow\n4.0,ARROW,up,6,normalarrow", "5 warning duplicate"},
        {"4,arrow,up,5,normalarrow\n4,arrow,left,5,normalarrow", "5 error two-directions"},
        {"4,arrow,up,5,normalarrow\n4.0625,arrow,left,5,normalarrow", ""},
        {"4,arrow,up,5,delayedarrow\n4,arrow,left,5,normalarrow", ""},
        {"4,arrow,up,5,delayedarrow\n6,arrow,left,5,normalarrow", "5 error two-directions"},
        {"4,arrow,up,5,fastdurablearrow\n6,arrow,left,5,normalarrow", "5 error two-directions"},
        {"4,arrow,up,5,slowdurablearrow\n6,arrow,left,5,normalarrow", ""},
        {"4,arrow,up,5,slowdurablearrow\n6,arrow,left,5,disguiseddurablearrow", "5 error two-directions"},
        {"4,arrow,up,5,inversearrow\n4,arrow,left,5,normalarrow", ""},
        {"4,arrow,up,5,inversearrow\n4,arrow,up,5,normalarrow", "4 error two-directions"},
        // The beam lasts 3 s, which is 6 beats.
        {"4,obstacle,0,0,horizontalbeam\n9.75,arrow,up,5,normalarrow", "5 warning arrow-in-challenge"},
        {"4,arrow,up,5,normalarrow\n4,obstacle,0,0,horizontalbeam\n10,arrow,up,5,normalarrow", ""},
        {"3,arrow,up,5,delayedarrow\n4,obstacle,0,0,horizontalbeam", "4 warning arrow-in-challenge"},
        {"4,obstacle,0,0,horizontalbeam\n9,obstacle,0,0,verticalbeam", "5 warning overlapping-challenges"},
    }));
    CAPTURE(events);
    CHECK(findings(levelHead + events) == expected);
}

TEST_CASE("Check finds headers that the game will not honour") {
    const std::string arrow = "4,arrow,up,5,normalarrow\n";
    CHECK(findings(arrow) == "0 error no-bpm");
    CHECK(findings("# BPM: 0\n" + arrow) == "0 error no-bpm; 1 error bad-header");
    CHECK(findings(arrow + "# BPM: 90\n") == "2 error late-header");
    CHECK(findings("#BPM: 90\n" + arrow) == "1 error header-form");
    CHECK(findings("# BPM: 90\n# OFFSET: -0.02\n" + arrow) == "2 error ignored-offset");
    CHECK(findings("# BPM: 90\n# OFFSET: 0\n" + arrow).empty());
}

TEST_CASE("An event is past the song's end by its last catch") {
    const CheckContext fiveSeconds{.songLength = Seconds{5}};
    CHECK(findings(levelHead + "10,arrow,up,5,normalarrow", fiveSeconds).empty());
    CHECK(findings(levelHead + "7,arrow,up,5,slowdurablearrow", fiveSeconds) == "4 warning past-song-end");
}

} // namespace
} // namespace tactus::arrows

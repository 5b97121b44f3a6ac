#include "app/editor/memory.h"
#include "tests/bench/table.h"
#include "tests/support/isolation.h"
#include "widgets/look/theme.h"

#include <QApplication>

int main(int argc, char** argv) try {
    const bool isToBeKilled = argc == 3 && std::string_view(argv[1]) == tactus::bench::editUntilKilledOption;
    // That one shares the folders of the program that started it.
    const auto isolation = isToBeKilled ? nullptr : std::make_unique<tactus::Isolation>();
    tactus::setUpSettings();
    const QApplication application(argc, argv);
    tactus::applyTheme();
    if (isToBeKilled) tactus::bench::editUntilKilled(argv[2]);
    if (argc == 3 && std::string_view(argv[1]) == tactus::bench::footprintOption) {
        tactus::bench::printFootprint(argv[2]);
        return 0;
    }
    const tactus::bench::Table table(argc > 1 ? argv[1] : "");
    tactus::bench::benchLevels(table);
    tactus::bench::benchCourses(table);
    tactus::bench::benchMaps(table);
    tactus::bench::benchDifficulty(table);
    tactus::bench::benchTogether(table);
    tactus::bench::benchTiming(table);
    tactus::bench::benchRuns(table);
    tactus::bench::benchStart(table);
    tactus::bench::benchRecovery(table);
    tactus::bench::benchReading(table);
    tactus::bench::benchSongs(table);
    tactus::bench::benchFootprint(table);
    tactus::bench::benchCommands(table);
    tactus::bench::benchActions(table);
} catch (const std::exception& error) {
    std::fprintf(stderr, "tactus-bench: %s\n", error.what());
    return 1;
}

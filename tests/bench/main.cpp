#include "app/editor/memory.h"
#include "tests/bench/table.h"
#include "tests/support/isolation.h"
#include "widgets/look/theme.h"

#include <QApplication>

int main(int argc, char** argv) try {
    const tactus::Isolation isolation;
    tactus::setUpSettings();
    const QApplication application(argc, argv);
    tactus::applyTheme();
    const tactus::bench::Table table(argc > 1 ? argv[1] : "");
    tactus::bench::benchLevels(table);
    tactus::bench::benchMaps(table);
    tactus::bench::benchDifficulty(table);
    tactus::bench::benchTogether(table);
    tactus::bench::benchTiming(table);
    tactus::bench::benchStart(table);
} catch (const std::exception& error) {
    std::fprintf(stderr, "tactus-bench: %s\n", error.what());
    return 1;
}

#include "app/editor/memory.h"
#include "tests/bench/table.h"
#include "tests/support/isolation.h"
#include "widgets/look/theme.h"

#include <QApplication>

int main(int argc, char** argv) {
    const tactus::Isolation isolation;
    tactus::setUpSettings();
    const QApplication application(argc, argv);
    tactus::applyTheme();
    const tactus::bench::Table table(argc > 1 ? argv[1] : "");
    tactus::bench::benchLevels(table);
}

#include "app/editor/main_window.h"
#include "app/editor/memory.h"
#include "tests/bench/table.h"
#include "tests/support/scratch.h"
#include "tests/support/songs_folder.h"
#include "widgets/start/set_browser.h"
#include "widgets/start/start_page.h"

#include <QLineEdit>
#include <QSettings>
#include <QTest>

namespace tactus::bench {

void benchStart(const Table& table) {
    const std::string subject = "Songs folder of 5,000 sets";
    if (!table.wants(subject)) return;
    const Scratch folder;
    writeSongsFolder(folder.path(), 5000);
    table.time(subject + ": read 20,000 headers, on a worker", {}, 3,
               [&](int) { scanForSets({folder.path()}, false, [](const ListedSet&) {}); });

    QSettings().setValue(songsFolderKey, pathText(folder.path()));
    MainWindow window;
    window.resize(1920, 1080);
    window.start().showFirst();
    window.show();
    const auto& page = static_cast<StartPage&>(*window.findChild<QWidget*>("start"));
    while (page.browser().isScanning()) QTest::qWait(5);
    auto* const search = page.findChild<QLineEdit*>("search");
    const QString query = "night tag12 rain";
    table.time(subject + ": a key of a search, to its frame", 16, 160, [&](int run) {
        search->setText(query.left(run % query.size() + 1));
        window.repaint();
    });
    QSettings().remove(songsFolderKey);
}

} // namespace tactus::bench

#include "app/editor/memory.h"
#include "editor-core/document/archive.h"
#include "tests/window/map_driver.h"
#include "tests/window/play_driver.h"

#include <QAbstractItemView>
#include <QAction>
#include <QClipboard>
#include <QLabel>
#include <QMimeData>
#include <QTabBar>
#include <QTextDocument>
#include <QThread>

// Other people's text, file names, numbers and keyboards.
namespace tactus {
namespace {

const std::string markup = "<i>theirs<i> %2 &amp;";

/// Every label and tooltip that Qt would take for markup, as it would show them.
QStringList richTextsIn(const QWidget& window) {
    QStringList texts;
    for (const QWidget* const widget : window.findChildren<QWidget*>()) {
        texts << widget->toolTip();
        if (const auto* label = qobject_cast<const QLabel*>(widget);
            label != nullptr && label->textFormat() != Qt::PlainText)
            texts << label->text();
        if (const auto* tabs = qobject_cast<const QTabBar*>(widget)) {
            for (int tab = 0; tab < tabs->count(); ++tab) texts << tabs->tabToolTip(tab);
        }
        const auto* const list = qobject_cast<const QAbstractItemView*>(widget);
        for (int row = 0; list != nullptr && row < list->model()->rowCount(); ++row)
            texts << list->model()->index(row, 0).data(Qt::ToolTipRole).toString();
    }
    for (const QAction* const action : window.findChildren<QAction*>()) texts << action->toolTip();
    for (QString& text : texts) {
        if (!Qt::mightBeRichText(text)) continue;
        QTextDocument shown;
        shown.setHtml(text);
        text = shown.toPlainText();
    }
    return texts;
}

TEST_CASE_METHOD(Driver, "Markup in a file's name or text is shown as it was written") {
    const bool isMap = GENERATE(false, true);
    open(markup + (isMap ? ".osu" : ".txt"),
         isMap
             ? MapDriver::mapText(
                   fmt::format("9,9,500,1,0\n{0}\n[General]\nAudioFilename: {0}\n[Metadata]\nTitle:{0}\n",
                               markup),
                   markup)
             : fmt::format("# BPM: 120\n# SONG: {0}\n1,arrow,{0},5,{0}\n2,obstacle,0,0,{0}\n{0}\n", markup));
    press("Ctrl+A");
    for (auto* const panels : window.findChildren<QTabWidget*>()) {
        for (int panel = 0; panel < panels->count(); ++panel) {
            panels->setCurrentIndex(panel);
            settle();
        }
    }
    const QStringList shown = richTextsIn(window).filter("theirs");
    CHECK_FALSE(shown.isEmpty());
    for (const QString& text : shown) CHECK_THAT(text.toStdString(), Catch::Contains(markup));
    CHECK(window.windowTitle().startsWith(qString(markup)));
}

TEST_CASE_METHOD(MapDriver,
                 "A set with awkward names opens in every way, and exports under names that Windows takes") {
    std::filesystem::rename(folder.writeClicks("song.wav", 2, {}), folder.path("Canción.WAV"));
    const auto path = folder.write(
        "¿\"map\"?.osu",
        mapText("9,9,500,1,0\n[General]\nAudioFilename: canción.wav\n[Metadata]\nTitle:Why? \"A/B\"\n"));
    SECTION("by its path") {
        window.documents().open(path);
    }
    SECTION("by the dialog") {
        std::filesystem::rename(path, folder.path("¿map?.osu"));
        answer(pathText(folder.path("¿map?.osu")));
        press("Ctrl+O");
    }
    SECTION("by a drop") {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(pathText(path))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &drop);
    }
    settle();
    CHECK(transport().songLength() == Seconds{2});
    const std::string before = text();

    const Scratch elsewhere;
    const auto packed = elsewhere.path("set.osz");
    answer(pathText(packed));
    window.findChild<QAction*>("file.exportOsz")->trigger();
    waitUntil([&] { return std::filesystem::exists(packed); });
    const Archive archive = Archive::open(packed).value();
    for (const Archive::Entry& entry : archive.entries())
        CHECK(entry.name.find_first_of("\"<>|:*?\\/") == std::string::npos);
    window.documents().open(packed);
    settle();
    CHECK(editor().workspace().home() == packed);
    CHECK(text() == before);
    CHECK(transport().songLength() == Seconds{2});
}

TEST_CASE_METHOD(MapDriver, "A line break in a setting stays on its line") {
    openObjects("9,9,500,1,0\n");
    const std::size_t lines = map().document().size();
    editor().edit("Title", [&] { return map().setSetting("title", "A // B\r\n[HitObjects]\n1,1,1,1,0"); });
    const auto saved = osu::Map::fromBytes(text()).value();
    CHECK(saved->document().size() == lines);
    CHECK(saved->header()[osu::Key::Title].starts_with("A // B"));
    CHECK(saved->objects().order().size() == 1);
}

TEST_CASE_METHOD(LevelDriver,
                 "In German, a tempo takes a comma or a point, and files and the clipboard have points") {
    const QLocale usual;
    QLocale::setDefault(QLocale::German);
    const auto restore = qScopeGuard([&] { QLocale::setDefault(usual); });
    openEvents("1.5,arrow,up,6.5,normalarrow\n");
    fill("bpm", GENERATE("125,89", "125.89"));
    CHECK_THAT(text(), Catch::Contains("# BPM: 125.89\n"));
    timeline().setFocus();
    press("Ctrl+A Ctrl+C");
    CHECK(QApplication::clipboard()->text().contains(",arrow,up,6.5,normalarrow"));
}

TEST_CASE_METHOD(LevelDriver, "Ctrl+Z undoes on a keyboard that has only Russian letters") {
    constexpr quint32 placeOfZ = 52;
    openEvents("4,arrow,up,5,normalarrow\n");
    press("Ctrl+A Delete");
    REQUIRE(events().empty());
    QKeyEvent event(QEvent::KeyPress, u'Я', Qt::ControlModifier, placeOfZ, 0, 0);
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(&timeline(), &event);
    CHECK(events() == "4,arrow,up,5,normalarrow\n");
}

TEST_CASE_METHOD(Playing<MapDriver>,
                 "Play from the middle of a dense map judges nothing earlier, also after a stall") {
    std::string fruit;
    for (int time = 100'000; time < 150'000; time += 125) fruit += fmt::format("256,192,{},1,0\n", time);
    open("map.osu", mapText(fruit));
    transport().seek({120});
    press("F5");
    playUntil(120.2);
    QThread::sleep(1);
    playUntil(121.3);
    CHECK(play().tally().missed == 0);
    CHECK(play().tally().caught >= 10);
    CHECK(play().judgements().front().time >= Seconds{120});
    press("Esc");
    CHECK(transport().position() == Seconds{120});
}

} // namespace
} // namespace tactus

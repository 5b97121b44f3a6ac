#include "app/editor/main_window.h"
#include "app/editor/memory.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

int main(int argc, char** argv) {
    using namespace tactus;
    setUpSettings();

    // Read before there is an application, so that these answers need no display.
    QCommandLineParser parser;
    parser.setApplicationDescription("A desktop editor for rhythm game levels.");
    const QCommandLineOption help({"h", "help"}, "Show this help.");
    const QCommandLineOption version({"v", "version"}, "Show the version.");
    const QCommandLineOption keys("keys", "Print every command with its keys.");
    const QCommandLineOption demo("demo", "Open the demo level.");
    parser.addOptions({help, version, keys, demo});
    parser.addPositionalArgument(
        "FILE", "A chart or a run to open, or a song to start a level for. The start page if absent.",
        "[FILE]");
    // A file's name need not be text.
    const std::vector<std::filesystem::path> paths(argv, argv + argc);
    QStringList arguments;
    for (int i = 0; i < argc; ++i) arguments << QString::fromLocal8Bit(argv[i]);
    if (!parser.parse(arguments) || parser.positionalArguments().size() > 1) {
        std::fprintf(stderr, "tactus: %s\n",
                     parser.errorText().isEmpty() ? "Give at most one file."
                                                  : qPrintable(parser.errorText()));
        return 2;
    }
    if (parser.isSet(help) || parser.isSet(version) || parser.isSet(keys)) {
        const QCoreApplication console(argc, argv);
        if (parser.isSet(help)) parser.showHelp();
        if (parser.isSet(version)) parser.showVersion();
        std::fputs(keysPage().c_str(), stdout);
        return 0;
    }

    const QApplication application(argc, argv);
    // Wayland finds the icon by it.
    QApplication::setDesktopFileName("org.tactus.Tactus");
    applyTheme();
    MainWindow window;
    if (!parser.positionalArguments().isEmpty())
        window.documents().open(paths[arguments.lastIndexOf(parser.positionalArguments().front())]);
    else if (parser.isSet(demo))
        window.documents().openDemo();
    const bool hasNothingOpen = parser.positionalArguments().isEmpty() && !parser.isSet(demo);
    if (!window.documents().offerUnsavedWork(hasNothingOpen) && hasNothingOpen) window.start().showFirst();
    window.show();
    // Starting sound probes every device, which need not compete with the first paint.
    QTimer::singleShot(30, &window, &MainWindow::startSound);
    return QApplication::exec();
}

#include "app/editor/main_window.h"

#include "app/editor/chart_banners.h"
#include "app/editor/memory.h"
#include "app/editor/side_panels.h"
#include "app/editor/toolbar.h"
#include "editor-core/arrows/level.h"
#include "widgets/panels/banners.h"
#include "widgets/panels/chart_tabs.h"
#include "widgets/panels/command_palette.h"
#include "widgets/panels/status_line.h"
#include "widgets/play/play_log.h"
#include "widgets/play/preview.h"
#include "widgets/timeline/overview.h"
#include "widgets/timeline/timeline.h"
#include "widgets/timing/beat_panel.h"
#include "widgets/timing/grid_tool.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>

namespace tactus {
namespace {

Workspace untitledLevel() {
    return Workspace(OpenFile{.chart = arrows::Level::blank(""), .path = "untitled.txt", .needsPath = true});
}

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow()
    : m_editor(untitledLevel()), m_timeline(new Timeline(m_editor)), m_banners(new Banners),
      m_mapsets(m_editor, *m_banners, m_documents), m_songs(m_editor, *m_banners, m_mapsets),
      m_documents(m_editor, *m_timeline, *m_banners, m_songs, m_mapsets, m_playtests, m_runs),
      m_playtests(*this, m_editor, *m_banners, m_songs, m_documents), m_tempoFinder(m_editor, *m_banners),
      m_actions(*this, {m_editor, *m_timeline, m_documents, m_songs, m_mapsets, m_playtests, m_tempoFinder,
                        m_derivations, m_runs, [this](Panel panel) { bringUp(panel); }}),
      m_panels(new SidePanels(m_editor, *m_timeline, m_songs, m_mapsets, m_actions)) {
    setWindowIcon(icon("tactus"));
    setAcceptDrops(true);
    setFocusProxy(m_timeline);
    m_playtests.onResults = [this] { bringUp(Panel::Plays); };
    m_runs.onOpened = [this] {
        m_start.hide();
        showTitle();
    };
    layOut();
    watchForTrouble(
        m_editor, *m_banners, [this] { bringUp(Panel::Problems); }, [this] { bringUp(Panel::Sound); });
    connect(m_timeline, &Timeline::menuWanted, &m_actions, &ActionSet::showContextMenu);
    connect(&m_editor, &Editor::historyChanged, this, &MainWindow::showTitle);
    showTitle();
    m_timeline->setFocus();
}

MainWindow::~MainWindow() {
    // The widgets refer to the editor, which as a member would otherwise go first.
    m_editor.cancelGesture();
    m_editor.disconnect();
    m_editor.transport().disconnect();
    m_editor.plays().disconnect();
    qDeleteAll(findChildren<QWidget*>("toolbar", Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

QWidget* MainWindow::makePreviewPlace() {
    auto* place = new QWidget;
    auto* preview = new Preview(m_editor);
    auto* beats = new BeatPanel(m_editor, std::bind_front(&ActionSet::named, &m_actions));
    auto* column = new QVBoxLayout(place);
    column->setContentsMargins({});
    column->addWidget(preview);
    column->addWidget(beats);
    beats->hide();
    connect(beats, &BeatPanel::finished, m_timeline, qOverload<>(&QWidget::setFocus));
    connect(&m_editor, &Editor::optionsChanged, place, [=, this] {
        if (preview->isHidden() == isTimingByHand(m_editor)) return;
        preview->setHidden(isTimingByHand(m_editor));
        beats->setHidden(!isTimingByHand(m_editor));
        column->activate();
        divide();
    });
    return place;
}

void MainWindow::layOut() {
    m_side = new QSplitter(Qt::Vertical);
    m_side->addWidget(makePreviewPlace());
    m_side->addWidget(m_panels);
    m_columns = new QSplitter;
    m_columns->addWidget(m_timeline);
    m_columns->addWidget(m_side);

    m_columns->setCollapsible(0, false);

    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_banners);
    column->addWidget(new ChartTabs(m_editor,
                                    {m_actions.named("difficulty.empty"), m_actions.named("difficulty.copy")},
                                    m_actions.named("difficulty.delete")));
    column->addWidget(m_columns, 1);
    column->addWidget(new Overview(m_editor, *m_timeline));
    column->addWidget(new StatusLine(m_editor));
    setCentralWidget(body);
    addToolBar(makeToolbar(m_editor, *m_timeline, m_actions));

    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(QSize(1600, 900).boundedTo(screen()->availableSize() - QSize(0, 32)));
    for (QSplitter* splitter : {m_columns, m_side}) {
        splitter->setHandleWidth(1);
        connect(splitter, &QSplitter::splitterMoved, this, [this, splitter] {
            const QList<int> sizes = splitter->sizes();
            QSettings().setValue(splitKey(*splitter), double(sizes[1]) / (sizes[0] + sizes[1]));
        });
    }
    connect(&m_editor, &Editor::opened, this, &MainWindow::divide);
    divide();
}

QString MainWindow::splitKey(const QSplitter& splitter) const {
    return QString("window/%1-%2")
        .arg(m_editor.view().game() == Game::Catch ? "catch" : "level", &splitter != m_side ? "side"
                                                                        : isTimingByHand(m_editor)
                                                                            ? "timing"
                                                                            : "panels");
}

void MainWindow::divide() {
    // A catch timeline is tall and narrow, which leaves more for the panels.
    const bool isCatch = m_editor.view().game() == Game::Catch;
    const double panels = isTimingByHand(m_editor) ? (isCatch ? 0.4 : 0.25) : (isCatch ? 0.6 : 0.55);
    for (const auto& [splitter, usual] :
         {std::pair(m_columns, isCatch ? 0.34 : 0.25), std::pair(m_side, panels)}) {
        constexpr int whole = 100'000;
        const int second =
            int(whole * std::clamp(QSettings().value(splitKey(*splitter), usual).toDouble(), 0.0, 0.9));
        splitter->setSizes({whole - second, second});
    }
}

void MainWindow::startSound() {
    m_panels->startSound();
}

void MainWindow::bringUp(Panel panel) {
    if (panel == Panel::Start) return m_start.show();
    if (panel != Panel::Palette) {
        m_panels->bringUp(panel);
        return;
    }
    if (m_palette == nullptr) m_palette = new CommandPalette(*this);
    m_palette->open(m_actions.all());
}

void MainWindow::showTitle() {
    const Workspace& workspace = m_editor.workspace();
    const QString name = pathText(workspace.home().filename()).replace("[*]", "[*][*]");
    setWindowTitle(tr("%1[*] - Tactus").arg(name));
    setWindowModified(workspace.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_timeline->setFocus();
    event->setAccepted(m_runs.mayClose() && m_documents.mayClose());
    if (event->isAccepted()) m_documents.close();
    QSettings().setValue("window/geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that the program it was dragged from does not wait on a question about unsaved work.
    QTimer::singleShot(0, this, [this, path = pathOf(droppedFile(*event))] { m_documents.drop(path); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace tactus
